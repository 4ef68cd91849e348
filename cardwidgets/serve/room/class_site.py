"""What a student's browser can ask for: a box for their name, the table's page, and its socket."""

import re
import secrets

from tornado.web import RequestHandler

from cardwidgets.engine.register import GAMES
from cardwidgets.screen.served import MODULES

from ..links import read_query
from ..server import Handler
from ..sockets import Allowance, VisitSocket
from ..visits import UNKNOWN, Visit
from .lesson import LONGEST_NAME
from .room import Room
from .store import Student

COOKIE = "student"
_SECONDS_A_NAME = 0.1


def serve_class(room: Room) -> None:
    given = {"room": room}
    routes = [("", GamePage, given), ("name", NamePage, given), (r"socket/\w+", Socket, given)]
    room.class_site.serve(room.lesson.plan.class_path, routes, any_host=True)


def _secret_at(handler: RequestHandler) -> str:
    secret = handler.get_cookie(COOKIE) or ""
    return secret if re.fullmatch("[0-9a-f]{32}", secret) else ""


def _student_at(handler: RequestHandler, room: Room) -> Student | None:
    return room.lesson.student(secret=_secret_at(handler))


class NamePage(Handler):
    """Giving a name joins the lesson. From then on the browser's cookie says who this is."""

    def initialize(self, room: Room) -> None:
        self.room, self.student = room, _student_at(self, room)

    def get(self) -> None:
        self.ask(self.student.name if self.student else "")

    async def post(self) -> None:
        """A new name is written to the disk, so it is paid for as a press is."""
        if self.student:
            allowance = self.room.allowances[self.student.mark]
            await allowance.wait()
            allowance.spend(_SECONDS_A_NAME)
            self.student = _student_at(self, self.room)  # the teacher may have renamed them since
        name, lesson = self.get_body_argument("name", "")[:1000], self.room.lesson
        try:
            if self.student:
                self.rename(self.student, name)
            elif secret := _secret_at(self):
                lesson.join(name, secret)
            else:
                raise ValueError("This browser must allow cookies. Then press Join again.")
        except ValueError as refusal:
            self.ask(name, str(refusal))
        except OSError as error:
            self.ask(name, f"Your teacher's computer cannot save it: {error.strerror}.")
        else:
            self.room.activity.tell_students()  # since one of them may now have a namesake
            self.redirect(f"./?{self.request.query}".removesuffix("?"), status=303)

    def rename(self, student: Student, name: str) -> None:
        if name != student.name:
            self.room.lesson.rename(student, name, by_teacher=False)

    def ask(self, name: str, problem: str = "") -> None:
        """The cookie comes with the form, so that pressing Join twice makes one student."""
        if not _secret_at(self):
            path, secret = self.room.lesson.plan.class_path, secrets.token_hex(16)
            self.set_cookie(
                COOKIE, secret, path=path, expires_days=365, httponly=True, samesite="Lax"
            )
        box = GAMES.find(read_query(self.room.lesson.plan.query).get("game", ""))
        self.render(
            "name.html",
            title=box.title if box else "Card games",
            name=name,
            longest=LONGEST_NAME,
            problem=problem,
            joined=bool(self.student),
        )


class GamePage(NamePage):
    def get(self) -> None:
        if self.student:
            self.render("table.html", modules=MODULES, in_room=True)
        else:
            self.ask("")

    def rename(self, student: Student, name: str) -> None:
        """Join was pressed twice, or in two tabs. The first name stands."""


class Socket(VisitSocket):
    def initialize(self, room: Room) -> None:
        self._room, self._student = room, _student_at(self, room)

    async def open(self, *args: str, **kwargs: str) -> None:
        if self._student:
            await super().open()
        else:
            self.close(UNKNOWN)

    def find_visit(self) -> Visit | None:
        student = _student_at(self, self._room)  # the lesson may have ended while it waited
        return student and self._room.visit_of(student, self.request.query)

    def allowance(self) -> Allowance | None:
        return self._student and self._room.allowances[self._student.mark]
