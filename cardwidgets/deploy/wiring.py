"""`--board`: the choice of LCD board, checked here by the handheld's own rules."""

import re
import runpy
import traceback
from pathlib import Path
from typing import Any

from cardwidgets.deploy import build, contents
from cardwidgets.deploy.errors import DeployError

CHOICE_FILE = "cardwidgets_board.py"
DEFAULT = "waveshare-1.3"


def choice_file(board: str | dict[str, Any]) -> bytes:
    """The content of CHOICE_FILE for a profile's name, a wiring file's path or a dict of wiring."""
    boards = _handhelds("boards.py")
    if isinstance(board, dict):
        origin, wiring, source = "Your wiring", board, f"BOARD = {board!a}\n"
    elif board in boards["ready_made"]():
        return f'BOARD = "{board}"\n'.encode()
    elif board.endswith(".py"):
        origin, source = board, build.read_users_file(Path(board))
        wiring = _board_in(source, Path(board))
    else:
        raise DeployError(
            f"There is no board {board!r}. Choose {', '.join(boards['ready_made']())}, "
            "or give the path of your own wiring file, ending in .py."
        )
    own = wiring if isinstance(wiring, dict) else {"like": wiring}
    try:
        _handhelds("board_checks.py")["checked"](own, boards["settings"](own))
    except ValueError as error:
        raise DeployError(f"{origin}: {error}") from None
    return source.encode()


def built_in_name(content: bytes | None) -> str | None:
    """The profile that a CHOICE_FILE names, or None if the file is a user's own."""
    if content is None:
        return DEFAULT
    found = re.fullmatch(rb'BOARD = "([\w.-]+)"\s*', content)
    return found[1].decode() if found else None


def _handhelds(file: str) -> dict[str, Any]:
    return runpy.run_path(str(contents.handheld_folder() / "handheld" / file))


def _board_in(source: str, path: Path) -> Any:
    names: dict[str, Any] = {}
    try:
        exec(compile(source, path, "exec"), names)
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        place = f", line {lines[-1]}" if lines else ""
        raise DeployError(
            f"{path}{place}: {error}. A wiring file is plain data: BOARD = {{...}}, "
            "with pins as numbers."
        ) from None
    if not isinstance(names.get("BOARD"), dict | str):
        raise DeployError(f"{path} must define BOARD = {{...}}.")
    return names["BOARD"]
