"""The room's file of hand-ins, one to a line. The ranking is always that of this file."""

import errno
import os
from pathlib import Path

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import load

MOST_LINES = 5000


def signed(record: str, name: str, mark: str | None = None) -> str:
    """A kept game as a hand-in under this name. The first person at the table is the student."""
    game: Playable = load(record)
    if not game.seating or not game.seating.people:
        raise ValueError("This line is not a hand-in, so change its name in the file itself.")
    seat = game.seating.people[0] if game.seating.seat is None else game.seating.seat
    seating = game.seating.signed(name, seat)
    seating.mark = game.seating.mark if mark is None else mark
    return " ".join(game.words(seating))


def read(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except FileNotFoundError:
        return []
    except UnicodeDecodeError:
        raise OSError(errno.EILSEQ, "it is not plain text, saved as UTF-8", str(path)) from None


def append(path: Path, line: str) -> None:
    """A line that is there already is not added again."""
    lines = read(path)
    if line in lines:
        return
    if len(lines) >= MOST_LINES:
        raise OSError(errno.EFBIG, f"it has {MOST_LINES:,} lines, which is the limit", str(path))
    write(path, [*lines, line])


def write(path: Path, lines: list[str]) -> None:
    """The new file takes the old one's place at a stroke, so no crash can leave half a line."""
    if path.exists():
        path.open("ab").close()  # a file that is read-only is refused, and not replaced
    fresh = path.with_name(path.name + ".new")
    with fresh.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)
        file.flush()
        os.fsync(file.fileno())
    fresh.replace(path)
