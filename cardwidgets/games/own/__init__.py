"""Someone's own game: `@cw.game` gives it a Box, and puts that in the register."""

from ...engine.game import Game
from ...engine.records import SEATING_FIELDS
from ...engine.register import GAMES, Box
from ...engine.words import Refusal, capitalised
from ...pico import add_words
from .. import BUILT_IN
from .extras import add_extras

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from ...engine.register import Fields
    from ...engine.words import Message

    Rules = TypeVar("Rules", bound=type[Game])

add_words(__file__)

_RECORDS_OWN = ("deal", "moves", "order", "match", "to", "checksum") + SEATING_FIELDS
_REQUIRED = ("start", "legal_moves", "apply")
_HOOKS = _REQUIRED + ("show", "why_not", "leader", "counts", "check_options", "setup")


class OwnBox(Box):
    """A change to a built-in game borrows all but the rules from that game's Box."""

    def __init__(self, rules: "type[Game]", parent: Box) -> None:
        self._rules, self.parent = rules, parent
        self.name = rules.name
        words = [capitalised(word) for word in rules.name.split("-")]
        self.title = str(rules.__dict__.get("title") or " ".join(words))
        self.tagline = (rules.__dict__.get("__doc__") or "").strip().split("\n")[0]
        self.cover, self.help_file = parent.cover, parent.help_file
        own = _opponents_of(rules)
        self.functions = dict(own)
        names = tuple([name for name, _ in own])
        self.players = names + tuple([name for name in parent.players if name not in names])
        self.opponents = names + tuple([name for name in parent.opponents if name not in names])
        self.adviser = names[0] if names else parent.adviser
        self.gives_hints = bool(names) or parent.built_in
        self.desktop_only = tuple([name for name in parent.desktop_only if name not in names])
        self.offers, self.house_rules = parent.offers, parent.house_rules

    def rules(self) -> "type[Game]":
        return self._rules

    def layout(self) -> type:
        if self.parent.built_in:
            return self.parent.layout()
        from .layout import OwnLayout

        return OwnLayout

    def player(self, name: str) -> type:
        if any([name in getattr(box, "functions", ()) for box in GAMES.boxes if not box.built_in]):
            from .opponents import OwnOpponent

            return OwnOpponent
        return self.parent.player(name)

    def brings(self, option: str, value: object) -> bool:
        """Whether an option, or an opponent, is this game's own and none of ours."""
        if option == "opponent":
            return value in self.functions
        borrowed = self.parent.built_in and option in self.parent.rules().choices
        return not borrowed and option not in ("players", "match")

    def teaching(self) -> "type | None":
        return self.parent.teaching()

    def as_text(self, shown: "Any") -> str:
        from ...table.text import as_text

        return as_text(shown)

    def advice(self, options: "Fields") -> "Message | None":
        return self.parent.advice(options)


def game(rules: "Rules") -> "Rules":
    """Put `@cw.game` above a subclass of `cw.Game` or `cw.Matatu` to register it by its `name`.

    Its records then load, and both screens offer it. Doing so again replaces the class.
    """
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        raise Refusal("not-a-game")
    name = rules.__dict__.get("name")
    if not isinstance(name, str) or not _is_one_word(name):
        raise Refusal("bad-game-name", rules.__name__)
    if name in [box.name for box in BUILT_IN]:
        raise Refusal("name-taken", name)
    for own in () if "built_in" in rules.__dict__ else rules.__dict__:
        taken = own in ("deal", "checksum") or callable(getattr(Game, own, None))
        if taken and not own.startswith("_") and own not in _HOOKS:
            raise Refusal("method-taken", own)
    for hook in _REQUIRED:
        if getattr(rules, hook) is getattr(Game, hook):
            raise Refusal("missing-method", rules.__name__, hook)
    for option in rules.choices:
        if option in _RECORDS_OWN or not _is_one_word(option):
            raise Refusal("bad-option-name", option, list(_RECORDS_OWN))
    box = OwnBox(rules, _parent_of(rules))
    add_extras(rules, box.parent.built_in)
    GAMES.add(box)
    return rules


def _is_one_word(name: str) -> bool:
    """Whether the name can be one word of a record: lower case, with no spaces."""
    odd = [c for c in name if c < "\x80" and not (c.isalpha() or c.isdigit() or c in "-_")]
    return 0 < len(name) <= 40 and name.split() == [name.lower()] and not odd


def _opponents_of(rules: type) -> "list[tuple[str, Any]]":
    """Each function in the class's `opponents`, after its name."""
    functions = getattr(rules, "opponents", ())
    if not isinstance(functions, (list, tuple)):  # a game may use that word for something else
        return []
    names = [getattr(function, "__name__", "").lower() for function in functions]
    if len(set(names)) < len(names) or not all(map(_is_one_word, names)):
        raise Refusal("bad-opponents")
    return list(zip(names, functions))


def _parent_of(rules: type) -> Box:
    """The Box of the built-in game that these rules change, or else a plain one."""
    for base in rules.__bases__:
        if issubclass(base, Game) and base is not Game:
            return GAMES.box(base.name) if base.__dict__.get("built_in") else _parent_of(base)
    return Box()
