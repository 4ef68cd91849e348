"""Finding the games, players and decks that the owner has added. It is put away during play."""

import os

from cardwidgets.engine.register import GAMES

from .library import DECKS, Deck, import_module, player_in, report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.table.sitting import OwnPlayers


def load_games_and_decks() -> "dict[str, str]":
    """Returns those that did not load, and why."""
    broken = {}
    for name, module in _modules_in("cardwidgets_games").items():
        try:
            import_module(module)  # which registers it
        except (Exception, SystemExit) as error:
            broken[name] = report(error)
    for file in _files_in("cardwidgets_decks"):
        try:
            deck = _read_deck("cardwidgets_decks/" + file)
            DECKS[deck.name] = deck
            GAMES.decks.setdefault(deck.name, deck)
        except (OSError, ValueError) as error:
            broken[file] = report(error)
    return broken


def own_players() -> "OwnPlayers":
    """Their names start with "*", so that none hides a built-in one."""
    modules = _modules_in("cardwidgets_bots")
    return {"*" + name: player_in(module) for name, module in modules.items()}


def _read_deck(path: str) -> Deck:
    with open(path, "rb") as file:
        if file.read(19) != b"cardwidgets deck 2\n":
            raise ValueError("not a deck: flash it again")
        name, title = file.readline().decode().rstrip(), file.readline().decode().rstrip()
        return Deck(name, title, path, file.tell())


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
