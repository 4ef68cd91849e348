"""The teacher's page: the link, the ranking, and what the teacher can do about them."""

import asyncio
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qs, quote

import segno
from tornado.web import HTTPError

from cardwidgets.analysis.report import counted
from cardwidgets.screen.served import MODULES

from ..server import Handler
from ..sockets import TabSocket
from ..visits import Visit, Visits
from . import hand_ins
from .lesson import LONGEST_NAME
from .ranking import results_of
from .room import Room
from .store import Removal, Student

_REVIEWS_AT_ONCE = 20


def serve_teacher(room: Room) -> None:
    given = {"room": room}
    reviews = {"visits": Visits(_REVIEWS_AT_ONCE), "make": lambda query: _review(room, query)}
    routes: list[Any] = [
        ("", BoardPage, given),
        ("state", State, given),
        (r"do/([\w-]+)", Deed, given),
        (r"results\.csv", Download, given),
        ("review", ReviewPage, given),
        (r"socket/(\w+)", TabSocket, reviews),
    ]
    room.teacher_site.serve(room.lesson.plan.teacher_path, routes)


def _review(room: Room, query: str) -> Visit:
    from cardwidgets.screen.review import open_review  # the coaches are slow to load

    def open_it() -> None:
        number = int(parse_qs(query)["line"][0])
        line = hand_ins.read(room.lesson.file)[number - 1]
        open_review(visit, results_of([line]).standings[0].record)

    visit = Visit(query, room.choice.seconds_allowed())
    visit.act(open_it)
    return visit


@lru_cache(maxsize=1)
def _qr_code(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)


class TeacherHandler(Handler):
    def initialize(self, room: Room) -> None:
        self.room = room


class BoardPage(TeacherHandler):
    def get(self) -> None:
        self.render("teacher.html", longest=LONGEST_NAME)


class ReviewPage(TeacherHandler):
    def get(self) -> None:
        self.render("review.html", modules=MODULES, in_room=False)


class State(TeacherHandler):
    async def get(self) -> None:
        room, problem = self.room, ""
        try:
            ranking = await room.ranking.latest()
        except (OSError, ValueError) as error:
            ranking = {"tables": "", "rows": []}
            problem = f"The hand-ins cannot be ranked: {getattr(error, 'strerror', error)}."
        lesson, link = room.lesson, room.links[0]
        state = {
            "invitation": {"link": link, "code": _qr_code(link)},
            "count": f"{len(room.visits.present())} in the room · {len(ranking['rows'])} handed in",
            "ranking": ranking,
            "playing": self._still_playing(),
            "removed": [{"id": each.id, "name": each.name} for each in lesson.removals()],
            "helps": bool(lesson.plan.helps),
            "problem": problem or lesson.problem,
            "file": lesson.file.name,
        }
        self.write(state)

    def _still_playing(self) -> list[dict[str, object]]:
        """The students who have joined, and have no row in the ranking yet."""
        lesson, present, playing = self.room.lesson, self.room.visits.present(), []
        labels = lesson.labels()
        for student in sorted(lesson.students(), key=lambda student: student.name.casefold()):
            goes, here = lesson.goes(student), student.mark in present
            if not (any(go.handed_in for go in goes) or lesson.is_removed(student)):
                moves = sum(go.moves for go in goes)
                progress = counted(moves, "move") * bool(moves) if here else "away"
                about = {"mark": student.mark, "name": student.name, "progress": progress}
                playing.append({**about, "label": labels[student.mark], "here": here})
        return playing


class Deed(TeacherHandler):
    """A row is named by its whole line, so a page that is out of date cannot change another."""

    def post(self, deed: str) -> None:
        try:
            self._do(deed)
            self.room.tell_students()
        except ValueError as refusal:
            self.write({"problem": str(refusal)})
        except OSError as error:
            self.write({"problem": f"Cannot change {error.filename}: {error.strerror}."})
        else:
            self.write({"problem": ""})

    def _do(self, deed: str) -> None:
        lesson, given = self.room.lesson, self._given
        if deed == "helps":
            self.room.allow_helps(given("allowed") == "true")
        elif deed == "new":
            if given("link") == self.room.links[0]:
                self.room.start_new_lesson()
        elif deed == "put-back":
            if removal := lesson.store.first(Removal, id=given("id")):
                lesson.put_back(removal)
        elif deed == "rename" and given("line"):
            lesson.rename_line(self._line(), given("name"))
        elif deed == "rename":
            lesson.rename(self._student(), given("name"), by_teacher=True)
        elif deed == "remove" and given("line"):
            lesson.remove_line(self._line(), given("name"))
        elif deed == "remove":
            lesson.remove_student(self._student())
        else:
            raise HTTPError(404)

    def _given(self, field: str) -> str:
        return (
            self.get_body_arguments(field, strip=False)[0]
            if field in self.request.arguments
            else ""
        )

    def _line(self) -> str:
        if self._given("line") not in hand_ins.read(self.room.lesson.file):
            raise ValueError("That row has just changed. Close this, and press it again.")
        return self._given("line")

    def _student(self) -> Student:
        if student := self.room.lesson.student(mark=self._given("mark")):
            return student
        raise ValueError("That student is not in this lesson.")


class Download(TeacherHandler):
    async def get(self) -> None:
        file = self.room.lesson.file
        results = await asyncio.to_thread(results_of, hand_ins.read(file))
        name = quote(file.with_suffix(".csv").name)
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        # Without the byte-order mark, Excel garbles accents.
        self.write(str(results.to_csv()).encode("utf-8-sig"))
