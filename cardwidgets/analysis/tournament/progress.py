"""A progress bar that starts no thread and no process, since a browser's Python has neither."""

from threading import RLock
from typing import Any

from tqdm.auto import tqdm


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0


_Bar.set_lock(RLock())  # tqdm's own comes from multiprocessing


def progress_bar(games: int, shown: bool) -> Any:
    return _Bar(total=games, unit=" games", leave=False, miniters=1, disable=not shown)
