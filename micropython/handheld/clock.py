"""Time, on a millisecond clock that wraps round every twelve days."""

from time import ticks_add, ticks_diff, ticks_ms  # type: ignore[attr-defined]


def now() -> int:
    return int(ticks_ms())


def since(moment: int) -> int:
    return int(ticks_diff(ticks_ms(), moment))


class Alarm:
    def __init__(self) -> None:
        self._at: int | None = None

    @property
    def is_set(self) -> bool:
        return self._at is not None

    def set(self, ms: "int | None") -> None:
        """Ring in so many milliseconds, or never."""
        self._at = None if ms is None else ticks_add(ticks_ms(), ms)

    def rings(self) -> bool:
        """True once, when the time has come."""
        if self._at is None or since(self._at) < 0:
            return False
        self._at = None
        return True
