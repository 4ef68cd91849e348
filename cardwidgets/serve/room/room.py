"""A room is two sites: the class's, and the teacher's, which listens on loopback alone."""

from collections import defaultdict
from collections.abc import Callable

from ..addresses import network_addresses
from ..choice import Choice
from ..server import LOOPBACK, Site
from ..sockets import Allowance
from ..visits import LESSON_OVER, Visit, Visits
from .activity import Activity
from .folder import new_lesson
from .lesson import Lesson
from .live.activity import LiveWalkthrough
from .separate_games import SeparateGames
from .store import Student
from .together.activity import SharedTables

EVERY_ADDRESS = "0.0.0.0"
_TEACHERS_TABS = 20


def activity_for(choice: Choice) -> type[Activity]:
    if choice.steps or "walkthrough" in choice.fields:
        return LiveWalkthrough
    return SharedTables if choice.together else SeparateGames


class Room:
    """The lesson in progress, and who is at it. The handlers of both sites work through this."""

    def __init__(
        self, lesson: Lesson, choice: Choice, places: int, doors: tuple[Site, Site]
    ) -> None:
        self.choice, self.places = choice, places
        self.class_site, self.teacher_site = doors
        self.on_new_lesson: list[Callable[[], object]] = []
        bound = self.class_site.address
        self._addresses = (network_addresses() or [LOOPBACK]) if bound == EVERY_ADDRESS else [bound]
        self._begin(lesson)

    @property
    def links(self) -> list[str]:
        """One for each of this computer's addresses, the likeliest first."""
        place = f"{self.class_site.port}{self.lesson.plan.class_path}"
        return [f"http://{address}:{place}" for address in self._addresses]

    @property
    def teacher_link(self) -> str:
        return f"http://{LOOPBACK}:{self.teacher_site.port}{self.lesson.plan.teacher_path}"

    def visit_of(self, student: Student, query: str) -> Visit | None:
        """A student has one table, however many tabs they open. None if the room is full."""
        return self.visits.find(
            student.mark, query, lambda: self.activity.visit_for(student, query)
        )

    def retry_hand_ins(self) -> None:
        """The file may have been open in a spreadsheet, which on Windows locks it."""
        if self.lesson.problem:
            self.lesson.hand_in()
            self.activity.tell_students()

    def start_new_lesson(self) -> None:
        """The teacher's page stays where it is."""
        old = self.lesson
        named = old.file.with_name(old.plan.named_file) if old.plan.named_file else None
        lesson = new_lesson(old.plan.command, self.choice.with_a_deal().query(), named, fresh=True)
        lesson.plan = lesson.plan._replace(teacher_path=old.plan.teacher_path)
        old.change_plan(old.plan._replace(replaced=True))
        self.end_lesson(LESSON_OVER)
        self._begin(lesson)
        for listener in self.on_new_lesson:
            listener()

    def end_lesson(self, reason: int) -> None:
        self.activity.close()
        self.visits.end_all(reason)
        self.teachers_visits.end_all(reason)
        self.lesson.store.close()

    def _begin(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.visits, self.teachers_visits = Visits(self.places), Visits(_TEACHERS_TABS)
        self.allowances: dict[str, Allowance] = defaultdict(Allowance)  # by each student's mark
        ports = {"class_port": self.class_site.port, "teacher_port": self.teacher_site.port}
        lesson.change_plan(lesson.plan._replace(**ports))  # type: ignore[arg-type]
        lesson.recover()
        self.activity = activity_for(self.choice)(lesson, self.visits, self.choice)
