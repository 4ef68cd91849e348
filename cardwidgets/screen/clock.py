"""The time that a screen gives to its chair."""

from time import monotonic


def now() -> float:
    """In ms, on a clock that only goes forward."""
    return monotonic() * 1000
