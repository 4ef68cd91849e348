"""A game's rules, a teacher's own steps or a record, one step at a time."""

from ...classroom.walkthrough.course import Subject, course_for
from ..surface import Surface
from .screen import Walkthrough


def open_walkthrough(surface: Surface, subject: Subject, *, look: str = "classic") -> Walkthrough:
    """`cw.walkthrough` explains the arguments."""
    return Walkthrough(surface, course_for(subject), look)
