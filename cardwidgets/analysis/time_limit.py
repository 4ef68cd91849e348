"""A time limit for code that runs in the caller's own Python, with no thread and no process.

An alarm signal costs nothing, but only the main thread on Unix has one. Anywhere else, a trace
function reads the clock at each line. Code that catches every error can get past either, so a
student's file runs in a process that can be stopped: see league/.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic
from types import FrameType
from typing import Any

_TICK = 0.05  # seconds


class OutOfTime(BaseException):
    """Not an Exception, so that a player's `except Exception` lets it through."""


class TimeLimit:
    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds or inf
        self._deadline = inf
        self._traces = False
        self._lines_met: set[tuple[str, int]] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """`call` is limited only inside this."""
        alarm = self.seconds < inf and _alarm_is_free()
        self._traces = self.seconds < inf and not alarm
        if not alarm:
            yield
            return
        before = signal.signal(signal.SIGALRM, self._check_clock)
        try:
            signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, before)

    def call(self, function: Callable[[Any], Any], argument: Any) -> Any:
        """Return `function(argument)`, or raise OutOfTime."""
        tracer = sys.gettrace()
        try:
            self._deadline = monotonic() + self.seconds
            if self._traces:
                self._lines_met.clear()
                sys.settrace(self._trace)
            result = function(argument)
            self._check_clock()  # it may have been somewhere that cannot be interrupted
            return result
        finally:
            self._deadline = inf
            if self._traces:
                sys.settrace(tracer)

    def _check_clock(self, *_: object) -> None:
        if monotonic() > self._deadline:
            raise OutOfTime

    def _trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "call" and str(frame.f_globals.get("__name__")).startswith("cardwidgets."):
            return None  # our own code ends, and runs much faster untraced
        if event == "line" and sys.version_info < (3, 12):
            # There, `while True: pass` never starts another line. So trace each step of a new line.
            line = frame.f_code.co_filename, frame.f_lineno
            frame.f_trace_opcodes = line not in self._lines_met
            self._lines_met.add(line)
        if monotonic() > self._deadline:
            raise OutOfTime
        return self._trace


def _alarm_is_free() -> bool:
    return (
        hasattr(signal, "setitimer")
        and sys.platform != "emscripten"
        and threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGALRM) is not None
        and not signal.getitimer(signal.ITIMER_REAL)[0]
    )
