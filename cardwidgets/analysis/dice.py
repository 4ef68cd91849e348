"""Making a player that uses `random` or `numpy.random` repeat itself, wherever it runs."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import RLock
from typing import Any

_GENERATOR: Any = random.seed.__self__  # type: ignore[attr-defined]
# Threads that play take turns. They could not run Python faster anyway.
_lock = RLock()


def shared_generator(library: str) -> Any:
    """The hidden object behind the functions of "random" or "numpy"."""
    return _GENERATOR if library == "random" else __import__("numpy.random").random.mtrand._rand


def libraries() -> list[str]:
    return [name for name in ("random", "numpy") if name in sys.modules]


def seed_dice(number: int) -> None:
    for name in libraries():
        shared_generator(name).seed(number)


@contextmanager
def borrowed_dice() -> Iterator[None]:
    """Afterwards, the shared generators are put back as they were."""
    with _lock, ExitStack() as afterwards:
        afterwards.callback(_GENERATOR.setstate, _GENERATOR.getstate())
        if "numpy" in libraries():
            generator = shared_generator("numpy")
            afterwards.callback(generator.set_state, generator.get_state(legacy=False))
        yield
