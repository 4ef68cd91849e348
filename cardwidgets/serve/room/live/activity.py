"""The lesson that is a walkthrough. It keeps every student's screen and the projector in step."""

from cardwidgets.classroom.walkthrough.course import course_for

from ...choice import Choice
from ...visits import Visit, Visits
from ..activity import Activity, Given
from ..lesson import Lesson
from ..store import Removal, Student
from .progress import LED, OWN_PACE, Progress
from .projector import Projector
from .student_visit import LearnerVisit


class LiveWalkthrough(Activity):
    page = "live.html"

    def __init__(self, lesson: Lesson, visits: Visits, choice: Choice) -> None:
        super().__init__(lesson, visits, choice)
        course = course_for(choice.steps or choice.fields["walkthrough"])
        self.progress = Progress(lesson, course.title, course.steps)
        self._projectors: list[Visit] = []  # one for each tab with the teacher's page

    def visit_for(self, student: Student, query: str) -> Visit:
        seconds = self.choice.seconds_allowed()
        return LearnerVisit(self.progress, student.mark, query, seconds, self._recount)

    def teachers_visit(self, query: str) -> Visit:
        visit = Visit(query)
        visit.act(lambda: Projector(visit, self.progress, self.visits.present, self.tell_students))
        self._projectors = [*(each for each in self._projectors if not each.ended), visit]
        return visit

    def tell_students(self) -> None:
        for projector in self._projectors:
            projector.act(projector.screen.refresh)
        labels = self.lesson.labels()
        for mark, visit in self.visits.present().items():
            if isinstance(visit, LearnerVisit):
                visit.follow()
                visit.show_strip(labels[mark])

    def _recount(self) -> None:
        for projector in self._projectors:
            if isinstance(projector.screen, Projector):
                projector.act(projector.screen.recount)

    def close(self) -> None:
        self._projectors = []

    async def csv(self) -> str:
        return str(self.progress.mark_book().to_csv())

    async def state(self) -> dict[str, object]:
        progress, present = self.progress, self.visits.present()
        marks = progress.marks()
        students = [
            {
                "mark": student.mark,
                "name": student.name,
                "label": own.name,
                "here": student.mark in present,
                "step": own.step,
                "wrong": own.wrong_tries,
            }
            for student in sorted(self.lesson.students(), key=lambda each: each.name.casefold())
            if (own := marks.get(student.mark))
        ]
        return {
            "subject": {"title": progress.title, "steps": len(progress.steps)},
            "way": progress.way,
            "students": students,
            "hard": [step._asdict() for step in progress.mark_book().hard_steps()],
            "removed": [{"id": each.id, "name": each.name} for each in self.lesson.removals()],
        }

    def do(self, deed: str, given: Given) -> bool:
        if deed == LED:
            self.progress.lead(self.progress.step)
        elif deed == OWN_PACE:
            self.progress.let_go()
        elif deed == "remove":
            self.lesson.remove_student(self.student(given("mark")))
        elif deed == "put-back":
            if removal := self.lesson.store.first(Removal, id=given("id")):
                self.lesson.put_back(removal)
        else:
            return False
        return True
