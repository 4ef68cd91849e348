"""A room is two sites: the class's, and the teacher's, which listens on loopback alone."""

from collections import defaultdict
from collections.abc import Callable

from ..addresses import network_addresses
from ..choice import Choice
from ..server import LOOPBACK, Site
from ..sockets import Allowance
from ..visits import LESSON_OVER, Visit, Visits
from .folder import new_lesson
from .lesson import Lesson
from .ranking import Ranking
from .store import Student
from .student_visit import StudentVisit

EVERY_ADDRESS = "0.0.0.0"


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
            student.mark, query, lambda: StudentVisit(self.lesson, student.mark, query, self.choice)
        )

    def tell_students(self) -> None:
        """Show each of them any change to their name, or to whether their game is handed in."""
        labels = self.lesson.labels()
        for mark, visit in self.visits.present().items():
            if isinstance(visit, StudentVisit):
                visit.show_strip(labels[mark])

    def allow_helps(self, allowed: bool) -> None:
        self.lesson.change_plan(self.lesson.plan._replace(helps=allowed))
        for student in self.lesson.students():
            if isinstance(visit := self.visits.get(student.mark), StudentVisit):
                visit.refresh()

    def retry_hand_ins(self) -> None:
        """The file may have been open in a spreadsheet, which on Windows locks it."""
        if self.lesson.problem:
            self.lesson.hand_in()
            self.tell_students()

    def start_new_lesson(self) -> None:
        """The teacher's page stays where it is."""
        old = self.lesson
        named = old.file.with_name(old.plan.named_file) if old.plan.named_file else None
        lesson = new_lesson(old.plan.command, self.choice.with_a_deal().query(), named, fresh=True)
        lesson.plan = lesson.plan._replace(teacher_path=old.plan.teacher_path)
        old.change_plan(old.plan._replace(replaced=True))
        self.visits.end_all(LESSON_OVER)
        old.store.close()
        self._begin(lesson)
        for listener in self.on_new_lesson:
            listener()

    def _begin(self, lesson: Lesson) -> None:
        self.lesson, self.ranking = lesson, Ranking(lesson.file)
        self.visits = Visits(self.places)
        self.allowances: dict[str, Allowance] = defaultdict(Allowance)  # by each student's mark
        ports = {"class_port": self.class_site.port, "teacher_port": self.teacher_site.port}
        lesson.change_plan(lesson.plan._replace(**ports))  # type: ignore[arg-type]
        lesson.recover()
