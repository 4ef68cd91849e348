"""Time, in milliseconds since the program started."""

from time import ticks_diff, ticks_ms  # type: ignore[attr-defined]

_now: int = 0
_ticks = ticks_ms()


def now() -> int:
    """It only goes forward, where the Pico's own clock starts again every twelve days."""
    global _now, _ticks
    ticks = ticks_ms()
    _now += ticks_diff(ticks, _ticks)
    _ticks = ticks
    return _now


def since(moment: int) -> int:
    return now() - moment


class Alarm:
    def __init__(self) -> None:
        self._at: int | None = None

    @property
    def is_set(self) -> bool:
        return self._at is not None

    def set(self, ms: "int | None") -> None:
        """Ring in so many milliseconds, or never."""
        self._at = None if ms is None else now() + ms

    def rings(self) -> bool:
        """True once, when the time has come."""
        if self._at is None or now() < self._at:
            return False
        self._at = None
        return True
