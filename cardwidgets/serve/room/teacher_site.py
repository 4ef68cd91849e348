"""The teacher's page: the link, the ranking, and what the teacher can do about them."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote

import segno
from tornado.web import HTTPError

from cardwidgets.screen.served import MODULES

from ..server import Handler
from ..sockets import VisitSocket
from ..visits import Visit
from .lesson import LONGEST_NAME
from .room import Room


def serve_teacher(room: Room) -> None:
    given = {"room": room}
    routes: list[Any] = [
        ("", BoardPage, given),
        ("state", State, given),
        (r"do/([\w-]+)", Deed, given),
        (r"results\.csv", Download, given),
        ("review", ReviewPage, given),
        (r"socket/(\w+)", Socket, given),
    ]
    room.teacher_site.serve(room.lesson.plan.teacher_path, routes)


@lru_cache(maxsize=1)
def _qr_code(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)


class TeacherHandler(Handler):
    def initialize(self, room: Room) -> None:
        self.room = room


class BoardPage(TeacherHandler):
    def get(self) -> None:
        self.render(self.room.activity.page, longest=LONGEST_NAME, modules=MODULES)


class ReviewPage(TeacherHandler):
    def get(self) -> None:
        self.render("review.html", modules=MODULES, in_room=False)


class Socket(VisitSocket):
    def initialize(self, room: Room) -> None:
        self._room = room

    def find_visit(self) -> Visit | None:
        room, tab, query = self._room, self.path_args[0], self.request.query
        return room.teachers_visits.find(tab, query, lambda: room.activity.teachers_visit(query))


class State(TeacherHandler):
    async def get(self) -> None:
        room, link = self.room, self.room.links[0]
        usual = {
            "invitation": {"link": link, "code": _qr_code(link)},
            "count": f"{len(room.visits.present())} in the room",
            "problem": room.lesson.problem,
        }
        self.write(usual | await room.activity.state())


class Deed(TeacherHandler):
    def post(self, deed: str) -> None:
        try:
            self._do(deed)
            self.room.activity.tell_students()
        except ValueError as refusal:
            self.write({"problem": str(refusal)})
        except OSError as error:
            self.write({"problem": f"Cannot change {error.filename}: {error.strerror}."})
        else:
            self.write({"problem": ""})

    def _do(self, deed: str) -> None:
        room, given = self.room, self._given
        if room.activity.do(deed, given):
            return
        if deed == "rename":
            student = room.activity.student(given("mark"))
            room.lesson.rename(student, given("name"), by_teacher=True)
        elif deed != "new":
            raise HTTPError(404)
        elif given("link") == room.links[0]:
            room.start_new_lesson()

    def _given(self, field: str) -> str:
        return (
            self.get_body_arguments(field, strip=False)[0]
            if field in self.request.arguments
            else ""
        )


class Download(TeacherHandler):
    async def get(self) -> None:
        name = quote(self.room.lesson.file.with_suffix(".csv").name)
        text = await self.room.activity.csv()
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        # Without the byte-order mark, Excel garbles accents.
        self.write(text.encode("utf-8-sig"))
