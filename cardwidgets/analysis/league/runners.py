"""Where a league's files run: each in a process of its own or, in a browser, all in this one."""

import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any

from ...engine.register import GAMES
from ..answers import Answer, too_slow
from ..dice import borrowed_dice
from ..time_limit import TimeLimit
from .files import NoPlayer, PlayerFile
from .script import Script, slow_to_load

if TYPE_CHECKING:
    from .process import Process

SECONDS_TO_LOAD = 10
MOST_PROCESSES = 64  # at once; a larger league starts and stops them as it goes
_SECONDS_BETWEEN_CHECKS = 0.05


def has_processes() -> bool:
    return sys.platform != "emscripten"


class Runner:
    """It runs the files for one game. After `close`, it loads them again if it is asked."""

    tables = 1  # how many games may be under way at once

    def __init__(self, game_name: str) -> None:
        self.game_name = game_name

    def load(self, file: PlayerFile) -> None:
        """Run the file, unless that has been done. It raises NoPlayer if there is none in it."""
        raise NotImplementedError

    def ask(self, file: PlayerFile, view: Any, seed: int, seconds: float) -> Callable[[], Answer]:
        """Give a view to a loaded file. Call the result to wait for its move."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def __reduce__(self) -> tuple[object, ...]:
        return runner_for, (self.game_name,)  # an executor's worker starts its own processes


def runner_for(game_name: str) -> Runner:
    return _InProcesses(game_name) if has_processes() else _InThisPython(game_name)


class _InProcesses(Runner):
    # The referee works at one table while a player thinks at the other. With more tables, slow
    # players would take each other's time.
    tables = min(2, os.cpu_count() or 1)

    def __init__(self, game_name: str) -> None:
        super().__init__(game_name)
        self._processes: dict[PlayerFile, Process] = {}  # the one used longest ago comes first
        self._closed: threading.Event | None = None  # it tells the watching thread to end
        box = GAMES.find(game_name)
        self._is_built_in = bool(box and box.rules().built_in)

    def load(self, file: PlayerFile) -> None:
        if file in self._processes:
            self._processes[file] = self._processes.pop(file)
            return
        from .process import Process  # a browser has no psutil

        own_game = None if self._is_built_in else GAMES.find(self.game_name)
        if len(self._processes) >= MOST_PROCESSES:
            self._stop(next(iter(self._processes)))
        if not self._closed:
            self._closed = threading.Event()
            threading.Thread(target=self._watch, args=[self._closed], daemon=True).start()
        process = self._processes[file] = Process(file.path)
        process.wait_until_ready()
        process.send((SECONDS_TO_LOAD, file, own_game, GAMES.decks), remember=False)
        answer = process.receive(SECONDS_TO_LOAD, slow_to_load(SECONDS_TO_LOAD))
        if answer.fault:
            self._stop(file)
            lines = re.findall(r", line (\d+), in ", answer.traceback)
            raise NoPlayer((f"Line {lines[-1]}: " if lines else "") + answer.fault)

    def ask(self, file: PlayerFile, view: Any, seed: int, seconds: float) -> Callable[[], Answer]:
        # What was sent earlier is remembered, so the view must hold nothing that the game changes.
        # That is only known of our own views, once they have a copy of the history.
        view.history = view.history
        self._processes[file].send((seconds, view, seed), remember=self._is_built_in)

        def wait() -> Answer:
            answer = self._processes[file].receive(seconds, too_slow(seconds))
            if answer.stopped:
                self._stop(file)
            return answer

        return wait

    def close(self) -> None:
        if self._closed:
            self._closed.set()
        self._closed = None
        for file in list(self._processes):
            self._stop(file)

    def _stop(self, file: PlayerFile) -> None:
        self._processes.pop(file).close()

    def _watch(self, closed: threading.Event) -> None:
        """Check the processes in play, and the others in turn: a player may leave a thread on."""
        for turn in count():
            if closed.wait(_SECONDS_BETWEEN_CHECKS):
                return
            if running := list(self._processes.copy().values()):
                for process in *running[-self.tables :], running[turn % len(running)]:
                    process.check()


class _InThisPython(Runner):
    def __init__(self, game_name: str) -> None:
        super().__init__(game_name)
        self._scripts: dict[PlayerFile, Script] = {}

    def load(self, file: PlayerFile) -> None:
        if file not in self._scripts:
            with borrowed_dice(), _limited(SECONDS_TO_LOAD) as limit:
                self._scripts[file] = Script(file, limit)

    def ask(self, file: PlayerFile, view: Any, seed: int, seconds: float) -> Callable[[], Answer]:
        with _limited(seconds) as limit:
            answer = self._scripts[file].answer(view, seed, limit)
        return lambda: answer

    def close(self) -> None:
        self._scripts.clear()


@contextmanager
def _limited(seconds: float) -> Iterator[TimeLimit]:
    """A time limit. Afterwards, Python goes back to the folder that it was working in."""
    limit, folder = TimeLimit(seconds), os.getcwd()
    try:
        with limit.watching():
            yield limit
    finally:
        os.chdir(folder)
