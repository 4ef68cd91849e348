"""What the class does in a lesson. The room asks this for everything that differs between kinds."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ..choice import Choice
from ..visits import Visit, Visits
from .lesson import Lesson
from .store import Student

Given = Callable[[str], str]  # a field that the teacher's page sent with a deed, or ""


class Activity(ABC):
    """One is made for each lesson, and again after a restart, so its facts are in the store."""

    page: str  # the teacher's, which extends board.html

    def __init__(self, lesson: Lesson, visits: Visits, choice: Choice) -> None:
        self.lesson, self.visits, self.choice = lesson, visits, choice

    @abstractmethod
    def visit_for(self, student: Student, query: str) -> Visit:
        """A new visit. The room keeps it in `visits`, under the student's mark."""

    @abstractmethod
    def teachers_visit(self, query: str) -> Visit:
        """A canvas on the teacher's own page, such as a review or the projector's table."""

    @abstractmethod
    async def state(self) -> dict[str, object]:
        """Its part of the teacher's page, which has a function to show each key."""

    @abstractmethod
    def do(self, deed: str, given: Given) -> bool:
        """Returns whether it knows this deed. A ValueError's words are shown to the teacher."""

    @abstractmethod
    async def csv(self) -> str:
        """What the teacher downloads."""

    @abstractmethod
    def tell_students(self) -> None:
        """Somebody has joined or has a new name, or the teacher has done something."""

    def close(self) -> None:  # noqa: B027
        """The lesson's store is about to close."""

    def student(self, mark: str) -> Student:
        if student := self.lesson.student(mark=mark):
            return student
        raise ValueError("That student is not in this lesson.")
