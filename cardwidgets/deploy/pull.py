"""`cardwidgets pull`: save each game or match played on the handheld in a file of its own."""

import functools
import re
from pathlib import Path

from cardwidgets.deploy.board import Board
from cardwidgets.deploy.console import warn
from cardwidgets.deploy.errors import DeployError
from cardwidgets.deploy.run import Job
from cardwidgets.engine.records import BadRecord, load

# Oldest first. Only earlier releases wrote games.old.txt.
LOGS = ("cardwidgets_data/games.old.txt", "cardwidgets_data/games.txt")
DAMAGED = "damaged-lines.log"


def prepare(folder: Path) -> Job:
    return functools.partial(pull, folder=folder)


def pull(board: Board, folder: Path) -> None:
    lines = [
        (f"{log}, line {number}", line.decode(errors="backslashreplace").strip())
        for log in LOGS
        for number, line in enumerate((board.read(log) or b"").split(b"\n"), 1)
        if line.strip()
    ]
    board.start()
    if not lines:
        print(f"No games have been played on {board.device} yet.")
        return
    try:
        _save(lines, folder)
    except OSError as error:
        raise DeployError(
            f"Cannot save in {folder}: {error.strerror}. The games are still on the Pico."
        ) from None


def _save(lines: list[tuple[str, str]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # By content, so that a file the user has renamed still counts.
    earlier = [path for path in folder.glob("*.txt") if path.is_file()]
    known = {_read(path).strip() for path in earlier}
    numbers = [re.match(r"\d+(?=-)", path.name) for path in earlier]
    number = max((int(found[0]) for found in numbers if found), default=0)
    saved, repeats = [], 0
    for place, line in lines:
        if line in known:
            repeats += 1
            continue
        try:
            name = _name_of_game(line)
        except BadRecord as error:
            reason = "".join(letter if letter.isprintable() else "?" for letter in str(error))
            warn(f"Skipped {place}: {reason} (kept in {folder / DAMAGED})")
            _keep_damaged(line, folder / DAMAGED)
            continue
        number += 1
        path = folder / f"{number:04}-{name}.txt"
        with path.open("x", encoding="utf-8") as file:
            file.write(line + "\n")
        known.add(line)
        saved.append(path)
    count = f"{len(saved)} new game{'' if len(saved) == 1 else 's'}"
    print(f"Saved {count} in {folder}" + (f"; {repeats} there already." if repeats else "."))
    if saved:
        latest = saved[-1].as_posix()
        print(f"To open the latest: cw.load(open({latest!r}, encoding='utf-8').read())")


def _name_of_game(line: str) -> str:
    """Raises BadRecord for a damaged line.

    A user's own game cannot be played through here, so its moves are only counted.
    """
    try:
        return str(load(line).name)
    except BadRecord as error:
        own = re.fullmatch(r"cardwidgets \d+ ([\w-]{1,40}) .*?\bmoves=(\d{1,9})(.*)", line)
        if error.rule == "record-unknown-game" and own and len(own[3].split()) == int(own[2]):
            return own[1]
        raise


def _keep_damaged(line: str, path: Path) -> None:
    if not path.exists() or line not in _read(path).split("\n"):
        with path.open("a", encoding="utf-8", newline="") as file:
            file.write(line + "\n")


def _read(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig", errors="replace")
