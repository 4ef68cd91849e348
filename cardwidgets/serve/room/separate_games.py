"""The usual lesson: each student plays at a table of their own, and the games are ranked."""

import asyncio
from urllib.parse import parse_qs

from cardwidgets.analysis.report import counted

from ..choice import Choice
from ..visits import Visit, Visits
from . import hand_ins
from .activity import Activity, Given
from .lesson import Lesson
from .ranking import Ranking, results_of
from .store import Removal, Student
from .student_visit import StudentVisit


class SeparateGames(Activity):
    page = "teacher.html"

    def __init__(self, lesson: Lesson, visits: Visits, choice: Choice) -> None:
        super().__init__(lesson, visits, choice)
        self._ranking = Ranking(lesson.file)

    def visit_for(self, student: Student, query: str) -> Visit:
        return StudentVisit(self.lesson, student.mark, query, self.choice)

    def teachers_visit(self, query: str) -> Visit:
        from cardwidgets.screen.review import open_review  # the coaches are slow to load

        def open_it() -> None:
            number = int(parse_qs(query)["line"][0])
            line = hand_ins.read(self.lesson.file)[number - 1]
            open_review(visit, results_of([line]).standings[0].record)

        visit = Visit(query, self.choice.seconds_allowed())
        visit.act(open_it)
        return visit

    def tell_students(self) -> None:
        """Show each of them any change to their name, or to whether their game is handed in."""
        labels = self.lesson.labels()
        for mark, visit in self.visits.present().items():
            if isinstance(visit, StudentVisit):
                visit.show_strip(labels[mark])

    async def csv(self) -> str:
        results = await asyncio.to_thread(results_of, hand_ins.read(self.lesson.file))
        return str(results.to_csv())

    async def state(self) -> dict[str, object]:
        lesson, problem = self.lesson, ""
        state: dict[str, object] = {
            "playing": self._still_playing(),
            "removed": [{"id": each.id, "name": each.name} for each in lesson.removals()],
            "helps": bool(lesson.plan.helps),
            "file": lesson.file.name,
        }
        try:
            ranking = await self._ranking.latest()
        except (OSError, ValueError) as error:
            ranking = {"tables": "", "rows": []}
            problem = f"The hand-ins cannot be ranked: {getattr(error, 'strerror', error)}."
        count = f"{len(self.visits.present())} in the room · {len(ranking['rows'])} handed in"
        return state | {"ranking": ranking, "count": count, "problem": problem or lesson.problem}

    def _still_playing(self) -> list[dict[str, object]]:
        """The students who have joined, and have no row in the ranking yet."""
        lesson, present, playing = self.lesson, self.visits.present(), []
        labels = lesson.labels()
        for student in sorted(lesson.students(), key=lambda student: student.name.casefold()):
            goes, here = lesson.goes(student), student.mark in present
            if not (any(go.handed_in for go in goes) or lesson.is_removed(student)):
                moves = sum(go.moves for go in goes)
                progress = counted(moves, "move") * bool(moves) if here else "away"
                about = {"mark": student.mark, "name": student.name, "progress": progress}
                playing.append({**about, "label": labels[student.mark], "here": here})
        return playing

    def do(self, deed: str, given: Given) -> bool:
        """A row is named by its whole line, so a page that is out of date cannot change another."""
        lesson, line = self.lesson, given("line")
        if line and line not in hand_ins.read(lesson.file):
            raise ValueError("That row has just changed. Close this, and press it again.")
        if deed == "helps":
            self._allow_helps(given("allowed") == "true")
        elif deed == "put-back":
            if removal := lesson.store.first(Removal, id=given("id")):
                lesson.put_back(removal)
        elif deed == "rename" and line:
            lesson.rename_line(line, given("name"))
        elif deed == "remove" and line:
            lesson.remove_line(line, given("name"))
        elif deed == "remove":
            lesson.remove_student(self.student(given("mark")))
        else:
            return False
        return True

    def _allow_helps(self, allowed: bool) -> None:
        self.lesson.change_plan(self.lesson.plan._replace(helps=allowed))
        for student in self.lesson.students():
            if isinstance(visit := self.visits.get(student.mark), StudentVisit):
                visit.refresh()
