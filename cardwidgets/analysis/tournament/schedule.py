"""Getting the deals played, here or on an executor. Either way they come back in order."""

import marshal
import os
import pickle
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from functools import partial
from io import BytesIO
from types import CodeType
from typing import Any

import cloudpickle

from ...engine.register import GAMES, Box
from ..dice import libraries, shared_generator
from .apart import call_apart
from .referee import Outcome, Referee

Rounds = Generator[list[Outcome], None, None]
Strikes = dict[str, int]
Batch = tuple[list[list[Outcome]], Strikes]

# Together these bound the memory, however long the tournament is.
_GAMES_IN_A_BATCH = 100
_GAMES_IN_A_LEAGUES_BATCH = 2000  # each batch has to start the files' processes
_BATCHES_UNDER_WAY = 256


class WorkerLost(Exception):
    """The executor failed. Its own error is the cause."""


class RulesFailed(Exception):
    """It carries an error in a game's own code from a worker. A player's are forfeits."""


def play_here(referee: Referee, deals: range, advance: Callable[[int], object]) -> Rounds:
    for deal in deals:
        yield referee.play_deal(deal, lambda: advance(1))


def play_on(
    executor: Executor, referee: Referee, deals: range, advance: Callable[[int], object]
) -> Rounds:
    packed, strikes = _pack(referee), referee.strikes
    # Pools know their size. A cluster may be of any, so it is fed ever faster.
    most = 3 * getattr(executor, "_max_workers", 0) or _BATCHES_UNDER_WAY
    games = _GAMES_IN_A_LEAGUES_BATCH if referee.files else _GAMES_IN_A_BATCH
    play = _play_batch if hasattr(executor, "_max_workers") else partial(call_apart, _play_batch)
    size = max(1, min(len(deals) // max(most, 10), games // referee.games_a_deal))
    waiting: deque[Future[Batch]] = deque()
    width = fewest = min(os.cpu_count() or 1, most)
    sent = done = 0
    try:
        while done < len(deals):
            try:
                while sent < len(deals) and len(waiting) < width:
                    batch = deals[sent : sent + size]
                    waiting.append(executor.submit(play, packed, batch, strikes))
                    sent += size
                rounds, after = waiting[0].result()
            except RulesFailed as failure:
                raise failure.args[0] from failure
            except Exception as error:
                if done or isinstance(error, BrokenExecutor):
                    raise WorkerLost from error
                raise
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
    box: Box | None
    referee: Referee
    box, referee = pickle.loads(packed)
    known = box and GAMES.find(box.name)
    if box and not (known and known.rules() is box.rules()):
        GAMES.add(box)  # someone's own game, which this process has not met
    referee.strikes = dict(strikes)
    referee.runner.tables = 1  # the other workers have the other cores
    rounds = []
    with closing(referee.runner):
        for deal in deals:
            try:
                rounds.append(referee.play_deal(deal))
            except Exception as error:
                raise RulesFailed(error) from error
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
    _Packer(packed).dump((GAMES.find(referee.game_name), referee))
    return packed.getvalue()


def _cancel(waiting: deque[Future[Batch]]) -> None:
    while waiting:
        waiting.pop().cancel()
