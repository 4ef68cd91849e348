"""A kernel for each browser tab: how many there may be, and when one is closed."""

import asyncio
import math
import os
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field

from tornado.websocket import WebSocketHandler

from .renderer import Renderer


@dataclass(frozen=True)
class Limits:
    """The times are seconds since a tab was last heard from."""

    tabs: int = 40
    idle: float = math.inf  # for a tab that is still open
    gone: float = 10 * 60  # for one that is not; a locked phone looks the same
    gone_when_full: float = 60  # long enough for a reload on a slow network


@dataclass(eq=False)
class Tab:
    visitor: str
    query: str
    kernel_id: str
    page: asyncio.Task[str]
    sockets: set[WebSocketHandler] = field(default_factory=set)
    last_heard: float = 0

    def hear(self) -> None:
        self.last_heard = time.monotonic()

    def quiet_for(self) -> float:
        return time.monotonic() - self.last_heard if self.page.done() else 0

    def is_gone(self) -> bool:
        return self.page.done() and not self.sockets


class Tabs:
    def __init__(self, renderer: Renderer, limits: Limits) -> None:
        self._renderer, self._limits = renderer, limits
        self._tabs: list[Tab] = []
        # Kernels start a few at a time, so the first visitors need not wait for the last.
        self._turn_to_start = asyncio.Semaphore(os.cpu_count() or 1)

    def visitors(self) -> int:
        return len({tab.visitor for tab in self._tabs if not tab.is_gone()})

    def with_kernel(self, kernel_id: str) -> Tab | None:
        return next((tab for tab in self._tabs if tab.kernel_id == kernel_id), None)

    async def find(self, visitor: str, query: str) -> Tab | None:
        """The tab that is being reloaded, if its kernel is still there."""
        await self.close_finished()
        return next((t for t in self._tabs if (t.visitor, t.query) == (visitor, query)), None)

    async def open(self, visitor: str, query: str) -> Tab | None:
        """A new tab, or None if there is no room for one."""
        spare = None
        if len(self._tabs) >= self._limits.tabs and not (spare := self._spare_for(visitor)):
            return None
        kernel_id = str(uuid.uuid4())
        tab = Tab(visitor, query, kernel_id, asyncio.create_task(self._render(kernel_id, query)))
        tab.hear()
        tab.page.add_done_callback(lambda _: tab.hear())
        self._tabs.append(tab)
        if spare:
            await self._close(spare)
        return tab

    async def close_finished(self) -> None:
        """Close the tabs that have been quiet for too long, or whose kernel has died."""
        for tab in [tab for tab in self._tabs if tab.page.done()]:
            patience = self._limits.gone if tab.is_gone() else self._limits.idle
            broken = tab.page.exception() or not await self._renderer.is_running(tab.kernel_id)
            if broken or tab.quiet_for() > patience:
                await self._close(tab)

    async def close_all(self) -> None:
        await asyncio.gather(*map(self._close, list(self._tabs)))

    def _spare_for(self, visitor: str) -> Tab | None:
        """The tab that can best give up its place: an abandoned one, or somebody's second."""
        held = Counter(tab.visitor for tab in self._tabs)

        def can_go(tab: Tab) -> bool:
            if tab.is_gone() and tab.visitor == visitor:
                return True
            if tab.is_gone() and tab.quiet_for() > self._limits.gone_when_full:
                return True
            return held[tab.visitor] > 1 and not held[visitor]

        spare = filter(can_go, self._tabs)
        return max(spare, key=lambda tab: (tab.is_gone(), tab.quiet_for()), default=None)

    async def _render(self, kernel_id: str, query: str) -> str:
        async with self._turn_to_start:
            return await self._renderer.render(kernel_id, query)

    async def _close(self, tab: Tab) -> None:
        if tab not in self._tabs:
            return
        self._tabs.remove(tab)
        tab.page.cancel()
        await asyncio.wait([tab.page])
        for socket in list(tab.sockets):
            socket.close()
        await self._renderer.stop(tab.kernel_id)
