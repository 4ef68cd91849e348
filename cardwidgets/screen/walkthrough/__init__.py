"""`cw.walkthrough`: a game's rules, a teacher's own steps or a record, one step at a time."""

from ...classroom.walkthrough.course import Subject, course_for
from .widget import Walkthrough


def walkthrough(subject: Subject, *, look: str = "classic") -> Walkthrough:
    """A widget that teaches one step at a time, on the real table.

    subject: the name of a game or of one of its walkthroughs; a list of `cw.Step`; a game or a
        record.
    look: as for `cw.play`.
    """
    return Walkthrough(course_for(subject), look)
