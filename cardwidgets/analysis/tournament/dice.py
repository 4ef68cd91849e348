"""Making a player that uses the `random` module repeat itself, wherever it runs."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import RLock, get_ident
from typing import Any

_GENERATOR: Any = random.seed.__self__  # type: ignore[attr-defined]
_SPARE = random.Random()
# Threads that play take turns. They could not run Python faster anyway.
_lock = RLock()
_borrower: int | None = None


def shared_generator(library: str) -> Any:
    """The hidden object behind the functions of "random" or "numpy"."""
    return _GENERATOR if library == "random" else __import__("numpy.random").random.mtrand._rand


def libraries() -> list[str]:
    return [name for name in ("random", "numpy") if name in sys.modules]


@contextmanager
def borrowed_dice() -> Iterator[Callable[[int], None]]:
    """Gives a function that seeds the shared generators, and puts them back afterwards."""
    generators = [shared_generator(name) for name in libraries()]

    def seed(number: int) -> None:
        for generator in generators:
            generator.seed(number)

    with _lock, _other_threads_diverted(), ExitStack() as afterwards:
        afterwards.callback(_GENERATOR.setstate, _GENERATOR.getstate())
        for generator in generators[1:]:
            afterwards.callback(generator.set_state, generator.get_state(legacy=False))
        yield seed


@contextmanager
def _other_threads_diverted() -> Iterator[None]:
    """A Dask worker's own threads call `random` too, and would take the player's numbers."""
    global _borrower
    before = _borrower, {name: getattr(random, name) for name in _DIVERTED}
    try:
        _borrower = get_ident()
        vars(random).update(_DIVERTED)
        yield
    finally:
        _borrower = before[0]
        vars(random).update(before[1])


def _diverted(name: str) -> Callable[..., Any]:
    def call(*arguments: Any, **options: Any) -> Any:
        generator = _GENERATOR if _borrower in (None, get_ident()) else _SPARE
        return getattr(generator, name)(*arguments, **options)

    return call


_DIVERTED = {
    name: _diverted(name)
    for name, function in vars(random).items()
    if getattr(function, "__self__", None) is _GENERATOR
}
