"""The games, players and decks on this board: ours, and those that its owner has added."""

import os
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
    from cardwidgets.table.sitting import Computer, OwnPlayers

PICTURES = ["handheld.table." + kind for kind in ("grid", "hands", "own_game", "picture")]


class Deck:
    """One that the owner has added. table/grid_for_deck.py reads its faces from its file."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as file:
            if file.read(19) != b"cardwidgets deck 2\n":
                raise ValueError("not a deck: flash it again")
            self.name = file.readline().decode().rstrip()
            self.title = file.readline().decode().rstrip()
            self.index_start = file.tell()

    def words(self, number: int) -> str:
        """Its faces are pictures, so there are no words to show."""
        return ""


# By name. In a notebook, GAMES.decks also has the notebook's own.
DECKS: "dict[str, Deck]" = {}


class Library:
    """Like a Spectrum with its tapes, it has one of our games in memory at a time."""

    def __init__(self) -> None:
        self.broken: dict[str, str] = {}  # the owner's games that did not load, and why
        self._loaded = ""
        for name, module in _modules_in("cardwidgets_games").items():
            try:
                _import(module)  # which registers it
            except (Exception, SystemExit) as error:
                self.broken[name] = report(error)
        for file in _files_in("cardwidgets_decks"):
            try:
                deck = Deck("cardwidgets_decks/" + file)
                DECKS[deck.name] = deck
                GAMES.decks.setdefault(deck.name, deck)
            except (OSError, ValueError) as error:
                self.broken[file] = report(error)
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

    def own_players(self) -> "OwnPlayers":
        """Their names start with "*", so that none hides a built-in one."""
        modules = _modules_in("cardwidgets_bots")
        return {"*" + name: _player_in(module) for name, module in modules.items()}


def report(error: BaseException) -> str:
    """Send an error's traceback to the REPL, and return a line for the screen."""
    sys.print_exception(error)  # type: ignore[attr-defined]
    return f"{type(error).__name__}: {str(error)[:120]}"


def _files_in(folder: str) -> "list[str]":
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _modules_in(folder: str) -> "dict[str, str]":
    """By the names to show. `flash` tags a name that it had to respell, as in LiMing__3f2a91."""
    files = [file.rpartition(".") for file in _files_in(folder)]
    modules: dict[str, str] = {}
    for stem in sorted({stem for stem, _, kind in files if kind in ("py", "mpy")}):
        plain = name = stem.split("__")[0]
        number = 1
        while name in modules:
            number += 1
            name = f"{plain} {number}"
        if not stem.startswith("_"):
            modules[name] = f"{folder}.{stem}"
    return modules


def _import(module: str) -> "ModuleType":
    return __import__(module, None, None, ("__name__",))  # the names are known only on the board


def _player_in(module: str) -> "Computer":
    """It is imported at its first move, so that the table shows any fault in it."""

    def player(view: "AnyView") -> "Move":
        return _import(module).player(view)

    return player
