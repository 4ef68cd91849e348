"""What a user adds to the handheld: players, games and decks of their own."""

import ast
import hashlib
import keyword
import re
import symtable
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardwidgets.deploy import build
from cardwidgets.deploy.errors import DeployError

if TYPE_CHECKING:
    from cardwidgets.decks import Deck

BOTS = "cardwidgets_bots"
GAMES = "cardwidgets_games"
DECKS = "cardwidgets_decks"
LONGEST_NAME = 24


class AddOn(NamedTuple):
    origin: str  # for messages: the user's file, or a deck's title
    path: str  # on the board, before it is compiled
    content: bytes

    @property
    def folder(self) -> str:
        return self.path.partition("/")[0]

    @property
    def name(self) -> str:
        return Path(self.path).stem

    @property
    def title(self) -> str:
        return self.origin if self.folder == DECKS else shown_name(self.name)


def read_all(
    bots: Iterable[Path] = (), games: Iterable[Path] = (), decks: "Iterable[Deck]" = ()
) -> list[AddOn]:
    """Raises DeployError for a file that MicroPython cannot compile, or that adds nothing."""
    found: dict[str, AddOn] = {}
    for extra in [*map(_game, games), *map(_bot, bots), *map(_deck, decks)]:
        if found.setdefault(extra.path, extra).content != extra.content:
            raise DeployError(
                f"{found[extra.path].origin} and {extra.origin} would both be called "
                f"{extra.title}. Rename one."
            )
    _check_games_differ([extra for extra in found.values() if extra.folder == GAMES])
    return list(found.values())


def read_deck(path: Path, heading: bool | None, captions: bool) -> "Deck":
    from cardwidgets import decks

    try:
        return decks.read_deck(path, heading=heading, captions=captions)
    except (OSError, ValueError) as error:
        raise DeployError(f"Cannot make a deck of {path}. {error}") from None


def files(extras: Iterable[AddOn]) -> dict[str, bytes]:
    return {extra.path: extra.content for extra in extras}


def safe_name(title: str) -> str:
    """A name that MicroPython can import and the handheld's font can show.

    Spelling it in ASCII or cutting it short could make two names alike, so then it ends in two
    underscores and a tag, which the menu leaves out.
    """
    title = unicodedata.normalize("NFC", title)  # macOS stores é as two characters
    name = re.sub(r"[^A-Za-z0-9]+", "_", _in_ascii(title)).strip("_") or "bot"
    if name[0].isdigit() or keyword.iskeyword(name):
        name = f"bot_{name}"
    if title.isascii() and len(name) <= LONGEST_NAME:
        return name
    tag = hashlib.sha256(title.encode(errors="replace")).hexdigest()[:6]
    return f"{name[:LONGEST_NAME].rstrip('_')}__{tag}"


def shown_name(name: str) -> str:
    return name.partition("__")[0]


def _in_ascii(title: str) -> str:
    if title.isascii():
        return title
    from anyascii import anyascii

    return anyascii(title)


def _deck(deck: "Deck") -> AddOn:
    """It goes by its title, so that an edited deck takes the place of the old one."""
    from cardwidgets.decks.for_board import board_file

    try:
        return AddOn(deck.title, f"{DECKS}/{safe_name(deck.title)}.bin", board_file(deck))
    except ValueError as error:
        raise DeployError(f"{deck.title}: {error}") from None


def _parsed(path: Path, what: str) -> tuple[str, ast.Module]:
    if path.suffix.lower() != ".py":
        raise DeployError(f"{path} is not a .py file. Put the {what} in a file of its own.")
    source = build.read_users_file(path)
    try:
        compile(source, str(path), "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise DeployError(f"{path} is not valid Python: {error}") from None
    return source, ast.parse(source)


def _game(path: Path) -> AddOn:
    source, tree = _parsed(path, "class")
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    if not (_game_classes(tree) or any(map(_is_cw_game, calls))):
        raise DeployError(f"{path} has no game. Put the line @cw.game above its class.")
    return AddOn(str(path), f"{GAMES}/{safe_name(path.stem)}.py", _with_docstrings(source, tree))


def _with_docstrings(source: str, tree: ast.Module) -> bytes:
    """The menu shows a game's docstring, which MicroPython drops unless it is assigned."""
    lines = source.encode().split(b"\n")
    for rules in _game_classes(tree):
        if ast.get_docstring(rules):
            row, at = rules.body[0].lineno - 1, rules.body[0].col_offset
            lines[row] = lines[row][:at] + b"__doc__ = " + lines[row][at:]
    return b"\n".join(lines)


def _is_cw_game(node: ast.expr) -> bool:
    return ast.unparse(node).rpartition(".")[2] == "game"


def _game_classes(tree: ast.Module) -> list[ast.ClassDef]:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    return [node for node in classes if any(map(_is_cw_game, node.decorator_list))]


def _check_games_differ(games: list[AddOn]) -> None:
    """Of two games with one `name`, the register would keep only the second."""
    makers: dict[str, AddOn] = {}
    for game in games:
        classes = _game_classes(ast.parse(game.content))
        for statement in (line for rules in classes for line in rules.body):
            match statement:
                case ast.Assign(targets=[ast.Name(id="name")], value=ast.Constant(value=str(name))):
                    if makers.setdefault(name, game) is not game:
                        raise DeployError(
                            f"{makers[name].origin} and {game.origin} both make a game called "
                            f"{name}. Change the `name` in one."
                        )


def _bot(path: Path) -> AddOn:
    source, tree = _parsed(path, "function")
    names = symtable.symtable(source, path.name, "exec").get_symbols()
    if not any(n.get_name() == "player" and (n.is_assigned() or n.is_imported()) for n in names):
        source += f"\nplayer = {_function_that_plays(path, tree)}\n"
    return AddOn(str(path), f"{BOTS}/{safe_name(path.stem)}.py", source.encode())


def _function_that_plays(path: Path, tree: ast.Module) -> str:
    functions = list(dict.fromkeys(n.name for n in tree.body if isinstance(n, ast.FunctionDef)))
    named = [name for name in functions if name in (path.stem, shown_name(safe_name(path.stem)))]
    candidates = named or [name for name in functions if not name.startswith("_")]
    if not candidates:
        raise DeployError(f"{path} has no player. Define one: def player(view): ...")
    if len(candidates) > 1:
        raise DeployError(
            f"{path} has several functions ({', '.join(candidates)}). "
            f"Say which one plays, in a last line such as: player = {candidates[-1]}"
        )
    return candidates[0]
