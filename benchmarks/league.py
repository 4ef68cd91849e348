"""A class's league, each file in its own process, against the same players as plain functions."""

import argparse
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

import cardwidgets as cw

TARGET = 90  # seconds, for the first of these
SIZES = [(30, 20), (30, 200), (300, 2)]  # files, and games for each pair
PLAYER = """
def player(view):
    def worth(move):
        suited = sum(card.suit == move.suit for card in view.hand)
        return move.points + {number} / 10 * suited if move.rank else -100

    return max(view.moves, key=worth)
"""


def cpu_seconds() -> float:
    """Of this process, and of all the processes that it has started and ended."""
    return float(sum(psutil.Process().cpu_times()[:4]))


def note_memory(peaks: list[float], done: threading.Event) -> None:
    """Each sample counts what the processes do not share with each other, in MB."""
    ours = psutil.Process()
    while not done.wait(3):
        with suppress(psutil.Error):
            peaks.append(sum(p.memory_full_info().uss for p in [ours, *ours.children()]) / 1e6)


def as_function(source: str) -> Any:
    names: dict[str, Any] = {}
    exec(source, names)
    return names["player"]


def row(files: int, games: int) -> None:
    sources = {f"Student {n:03}": PLAYER.format(number=n) for n in range(1, files + 1)}
    peaks, done = [0.0], threading.Event()
    with tempfile.TemporaryDirectory() as folder:
        for name, source in sources.items():
            Path(folder, f"{name}.py").write_text(source)
        threading.Thread(target=note_memory, args=(peaks, done), daemon=True).start()
        start, cpu = time.perf_counter(), cpu_seconds()
        league = cw.tournament(cw.Matatu, folder, games, progress=False)
        seconds, cpu = time.perf_counter() - start, cpu_seconds() - cpu
        done.set()

    functions = {name: as_function(source) for name, source in sources.items()}
    plain_cpu = cpu_seconds()
    plain = cw.tournament(cw.Matatu, functions, games, progress=False)
    plain_cpu = cpu_seconds() - plain_cpu
    assert league == plain and not league.forfeits
    met = f"{TARGET} s | {'yes' if seconds <= TARGET else 'no'}"
    print(
        f"| {files} | {games} | {seconds:.0f} s | {cpu:.0f} s | {plain_cpu:.0f} s "
        f"| {max(peaks):.0f} MB | {met if (files, games) == SIZES[0] else '– | –'} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, metavar=("FILES", "GAMES"))
    size = parser.parse_args().size
    print("| Files | `games` | Time | CPU time | As plain functions | Memory | Target | Met? |")
    print("|---|---|---|---|---|---|---|---|")
    for files, games in [size] if size else SIZES:
        row(files, games)


if __name__ == "__main__":
    main()
