"""A room in a thread of its own, so that it serves the class while a notebook's cells run."""

import asyncio
import atexit
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from ..choice import Choice
from .opening import Wishes, open_room
from .room import Room
from .store import Plan

_Answer = TypeVar("_Answer")


class BackgroundRoom:
    """A process has only one open at a time: a new one closes the last.

    `earlier` is the plan of the lesson that it carries on, if any. `last_look` is called with the
    room just before it closes.
    """

    _latest: "BackgroundRoom | None" = None

    def __init__(
        self, choice: Choice, wishes: Wishes, last_look: Callable[[Room], object] = lambda _: None
    ) -> None:
        if BackgroundRoom._latest:
            BackgroundRoom._latest.close()
        logging.getLogger("tornado.general").addFilter(_is_serious)
        opened: Future[Plan | None] = Future()
        serving = self._serve(choice, wishes, opened, last_look)
        self._thread = threading.Thread(target=asyncio.run, args=[serving], daemon=True)
        self._closing: Future[None] = Future()
        BackgroundRoom._latest = self  # now, in case the wait below is interrupted
        atexit.register(self.close)
        self._thread.start()
        self.earlier = opened.result()

    @property
    def is_open(self) -> bool:
        return not self._closing.done()

    def ask(self, question: Callable[[Room], _Answer]) -> _Answer:
        """Only the room's own thread may touch the room."""

        async def answer() -> _Answer:
            return question(self._room)

        return asyncio.run_coroutine_threadsafe(answer(), self._loop).result()

    def close(self) -> None:
        if self.is_open:
            self._closing.set_result(None)
        self._thread.join()
        atexit.unregister(self.close)

    async def _serve(
        self,
        choice: Choice,
        wishes: Wishes,
        opened: "Future[Plan | None]",
        last_look: Callable[[Room], object],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        try:
            async with open_room(choice, wishes) as (self._room, earlier):
                opened.set_result(earlier)
                await asyncio.wrap_future(self._closing)
                last_look(self._room)
        except Exception as error:
            if opened.done():
                raise
            opened.set_exception(error)


def _is_serious(record: logging.LogRecord) -> bool:
    """Tornado's warnings, such as of a mistyped link, would turn up under some other cell."""
    return record.levelno >= logging.ERROR
