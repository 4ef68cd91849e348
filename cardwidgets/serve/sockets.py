"""The WebSocket between a page and its visit. Tornado refuses one from another site's page."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from .server import LONGEST_QUERY
from .visits import FULL, Visit, Visits

MESSAGES_A_SECOND = 40  # a key that is held down sends about 30
SHARE_OF_TIME = 0.1
BURST_SECONDS = 4


class Allowance:
    """How much of the server one visitor may use. Past it they wait, and nothing is dropped."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    def spend(self, work_seconds: float) -> None:
        cost = max(work_seconds / SHARE_OF_TIME, 1 / MESSAGES_A_SECOND)
        self._paid_until = max(self._paid_until, time.monotonic()) + cost

    async def wait(self) -> None:
        """Even with no debt, other visitors get a turn between two messages."""
        await asyncio.sleep(0)
        while (debt := self._paid_until - time.monotonic() - BURST_SECONDS) > 0:
            await asyncio.sleep(debt)


class VisitSocket(WebSocketHandler):
    """A subclass says whose visit it is. The page's own query is the socket's."""

    _visit: Visit | None = None

    def find_visit(self) -> Visit | None:
        raise NotImplementedError

    def allowance(self) -> Allowance | None:
        """None for no limit, as on the teacher's own computer."""
        return None

    def prepare(self) -> None:
        if len(self.request.query) > LONGEST_QUERY:
            raise HTTPError(414)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    async def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        await self._in_turn(self._attach)

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no further message from this browser until this returns."""
        if (visit := self._visit) and visit.socket is self:
            await self._in_turn(lambda: visit.receive(message) if visit.socket is self else None)
            if visit.sending and visit.socket is self:
                with suppress(WebSocketClosedError):
                    await visit.sending  # so that pictures cannot pile up for one that never reads

    def on_close(self) -> None:
        if self._visit:
            self._visit.detach(self)

    def _attach(self) -> None:
        if not self.ws_connection:
            return
        self._visit = self.find_visit()
        if self._visit and not self._visit.ended:
            self._visit.attach(self)
        else:
            self.close(self._visit.ended if self._visit else FULL)

    async def _in_turn(self, work: Callable[[], object]) -> None:
        if allowance := self.allowance():
            await allowance.wait()
        started = time.thread_time()
        work()
        if allowance:
            allowance.spend(time.thread_time() - started)


class TabSocket(VisitSocket):
    """On this computer, each tab has a visit of its own. The page makes up its tab's name."""

    def initialize(self, visits: Visits, make: Callable[[str], Visit]) -> None:
        self._visits, self._make = visits, make

    def find_visit(self) -> Visit | None:
        query = self.request.query
        return self._visits.find(self.path_args[0], query, lambda: self._make(query))
