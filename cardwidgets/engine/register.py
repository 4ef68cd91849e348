"""The register of games. Screens, records and tournaments learn of a game only from its Box."""

from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .words import Message

    Fields = dict[str, Any]  # options, and all else that a record names
    OwnDeck = Any  # it has a `title`, and `words(number)` says what to call each card


class Box:
    """One game, and all that comes with it. A part is imported only when it is asked for."""

    name = title = tagline = ""
    built_in = False
    cover: "tuple[str, ...]" = ("AS", "KH")  # cards for its picture in a menu
    help_file = ""  # the path of its page of rules
    players: "tuple[str, ...]" = ()  # the computer players that it brings
    opponents: "tuple[str | None, ...]" = ("random", None)  # default first; None is a person
    desktop_only: "tuple[str, ...]" = ()  # opponents that are too much for a Pico
    adviser = "random"  # the player who gives hints, and stands in for one that fails
    gives_hints = True
    offers: "dict[str, tuple[object, ...]]" = {}  # values for menus, where too many are allowed
    house_rules: "tuple[str, ...]" = ()  # options that a menu keeps out of the way
    takes_decks = False  # its option "deck" may name one of the register's `decks`
    as_text: "Callable[[Any], str]"  # what `print` shows of a game, a match or a view
    rules: "Callable[[], Any]"  # gives its Game class
    player: "Callable[[str], type]"  # gives the class of one of its `players`
    layout: "Callable[[], type]"  # gives its Layout class

    def teaching(self) -> "type | None":
        """Its Teaching class, which has its coach and its walkthroughs, or None."""
        return None

    def advice(self, options: "Fields") -> "Message | None":
        """What a menu should say about these options."""
        return None


class Register:
    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.decks: dict[str, OwnDeck] = {}  # users' own, by the names that records give them

    def add(self, box: Box) -> None:
        """The box takes the place of any that has the same name."""
        old = self.find(box.name)
        if old:
            self.boxes[self.boxes.index(old)] = box
        else:
            self.boxes.append(box)

    def find(self, name: str) -> "Box | None":
        for box in self.boxes:
            if box.name == name:
                return box
        return None

    def box(self, name: str) -> Box:
        box = self.find(name)
        if not box:
            raise Refusal("unknown-game", name)
        return box


GAMES = Register()


def as_text(shown: "Any") -> str:
    box = GAMES.find(shown.name)
    return box.as_text(shown) if box else f"<a game of {shown.name}>"
