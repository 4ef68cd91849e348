"""Finding a user's files on a board that would be imported in place of what the handheld needs."""

import re

from cardwidgets.deploy import imports
from cardwidgets.deploy.board import Board
from cardwidgets.deploy.errors import DeployError

_OURS = {"cardwidgets", "handheld"}


def check(board: Board) -> None:
    """MicroPython looks beside main.py, then in lib/, and only then in its firmware."""
    built_in = imports.replaceable_needs()
    names = _OURS | built_in
    beside_main = [name + ending for name in sorted(names) for ending in ("", ".py", ".mpy")]
    in_lib = [f"lib/{name}.py" for name in sorted(built_in)]
    found = sorted(board.call("sizes", beside_main + in_lib))
    if hiding := [path for path in found if not _only_adds_to_it(board, path)]:
        raise DeployError("\n".join(map(_how_to_mend, hiding)))


def _module(path: str) -> str:
    return path.removeprefix("lib/").partition(".")[0]


def _only_adds_to_it(board: Board, path: str) -> bool:
    """As micropython-lib's do, which begin `from utime import *`."""
    source = board.read(path) if path.endswith(".py") else None
    return bool(source and re.search(rf"from u{_module(path)} import \*".encode(), source))


def _how_to_mend(path: str) -> str:
    module = _module(path)
    renamed = path.replace(module, f"my_{module}")
    return (
        f"Your {path} on the Pico would hide the module {module}, which the handheld needs. "
        "Rename it, then try again:\n"
        f"mpremote exec \"import uos; uos.rename('{path}', '{renamed}')\""
    )
