"""Opening a room, and closing it again."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from tornado.ioloop import PeriodicCallback

from ..choice import Choice
from ..server import LOOPBACK, CannotServe, Site, listen
from .class_site import serve_class
from .folder import earlier_lesson, new_lesson
from .lesson import Lesson
from .room import Room
from .store import Plan
from .teacher_site import serve_teacher

_RETRY_MS = 3000
_GOING_AWAY = 1001  # a page whose socket closes so keeps trying, and is back when the room is


class Wishes(NamedTuple):
    """What the teacher asked of the room itself."""

    address: str
    port: int | None
    places: int
    hand_ins: Path | None
    new: bool


@asynccontextmanager
async def open_room(choice: Choice, wishes: Wishes) -> AsyncIterator[tuple[Room, Plan | None]]:
    """Gives the room and, if it carries on an earlier lesson, that lesson's plan as it was."""
    async with AsyncExitStack() as closing:
        try:
            room, earlier = _set_up(choice, wishes, closing)
        except OSError as error:
            advice = "Choose another file with --hand-ins."
            where = str(error.filename).removesuffix(".room")
            raise CannotServe(
                f"Cannot save hand-ins in {where}: {error.strerror}. {advice}"
            ) from None
        serve_class(room)
        serve_teacher(room)
        room.on_new_lesson.append(lambda: serve_class(room))
        retries = PeriodicCallback(room.retry_hand_ins, _RETRY_MS)
        retries.start()
        try:
            yield room, earlier
        finally:
            retries.stop()
            room.end_lesson(_GOING_AWAY)


def _set_up(choice: Choice, wishes: Wishes, closing: AsyncExitStack) -> tuple[Room, Plan | None]:
    """No file is made or changed until both ports are ours."""
    named = wishes.hand_ins.expanduser().resolve() if wishes.hand_ins else None
    _check_writable(named.parent if named else Path.cwd())
    last: Lesson | None = earlier_lesson(choice.command(), named)
    if last:
        closing.callback(last.store.close)
    earlier = last.plan if last and not wishes.new else None
    class_site = Site(listen(wishes.address, wishes.port, earlier.class_port if earlier else 0))
    closing.push_async_callback(class_site.close)
    teacher_site = Site(listen(LOOPBACK, 0, earlier.teacher_port if earlier else 0))
    closing.push_async_callback(teacher_site.close)

    if last and earlier:
        lesson = last
    else:
        lesson = new_lesson(choice.command(), choice.with_a_deal().query(), named, wishes.new)
        if last:
            last.change_plan(last.plan._replace(replaced=True))
            last.store.close()
    return Room(lesson, choice, wishes.places, (class_site, teacher_site)), earlier


def _check_writable(folder: Path) -> None:
    """Better now than when the first student hands in."""
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from None
