"""Running a check, and reading what a student wrote without tripping over it."""

import html
import traceback
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple, TypeVar

from cardwidgets.analysis.time_limit import OutOfTime, TimeLimit
from cardwidgets.engine.words import Refusal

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
        raise Wrong(f"Your code {what}{line_of(error)}") from None
    except Refusal as refusal:
        raise Wrong(f"{refusal}{line_of(refusal)}") from None
    except Exception as error:
        what = f"Your code raised {type(error).__name__}: {error}"
        raise Wrong(f"{what}{line_of(error)}\n{_likely_cause(error)}".strip()) from None


def _likely_cause(error: Exception) -> str:
    """What a beginner has usually done to get this error."""
    if isinstance(error, KeyError):
        return f"It looked up {error} in a dictionary that has no such key."
    if isinstance(error, NameError):
        return "Check its spelling. Text needs quotes, and a method needs self. in front of it."
    if isinstance(error, AttributeError):
        if error.obj is super:
            return "Write super() with brackets."
        if type(error.obj) is str and error.obj in ("pass", "draw"):
            return f'The move "{error.obj}" is not a card, so deal with it separately.'
        alike = get_close_matches(error.name or "", dir(error.obj), 1)
        return f"Did you mean {alike[0]}?" if alike else ""
    if isinstance(error, RecursionError):
        return "The function calls itself for ever. For the usual rule, write super() and not self."
    if isinstance(error, IndexError) or "empty" in str(error):
        return "The list was empty, or too short. Use an if to deal with that case first."
    if "not callable" in str(error):
        return "Round brackets are only for functions. A list or a dictionary takes square ones."
    return ""


def line_of(error: BaseException) -> str:
    """The notebook's line that failed, and the student's line that led there if it is another."""
    frames = traceback.walk_tb(error.__traceback__)
    cells = [(frame, at) for frame, at in frames if frame.f_globals.get("__name__") == "__main__"]
    lines = [frame.line for frame in traceback.StackSummary.extract(iter(cells)) if frame.line]
    if not lines:
        return ""
    caller = f"\nIt was reached from: {lines[0]}" if lines[0] != lines[-1] else ""
    return f"\nThe line was: {lines[-1]}{caller}"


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
        said = f"Your function should return True or False, but it returned {brief(result)}."
        if callable(result):
            raise Wrong("Your function returned another function. Call that one, with brackets.")
        if result in ("True", "False"):
            raise Wrong(f"{said} Leave out the quotes.")
        raise Wrong(f"{said} Use a comparison such as == or >, on both sides of any `or`.")
    return bool(result)


def move_of(player: Any, game: Any) -> Any:
    """The legal move that a student's player chooses."""
    move = result_of(player, game.view())
    if isinstance(move, (list, tuple)):
        raise Wrong("Your function returned a list. Return one move from it.")
    if move not in game.moves():
        raise Wrong(f"It chose {brief(move)}, but the legal moves were {game.moves()}.")
    return move


def number(answer: Any) -> Fraction:
    if answer is ...:
        raise NotStarted
    if isinstance(answer, str):
        raise Wrong(f"The answer is a number, with no quotes round it. This is {brief(answer)}.")
    if isinstance(answer, tuple):
        raise Wrong("The answer is one number, with no commas in it. Write 1,000 as 1000.")
    if callable(answer):
        raise Wrong("That is a function. Call it, with brackets, to get a number.")
    exact = isinstance(answer, (int, Fraction)) and not isinstance(answer, bool)
    if not (exact or isinstance(answer, float) and isfinite(answer)):
        raise Wrong(f"The answer is a number. This is {brief(answer)}.")
    return Fraction(answer)


def chance(answer: Any) -> Fraction:
    value = number(answer)
    if not 0 <= value <= 1:
        raise Wrong("A chance lies between 0 and 1. For 25%, write 0.25 or 1 / 4.")
    if answer == 0 and isinstance(answer, int):
        raise Wrong("That came to 0. To divide, use /, because // throws the fraction away.")
    return value


def near(value: Fraction, wanted: Fraction) -> bool:
    """Equal, or rounded to three decimal places."""
    return abs(value - wanted) <= Fraction(51, 100_000)


def refuse_rounding(value: Fraction, wanted: Fraction) -> None:
    if abs(value - wanted) < Fraction(1, 200):
        raise Wrong(
            "That is close. If you rounded, give at least three decimal places. If you did not, "
            "check which cards you counted."
        )


def brief(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."
