"""`--bot`: a user's player, checked here and on the board before the menu can list it."""

import ast
import keyword
import re
import symtable
from pathlib import Path
from typing import NamedTuple

from cardwidgets.deploy import build, transfer
from cardwidgets.deploy.board import Board
from cardwidgets.deploy.errors import DeployError

FOLDER = "cardwidgets_bots"
LONGEST_NAME = 24


class Bot(NamedTuple):
    path: Path
    name: str
    source: bytes


def read_all(paths: list[Path]) -> list[Bot]:
    bots: dict[str, Bot] = {}
    for path in dict.fromkeys(paths):
        bot = Bot(path, safe_name(path), _with_player(path).encode())
        if bot.name in bots:
            raise DeployError(
                f"{bots[bot.name].path} and {path} would both be called {bot.name}. Rename one."
            )
        bots[bot.name] = bot
    return list(bots.values())


def safe_name(path: Path) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", path.stem).strip("_") or "bot"
    if name[0].isdigit() or keyword.iskeyword(name):
        name = f"bot_{name}"
    return name[:LONGEST_NAME]


def install(board: Board, bot: Bot) -> str:
    """Why the board refuses the bot, or "". A refusal leaves an older bot of that name alone."""
    trial, content = build.module(
        f"{transfer.STAGING}/{bot.name}.py", bot.source, board.firmware.mpy
    )
    target = trial.replace(transfer.STAGING, FOLDER, 1)
    with transfer.staged(board, {trial: content}, [target]):
        traceback = board.try_player(f"{transfer.STAGING}.{bot.name}")
        if not traceback:
            unwanted = transfer.present(board, [build.other_form(target)])
            board.call("swap_in", unwanted, [(trial, target)])
            return ""
    traceback = re.sub(r"KeyboardInterrupt:?$", "importing it never finishes", traceback)
    traceback = re.sub(r"SystemExit:.*$", "it exits while being imported", traceback)
    return f"The Pico cannot import {build.blame(f'{bot.name}.py', traceback, bot.path)}"


def _with_player(path: Path) -> str:
    """The file's source, with the name `player` for its function."""
    if path.suffix != ".py":
        raise DeployError(f"{path} is not a .py file. Put the function in a file of its own.")
    source = build.read_users_file(path)
    try:
        tree = ast.parse(source)
        names = symtable.symtable(source, path.name, "exec").get_symbols()
    except (SyntaxError, ValueError) as error:
        raise DeployError(f"{path} is not valid Python: {error}") from None
    if any(n.get_name() == "player" and (n.is_assigned() or n.is_imported()) for n in names):
        return source
    functions = list(dict.fromkeys(n.name for n in tree.body if isinstance(n, ast.FunctionDef)))
    named = [name for name in functions if name in (path.stem, safe_name(path))]
    candidates = named or [name for name in functions if not name.startswith("_")]
    if not candidates:
        raise DeployError(f"{path} has no player. Define one: def player(view): ...")
    if len(candidates) > 1:
        raise DeployError(
            f"{path} has several functions ({', '.join(candidates)}). "
            f"Say which one plays, in a last line such as: player = {candidates[-1]}"
        )
    return f"{source}\nplayer = {candidates[0]}\n"
