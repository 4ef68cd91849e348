"""A mistake in someone's own game or player, shown by its own lines and not by ours."""

import sysconfig
import traceback
from pathlib import Path

_OURS = str(Path(__file__).parents[2]), sysconfig.get_path("stdlib"), sysconfig.get_path("purelib")
_MOST_FRAMES = 3


def own_lines(error: BaseException) -> str | None:
    """The error and the lines that led to it, or None if none of them is the user's."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not _is_ours(Path(frame.filename))][-_MOST_FRAMES:]
    if not theirs:
        return None
    lines = [f"{type(error).__name__}: {error}"]
    for frame in reversed(theirs):
        file = Path(frame.filename)
        # A notebook's cell has a made-up name, which is all digits.
        where = "its cell" if file.stem.isdigit() or file.suffix != ".py" else file.name
        lines.append(f"Line {frame.lineno} of {where}, in {frame.name}:  {frame.line}")
    return "\n".join(lines)


def _is_ours(file: Path) -> bool:
    return any(map(file.is_relative_to, _OURS))
