"""The games, players and decks on this board: ours, and those that its owner has added."""

import sys

from cardwidgets.engine.register import GAMES
from cardwidgets.pico import INDEXES
from cardwidgets.pico.word_files import index_new_files

from .memory import put_away

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from cardwidgets.engine.playable import AnyView, Move
    from cardwidgets.engine.register import Box
    from cardwidgets.table.sitting import Computer

PICTURES = ["handheld.table." + kind for kind in ("grid", "hands", "own_game", "picture")]


class Deck:
    """One that the owner has added. table/grid_for_deck.py reads its faces from its file."""

    def __init__(self, name: str, title: str, path: str, index_start: int) -> None:
        self.name, self.title, self.path, self.index_start = name, title, path, index_start

    def words(self, number: int) -> str:
        """Its faces are pictures, so there are no words to show."""
        return ""


# By name. In a notebook, GAMES.decks also has the notebook's own.
DECKS: "dict[str, Deck]" = {}


class Library:
    """Like a Spectrum with its tapes, it has one of our games in memory at a time."""

    def __init__(self) -> None:
        self.broken: dict[str, str] = {}  # the owner's games and decks that did not load, and why
        self._loaded = ""
        self.boxes = GAMES.boxes

    def index_words(self) -> None:
        """Do it for every game at power-on, so that no press has to wait for it."""
        for box in self.boxes:
            _ = box.help_file  # asking loads the game's package, which names its words
        index_new_files(INDEXES)
        self.unload()

    def load(self, name: str) -> "Box":
        box = GAMES.box(name)
        if name != self._loaded:
            self.unload()
            self._loaded = name
        return box

    def unload(self) -> None:
        """Put away the rules, players and pictures. The owner's games stay, with what they need."""
        put_away("cardwidgets.games.", but="cardwidgets.games.own")
        for picture in PICTURES:
            put_away(picture)


def report(error: BaseException) -> str:
    """Send an error's traceback to the REPL, and return a line for the screen."""
    sys.print_exception(error)  # type: ignore[attr-defined]
    return f"{type(error).__name__}: {str(error)[:120]}"


def import_module(module: str) -> "ModuleType":
    return __import__(module, None, None, ("__name__",))  # the names are known only on the board


def player_in(module: str) -> "Computer":
    """It is imported at its first move, so that the table shows any fault in it."""

    def player(view: "AnyView") -> "Move":
        return import_module(module).player(view)

    return player
