"""A Pico's heap. The program fills most of it, so the rest must not be cut to pieces.

MicroPython never moves an object. If garbage spread over all the free heap, so would the things
that are made among it, and no gap would be left for a long list.
"""

import gc
import sys

# main.py imports this first, when a Pico has 239,000 bytes free and a Pico W 199,000.
SHORT = gc.mem_free() < 215_000  # type: ignore[attr-defined]

_most_garbage = 16_000


def collect_early() -> None:
    gc.threshold(_most_garbage)  # type: ignore[attr-defined]


def collect_late() -> None:
    """For painting, which makes nothing that lasts, and would be seen to stumble."""
    gc.threshold(-1)  # type: ignore[attr-defined]


def tidy(often: bool = False) -> int:
    """Collect the garbage now, so that the next press need not. Returns the bytes free.

    Collecting `often` is slower, but it keeps what lasts close together.
    """
    global _most_garbage
    gc.collect()
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    _most_garbage = 3000 if often else min(free // 2, 25_000)
    collect_early()
    return free


def put_away(part: str, but: str = "-") -> None:
    """Free the modules whose names have `part`, and not `but`. An import brings one back."""
    names = [name for name in sys.modules if part in name and but not in name]
    for name in sorted(names, reverse=True):  # a package goes after its modules
        package, _, module = name.rpartition(".")
        delattr(sys.modules[package], module)
        del sys.modules[name]
