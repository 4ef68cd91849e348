"""Sharing one process between all who think: the coach and the slower computer players.

They work in short slices. If each had a timer of its own, a press would wait for a slice from
every one of them. In this queue it waits for one, however many are thinking.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from weakref import WeakKeyDictionary

# A press takes several passes of the loop to get from its socket to its answer. With a slice
# between each two of them, it would wait for several slices.
_PASSES_BETWEEN_SLICES = 10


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
        loop.call_soon(_give_way, queue)
    queue.append(Turn(work))
    return queue[-1]


def _give_way(queue: deque[Turn], passes: int = _PASSES_BETWEEN_SLICES) -> None:
    if passes:
        asyncio.get_running_loop().call_soon(_give_way, queue, passes - 1)
    else:
        _take_turn(queue)


def _take_turn(queue: deque[Turn]) -> None:
    """A turn stays in the queue while it runs, so that `queue_up` does not start it twice."""
    try:
        if work := queue[0].work:
            work()
    finally:
        queue.popleft()
        if queue:
            _give_way(queue)
