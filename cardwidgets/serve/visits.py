"""A visit is what one browser is looking at. It outlives the socket, so a reload loses nothing."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from cardwidgets.analysis.time_limit import OutOfTime, TimeLimit
from cardwidgets.screen.served import SocketSurface

# Why a socket was closed. pages/table.js has the words for each.
ELSEWHERE, FULL, UNKNOWN, NOT_SAVED, BROKEN, LESSON_OVER = range(4000, 4006)

KEPT_SECONDS = 30 * 60  # after its socket has closed
RELOAD_SECONDS = 60  # how long a closed page holds its place when every place is taken
IDLE_SECONDS = 30 * 60  # and how long an untouched one does


class Visit(SocketSurface):
    """`seconds_allowed` stops someone's own game if it never returns."""

    def __init__(self, query: str, seconds_allowed: float | None = None) -> None:
        super().__init__(self.write)
        self.query = query
        self.socket: WebSocketHandler | None = None
        self.sending: asyncio.Future[None] | None = None  # done once the browser has taken it all
        self.last_heard = time.monotonic()
        self.ended = 0  # or else the reason why
        self._limit = TimeLimit(seconds_allowed)

    def act(self, action: Callable[[], object]) -> None:
        """Open a screen, or change one, and show the result."""

        def act_and_show() -> None:
            with self.acting():
                action()

        self.run(act_and_show)

    def write(self, text: str) -> None:
        """Everything that the browser is told goes through here."""
        if self.socket:
            with suppress(WebSocketClosedError):
                self.sending = self.socket.write_message(text)
                self.sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def attach(self, socket: WebSocketHandler) -> None:
        if self.socket:
            self.socket.close(ELSEWHERE)
        self.socket, self.last_heard = socket, time.monotonic()

    def detach(self, socket: WebSocketHandler) -> None:
        if socket is self.socket:
            self.socket, self.last_heard = None, time.monotonic()

    def receive(self, text: str | bytes) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        if isinstance(message, dict):
            if "ping" not in message:
                self.last_heard = time.monotonic()
            self.run(lambda: self.hear(message))

    def call_later(self, ms: float, action: Callable[[], object]) -> Any:
        return super().call_later(ms, lambda: self.run(action))

    def run(self, action: Callable[[], object]) -> None:
        """The screen deals with ordinary errors. These two would stop every table."""
        if self.ended:
            return
        try:
            with self._limit.watching():
                self._limit.call(lambda _: action(), None)
        except (OutOfTime, SystemExit):
            logging.getLogger("cardwidgets").exception("A game did not return, and was stopped.")
            self.end(BROKEN)

    def end(self, reason: int) -> None:
        if self.socket:
            self.socket.close(reason)
        self.socket, self.ended = None, reason
        self.close()

    def quiet_for(self) -> float:
        return time.monotonic() - self.last_heard


class Visits:
    """The visits to a site, by whose they are. There are never more than `places`."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._visits: dict[str, Visit] = {}

    def get(self, whose: str) -> Visit | None:
        visit = self._visits.get(whose)
        return visit if visit and not visit.ended else None

    def present(self) -> dict[str, Visit]:
        return {whose: visit for whose, visit in self._visits.items() if visit.socket}

    def find(self, whose: str, query: str, make: Callable[[], Visit]) -> Visit | None:
        """Their visit to this link, which is made if need be. None if there is no place for it."""
        visit = self.get(whose)
        if visit and visit.query == query:
            return visit
        if visit:
            visit.end(ELSEWHERE)
        self._make_space()
        if len(self._visits) >= self._places:
            return None
        self._visits[whose] = make()
        return self._visits[whose]

    def end_all(self, reason: int) -> None:
        for visit in self._visits.values():
            visit.end(reason)

    def _make_space(self) -> None:
        """Forget what was left long ago. If that is not enough, one unused place is taken back."""
        for visit in self._visits.values():
            if not visit.socket and visit.quiet_for() > KEPT_SECONDS:
                visit.end(FULL)
        live = [visit for visit in self._visits.values() if not visit.ended]
        spare = [v for v in live if v.quiet_for() > (IDLE_SECONDS if v.socket else RELOAD_SECONDS)]
        if spare and len(live) >= self._places:
            max(spare, key=lambda visit: (not visit.socket, visit.quiet_for())).end(FULL)
        self._visits = {whose: visit for whose, visit in self._visits.items() if not visit.ended}
