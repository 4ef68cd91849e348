"""Someone's own game: `@cw.game` gives it a Box, and puts that in the register."""

from ..engine.game import Game
from ..engine.register import GAMES, Box
from ..engine.seating import FIELDS
from ..engine.words import Refusal, capitalised
from . import BUILT_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ..engine.register import Fields
    from ..engine.words import Message

    Rules = TypeVar("Rules", bound=type[Game])

_RECORDS_OWN = ("deal", "moves", "order", "match", "to") + FIELDS
_REQUIRED = ("start", "legal_moves", "apply")
_HOOKS = _REQUIRED + ("show", "why_not", "leader", "counts", "check_options", "setup")


class OwnBox(Box):
    """A change to a built-in game borrows all but the rules from that game's Box."""

    def __init__(self, rules: "type[Game]", parent: Box) -> None:
        self._rules, self._parent = rules, parent
        self.name = rules.name
        words = [capitalised(word) for word in rules.name.split("-")]
        self.title = str(rules.__dict__.get("title") or " ".join(words))
        self.tagline = (rules.__dict__.get("__doc__") or "").strip().split("\n")[0]
        self.cover, self.help_file = parent.cover, parent.help_file
        self.players, self.adviser = parent.players, parent.adviser
        self.opponents, self.desktop_only = parent.opponents, parent.desktop_only
        self.offers, self.house_rules = parent.offers, parent.house_rules

    def rules(self) -> "type[Game]":
        return self._rules

    def layout(self) -> "type | None":
        return self._parent.layout()

    def player(self, name: str) -> type:
        return self._parent.player(name)

    def teaching(self) -> "type | None":
        return self._parent.teaching()

    def advice(self, options: "Fields") -> "Message | None":
        return self._parent.advice(options)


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
    for own in rules.__dict__:
        taken = own == "deal" or callable(getattr(Game, own, None))
        if taken and not own.startswith("_") and own not in _HOOKS:
            raise Refusal("method-taken", own)
    for hook in _REQUIRED:
        if getattr(rules, hook) is getattr(Game, hook):
            raise Refusal("missing-method", rules.__name__, hook)
    for option in rules.choices:
        if option in _RECORDS_OWN or not _is_one_word(option):
            raise Refusal("bad-option-name", option, list(_RECORDS_OWN))
    rules.open_moves = False  # a change to a built-in game may play cards face down
    GAMES.add(OwnBox(rules, _parent_of(rules)))
    return rules


def _is_one_word(name: str) -> bool:
    """Such as a record can hold."""
    odd = [c for c in name if c < "\x80" and not (c.isalpha() or c.isdigit() or c in "-_")]
    return 0 < len(name) <= 40 and name.split() == [name.lower()] and not odd


def _parent_of(rules: type) -> Box:
    for base in rules.__bases__:
        if issubclass(base, Game) and base is not Game:
            return GAMES.find(base.__dict__.get("name", "")) or _parent_of(base)
    return Box()
