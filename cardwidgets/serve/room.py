"""A room is two servers: the class's, and the teacher's, which listens on loopback alone."""

import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from tornado.web import RequestHandler, url

from . import hand_ins
from .addresses import network_addresses
from .server import GAME_PAGE, LOOPBACK, Page, listen, port_of, secret_path, serving
from .settings import Settings
from .tabs import Limits, Tabs

TEACHER_PAGE = GAME_PAGE.with_name("teacher.ipynb")
EVERY_ADDRESS = "0.0.0.0"
IDLE_SECONDS = 30 * 60
_TEACHERS_LIMITS = Limits(tabs=4, gone=12 * 60 * 60)  # the page outlasts a laptop's sleep


@dataclass(frozen=True)
class Room:
    links: list[str]  # one for each of this machine's addresses, the likeliest first
    teacher_link: str


@asynccontextmanager
async def open_room(
    settings: Settings, door: socket.socket, limits: Limits, file: Path
) -> AsyncIterator[Room]:
    """The class comes in by `door`, and its hand-ins go to `file`."""
    class_path, teacher_path, letterbox_path = secret_path(8), secret_path(24), secret_path(24)
    links = [f"http://{address}:{port_of(door)}{class_path}" for address in _addresses_of(door)]
    back_door = listen(LOOPBACK, 0)
    private = f"http://{LOOPBACK}:{port_of(back_door)}"

    for_class = Page(GAME_PAGE, replace(settings, letterbox=private + letterbox_path), class_path)
    for_teacher = replace(settings, room_link=links[0], hand_ins=str(file))
    async with serving(for_class, door, limits, any_host=True) as tabs:
        routes = [
            url(letterbox_path, LetterboxHandler, {"file": file}),
            url(teacher_path + "visitors", VisitorsHandler, {"tabs": tabs}),
        ]
        page = Page(TEACHER_PAGE, for_teacher, teacher_path)
        async with serving(page, back_door, _TEACHERS_LIMITS, more_routes=routes):
            yield Room(links, private + teacher_path)


def _addresses_of(door: socket.socket) -> list[str]:
    bound = door.getsockname()[0]
    return (network_addresses() or [LOOPBACK]) if bound == EVERY_ADDRESS else [bound]


class LetterboxHandler(RequestHandler):
    def initialize(self, file: Path) -> None:
        self._file = file

    def post(self) -> None:
        try:
            self.write(hand_ins.append(self._file, self.request.body.decode()))
        except ValueError as refusal:
            self.set_status(400)
            self.write(f"Not handed in. {refusal}")
        except OSError as error:
            print(f"A hand-in was not saved in {self._file}: {error.strerror}.", file=sys.stderr)
            self.set_status(500)
            self.write(f"Not handed in: the teacher's file cannot be saved ({error.strerror}).")


class VisitorsHandler(RequestHandler):
    def initialize(self, tabs: Tabs) -> None:
        self._tabs = tabs

    def get(self) -> None:
        self.write({"visitors": self._tabs.visitors()})
