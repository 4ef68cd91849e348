"""Getting the deals played, here or on an executor. Either way they come back in order."""

import marshal
import os
import pickle
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from io import BytesIO
from types import CodeType
from typing import Any

import cloudpickle

from .dice import libraries, shared_generator
from .referee import Outcome, Referee

Rounds = Generator[list[Outcome], None, None]
Strikes = dict[str, int]
Batch = tuple[list[list[Outcome]], Strikes]

# Together these bound the memory, however long the tournament is.
_GAMES_IN_A_BATCH = 100
_BATCHES_UNDER_WAY = 256


def play_here(referee: Referee, deals: range, advance: Callable[[int], object]) -> Rounds:
    for deal in deals:
        yield referee.play_deal(deal, lambda: advance(1))


def play_on(
    executor: Executor, referee: Referee, deals: range, advance: Callable[[int], object]
) -> Rounds:
    packed, strikes = _pack(referee), referee.strikes
    # Pools know their size. A cluster may be of any, so it is fed ever faster.
    most = 3 * getattr(executor, "_max_workers", 0) or _BATCHES_UNDER_WAY
    size = max(1, min(len(deals) // max(most, 10), _GAMES_IN_A_BATCH // len(referee.seatings)))
    waiting: deque[Future[Batch]] = deque()
    width = fewest = min(os.cpu_count() or 1, most)
    sent = done = 0
    try:
        while done < len(deals):
            while sent < len(deals) and len(waiting) < width:
                batch = deals[sent : sent + size]
                waiting.append(executor.submit(_play_batch, packed, batch, strikes))
                sent += size
            rounds, after = waiting[0].result()
            waiting.popleft()
            for outcomes in rounds:
                yield outcomes
                advance(len(outcomes))
            done += len(rounds)
            width = min(2 * width, most)
            if after != strikes:  # later batches were sent with the old strikes, so send them again
                _cancel(waiting)
                strikes, sent, width = after, done, fewest
    finally:
        _cancel(waiting)


def _play_batch(packed: bytes, deals: range, strikes: Strikes) -> Batch:
    """Runs on a worker. It stops after any deal that changes the strikes."""
    referee: Referee = pickle.loads(packed)
    referee.strikes = dict(strikes)
    rounds = []
    for deal in deals:
        rounds.append(referee.play_deal(deal))
        if referee.strikes != strikes:
            break
    return rounds, referee.strikes


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Plain pickle sends only a function's name, and a worker has never seen the notebook."""

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, CodeType):  # cloudpickle drops the file name that tracebacks need
            return marshal.loads, (marshal.dumps(thing),)
        for library in libraries():  # after `from random import choice`, a copy would go unseeded
            if thing is shared_generator(library):
                return shared_generator, (library,)
        return super().reducer_override(thing)


def _pack(referee: Referee) -> bytes:
    for name, player in referee.players.items():
        try:
            cloudpickle.dumps(player)
        except Exception as error:
            raise TypeError(
                f"The player {name!r} cannot be sent to an executor: {error}. "
                "Keep files, locks and widgets out of it, or leave out executor=."
            ) from error
    packed = BytesIO()
    _Packer(packed).dump(referee)
    return packed.getvalue()


def _cancel(waiting: deque[Future[Batch]]) -> None:
    while waiting:
        waiting.pop().cancel()
