"""Sharing one process between all who think: the coach and the slower computer players.

They work in short slices. If each had a timer of its own, a press would wait for a slice from
every one of them. In this queue it waits for one, however many are thinking.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from weakref import WeakKeyDictionary

_REST_S = 0.001  # between slices, in which the loop reads and writes its sockets


class Turn:
    """A slice that is waiting in the queue."""

    def __init__(self, work: Callable[[], None]) -> None:
        self.work: Callable[[], None] | None = work

    def cancel(self) -> None:
        self.work = None


_QUEUES: WeakKeyDictionary[asyncio.AbstractEventLoop, deque[Turn]] = WeakKeyDictionary()


def queue_up(work: Callable[[], None]) -> Turn:
    loop = asyncio.get_running_loop()
    queue = _QUEUES.setdefault(loop, deque())
    if not queue:
        loop.call_later(_REST_S, _take_turn, queue)
    queue.append(Turn(work))
    return queue[-1]


def _take_turn(queue: deque[Turn]) -> None:
    """A turn stays in the queue while it runs, so that `queue_up` starts no second timer."""
    try:
        if work := queue[0].work:
            work()
    finally:
        queue.popleft()
        if queue:
            asyncio.get_running_loop().call_later(_REST_S, _take_turn, queue)
