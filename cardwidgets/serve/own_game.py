"""`--game FILE`: someone's own game, checked before it is served."""

import hashlib
import runpy
import sys
from pathlib import Path
from typing import NamedTuple

from cardwidgets.analysis.checker import check_game
from cardwidgets.engine.register import GAMES
from cardwidgets.screen.table.mistakes import own_lines

from .server import CannotServe


class OwnGames(NamedTuple):
    names: list[str]
    checksum: str  # of the file, since games played by other rules cannot be ranked together


def load_games(path: Path) -> OwnGames:
    """Run the file, as Python would import it, and check each game that it registers."""
    if path.suffix.lower() != ".py":
        raise CannotServe(f"--game needs a Python file, such as whist.py, and {path} is not one.")
    try:
        checksum = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    except OSError as error:
        raise CannotServe(f"Cannot read {path}: {error.strerror}.") from None
    before = GAMES.boxes[:]
    sys.path.append(str(path.resolve().parent))  # for the files that it imports
    try:
        runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        lines = own_lines(error) or f"{type(error).__name__}: {error}"
        raise CannotServe(f"{path} stopped with an error.\n{lines}") from None
    boxes = [box for box in GAMES.boxes if box not in before]
    if not boxes:
        raise CannotServe(f"{path} has no game in it. Put @cw.game above the game's class.")
    for box in boxes:
        print(f"Checking {box.title}...", flush=True)
        checked = check_game(box.rules())
        if checked.problems:
            raise CannotServe(f"{checked}\nSo it is not served. Mend {path}, and try again.")
        print(checked)
    return OwnGames([box.name for box in boxes], checksum)
