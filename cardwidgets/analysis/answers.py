"""Asking a player for a move, and putting into words whatever goes wrong."""

import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

from .report import shorten
from .time_limit import OutOfTime, TimeLimit

GOT_THIS_FAR = "It had got this far:\n"
_LONGEST_MOVE = 1000  # characters
_LONGEST_TRACEBACK = 10_000


class Answer(NamedTuple):
    """A player's move, or else its `fault`, in a sentence."""

    move: str | int | None = None
    fault: str = ""
    traceback: str = ""
    stopped: bool = False  # it never answered, and it cost time to find that out
    printed: str = ""


def ask(player: Callable[[Any], object], view: Any, limit: TimeLimit) -> Answer:
    try:
        move = limit.call(player, view)
        spelled = str(move)[:_LONGEST_MOVE]
    except KeyboardInterrupt:
        raise
    except OutOfTime as error:
        return Answer(None, too_slow(limit.seconds), _players_traceback(error), stopped=True)
    except BaseException as error:
        return Answer(None, f"It raised {summarise(error)}", _players_traceback(error))
    is_plain = move is None or (isinstance(move, (str, int)) and len(spelled) < _LONGEST_MOVE)
    return Answer(move if is_plain else spelled)


def too_slow(seconds: float) -> str:
    return f"It took more than move_seconds={seconds:g} over one move."


def summarise(error: BaseException) -> str:
    """The line that ends a traceback."""
    lines = traceback.format_exception_only(type(error), error)
    return shorten(next(line for line in lines if not line.startswith(" "))[:1000], 200)


def _players_traceback(error: BaseException) -> str:
    """The traceback without the referee's own frames."""
    places = traceback.walk_tb(error.__traceback__)
    ours = [str(frame.f_globals.get("__package__")).startswith(__package__) for frame, _ in places]
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame, skipped in zip(report.stack, ours) if not skipped]
    lines = list(report.format())
    if isinstance(error, OutOfTime):  # only the place matters
        lines = [GOT_THIS_FAR, *report.stack.format()] if report.stack else []
    return "".join(line[:2000] for line in lines).rstrip()[-_LONGEST_TRACEBACK:]
