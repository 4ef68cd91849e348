"""What the lesson notebooks import: `check` for their exercises, and `picture`."""

from typing import Any

from . import lesson_1, lesson_2, lesson_3, lesson_4, lesson_5, lesson_6, lesson_7, lesson_8
from .pictures import picture
from .verdicts import Verdict, judge

__all__ = ["check", "picture"]

# Students keep their notebooks, so an exercise's name and arguments never change.
_CHECKS = {
    name: checker
    for lesson in (lesson_1, lesson_2, lesson_3, lesson_4, lesson_5, lesson_6, lesson_7, lesson_8)
    for name, checker in lesson.CHECKS.items()
}


def check(exercise: str, answer: Any, *given: Any) -> Verdict:
    """Try an answer against the engine. The result shows a message, and is true if it is right."""
    if exercise not in _CHECKS:
        raise ValueError(f"There is no exercise {exercise!r}. They are {', '.join(_CHECKS)}.")
    return judge(exercise, _CHECKS[exercise], answer, *given)
