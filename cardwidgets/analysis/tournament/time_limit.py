"""Stopping a player that never returns, with no thread and no process.

An alarm signal costs nothing, but only the main thread on Unix has one. Anywhere else, a trace
function reads the clock at each line of the player.
"""

import dis
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import inf
from time import monotonic
from types import CodeType, FrameType
from typing import Any

_TICK = 0.05


class OutOfTime(BaseException):
    """Not an Exception, so that a player's `except Exception` lets it through."""

    def __init__(self, limit: "TimeLimit") -> None:
        super().__init__()
        self.limit = limit

    def __del__(self) -> None:
        # If a bare `except:` swallowed this, raise another at the player's next line.
        self.limit.trace_from(sys._getframe().f_back)


class TimeLimit:
    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds or inf
        self.deadline = inf
        self.traces = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        """`call` is limited only inside this."""
        alarm = self.seconds < inf and _alarm_is_free()
        self.traces = self.seconds < inf and not alarm
        if not alarm:
            yield
            return
        before = signal.signal(signal.SIGALRM, self._on_alarm)
        try:
            signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, before)

    def call(self, player: Callable[[Any], Any], view: Any) -> Any:
        """The player's move, or OutOfTime."""
        tracer = sys.gettrace()
        self.deadline = monotonic() + self.seconds
        try:
            if self.traces:
                sys.settrace(self._on_line)
            move = player(view)
            if monotonic() > self.deadline:  # it was somewhere that cannot be interrupted
                raise OutOfTime(self)
            return move
        finally:
            self.deadline = inf
            if sys.gettrace() is not tracer:
                sys.settrace(tracer)

    def trace_from(self, frame: FrameType | None) -> None:
        for late in self._late_frames(frame):
            late.f_trace = self._on_line
            sys.settrace(self._on_line)

    def _on_alarm(self, number: int, frame: FrameType | None) -> None:
        if self._late_frames(frame):
            raise OutOfTime(self)

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "call":
            if str(frame.f_globals.get("__name__")).startswith("cardwidgets."):
                return None  # our own code ends, and runs much faster untraced
            if _jumps_to_itself(frame.f_code):
                frame.f_trace = self._on_line  # Python 3.12 wants this first
                frame.f_trace_opcodes = True
        elif event in ("line", "opcode") and monotonic() > self.deadline:
            raise OutOfTime(self)
        return self._on_line

    def _late_frames(self, frame: FrameType | None) -> list[FrameType]:
        """The player's frames, if it is running and its time is up."""
        frames: list[FrameType] = []
        while frame and monotonic() > self.deadline:
            if frame.f_code is TimeLimit.call.__code__:
                return frames
            if frame.f_globals is globals():
                break
            frames.append(frame)
            frame = frame.f_back
        return []


@lru_cache(maxsize=1024)
def _jumps_to_itself(code: CodeType) -> bool:
    """`while True: pass` on one line compiles to that, and so never starts a new line."""
    steps = dis.get_instructions(code)
    return any("JUMP" in step.opname and step.argval == step.offset for step in steps)


def _alarm_is_free() -> bool:
    return (
        hasattr(signal, "setitimer")
        and sys.platform != "emscripten"
        and threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGALRM) is not None
        and not signal.getitimer(signal.ITIMER_REAL)[0]
    )
