"""A game's rules, a teacher's own steps or a record, one step at a time."""

from ...classroom.walkthrough.course import Subject, course_for
from ..host import Host
from ..surface import Surface
from .screen import Walkthrough


def open_walkthrough(
    surface: Surface, subject: Subject, *, look: str = "classic", host: Host | None = None
) -> Walkthrough:
    """`cw.walkthrough` explains the arguments. The `host` is for the game on the last page."""
    return Walkthrough(surface, course_for(subject), look, host or Host())
