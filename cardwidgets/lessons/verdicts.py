"""Running a check, and reading what a student wrote without tripping over it."""

import html
import traceback
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple, TypeVar

from cardwidgets.analysis.time_limit import OutOfTime, TimeLimit

Checks = Mapping[str, Callable[..., str]]  # each returns its praise, or raises Wrong

_Rules = TypeVar("_Rules")

_SECONDS = 5  # for one call of a student's function
_LOOKS = {
    "right": ("✓ Right.", "#2f9468"),
    "wrong": ("✗ Not yet.", "#d9822b"),
    "to do": ("✎ To do.", "#4a7fd0"),
}


class Wrong(Exception):
    """What is wrong with an answer, in words for the student."""


class NotStarted(Exception):
    pass


class Verdict(NamedTuple):
    exercise: str
    state: str
    message: str

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        return f"Exercise {self.exercise}: {_LOOKS[self.state][0]} {self.message}"

    def _repr_html_(self) -> str:
        heading, colour = _LOOKS[self.state]
        style = (
            f"border-left:4px solid {colour};background:{colour}22;padding:6px 10px;"
            "white-space:pre-wrap;max-width:52em"
        )
        return f'<div style="{style}"><b>{heading}</b> {html.escape(self.message)}</div>'


def judge(exercise: str, checker: Callable[..., str], answer: Any, *given: Any) -> Verdict:
    try:
        if answer is ...:
            raise NotStarted
        return Verdict(exercise, "right", checker(_plain(answer), *given))
    except NotStarted:
        return Verdict(exercise, "to do", "Put your answer in place of ... and run the cell again.")
    except Wrong as wrong:
        return Verdict(exercise, "wrong", str(wrong))


def run(function: Any, *args: Any, allow: tuple[type[Exception], ...] = ()) -> Any:
    """Call a student's function. An error or an endless loop becomes a message about their line."""
    if not callable(function):
        raise Wrong("The check needs the function itself: its name, with no brackets after it.")
    limit = TimeLimit(_SECONDS)
    try:
        with limit.watching():
            return _plain(limit.call(lambda given: function(*given), args))
    except allow:
        raise
    except OutOfTime as error:
        what = f"was still running after {_SECONDS} seconds. Does it have a loop that never ends?"
        raise Wrong(f"Your code {what}{_line_of(error)}") from None
    except Exception as error:
        what = f"raised {type(error).__name__}: {error}"
        raise Wrong(f"Your code {what}{_line_of(error)}") from None


def _line_of(error: BaseException) -> str:
    """The last line to run of those that were written in the notebook."""
    frames = traceback.walk_tb(error.__traceback__)
    cells = [(frame, at) for frame, at in frames if frame.f_globals.get("__name__") == "__main__"]
    theirs = [frame.line for frame in traceback.StackSummary.extract(iter(cells))]
    return f"\nThe line was: {theirs[-1]}" if theirs and theirs[-1] else ""


def _plain(value: Any) -> Any:
    """NumPy's numbers, booleans and arrays as Python's own."""
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return value.tolist()
    if type(value) in (list, tuple, set):
        return type(value)(map(_plain, value))
    return value


def result_of(function: Any, *args: Any) -> Any:
    result = run(function, *args)
    if result is ...:
        raise NotStarted
    if result is None:
        raise Wrong("Your function gave back nothing. Does every way through it reach a return?")
    return result


def rules_class(answer: object, base: type[_Rules]) -> type[_Rules]:
    if not (isinstance(answer, type) and issubclass(answer, base)):
        raise Wrong(
            f"The check needs a class that starts from cw.{base.__name__}: its name, with no "
            "brackets after it."
        )
    return answer


def yes_or_no(function: Any, *args: Any) -> bool:
    result = result_of(function, *args)
    if not isinstance(result, int) or result not in (0, 1):
        raise Wrong(f"Your function should return True or False, but it returned {brief(result)}.")
    return bool(result)


def number(answer: Any) -> Fraction:
    if answer is ...:
        raise NotStarted
    exact = isinstance(answer, (int, Fraction)) and not isinstance(answer, bool)
    if not (exact or isinstance(answer, float) and isfinite(answer)):
        raise Wrong(f"The answer is a number, with no quotes round it. This is {brief(answer)}.")
    return Fraction(answer)


def chance(answer: Any) -> Fraction:
    value = number(answer)
    if not 0 <= value <= 1:
        raise Wrong("A chance lies between 0 and 1. For 25%, write 0.25 or 1 / 4.")
    return value


def near(value: Fraction, wanted: Fraction) -> bool:
    """Equal, or rounded to three decimal places."""
    return abs(value - wanted) <= Fraction(51, 100_000)


def refuse_rounding(value: Fraction, wanted: Fraction) -> None:
    if abs(value - wanted) < Fraction(1, 200):
        raise Wrong("That is close. Give the exact fraction, or at least three decimal places.")


def brief(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."
