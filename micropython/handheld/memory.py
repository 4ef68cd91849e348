"""Keeping a Pico's heap in order. The program fills most of it, so the rest must stay usable."""

import gc
import sys

# main.py imports this first, when a Pico has 239,000 bytes free and a Pico W about 200,000.
SHORT = gc.mem_free() < 215_000  # type: ignore[attr-defined]

_WHILE_LOADING = 16_000  # bytes of garbage between collections
_GAPS = 250


class Loading:
    """Import within `with Loading():`, or the garbage of importing cuts the free heap to pieces."""

    def __enter__(self) -> None:
        gc.threshold(_WHILE_LOADING)  # type: ignore[attr-defined]

    def __exit__(self, *error: object) -> None:
        tidy()


def put_away(start: str) -> None:
    """Free the modules whose names start so, but not packages. An import brings one back."""
    for name in list(sys.modules):
        if name.startswith(start) and not hasattr(sys.modules[name], "__path__"):
            package, _, module = name.rpartition(".")
            delattr(sys.modules[package], module)
            names = sys.modules.pop(name).__dict__
            # Any four bytes that look like an address would keep the whole module, so empty it.
            # But a game's rules may live on in someone's subclass.
            if name.startswith("handheld."):
                names.clear()


def tidy() -> None:
    """Collect the garbage now, so that the next press need not.

    MicroPython looks for room from the first gap in its heap, however small that is, and takes
    fifty times as long as it does once such gaps are full. So fill them, with more garbage.
    """
    gc.collect()
    # Collect again before garbage reaches the far end, which so stays in one piece for big lists.
    gc.threshold(gc.mem_free() // 2)  # type: ignore[attr-defined]
    for number in range(_GAPS):
        _ = (number,)
