"""How a tournament, and loading a record, grow at ten times the usual size."""

import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import cardwidgets as cw

GAMES = 1000
MOVES = 150  # a person's game of Card Match
IN_STEP = 12  # ten times, and a fifth more for noise
FLAT = 1.5


def high_first(view: Any) -> Any:
    return max(view.moves, key=lambda move: move.points)


def play(games: int, **options: Any) -> object:
    return cw.tournament(cw.Matatu, [high_first, "beginner"], games, progress=False, **options)


def record_of(moves: int) -> str:
    """Misses, and then every pair."""
    game = cw.CardMatch(deal=42, deck="shapes")
    order = sorted(range(1, 49), key=lambda position: game.cards[position - 1])
    game.replay([order[0], order[-1]] * ((moves - 48) // 2) + order)
    return game.record()


def milliseconds(job: Callable[[], object], repeats: int) -> float:
    """The least CPU time of a few runs."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def peak_kilobytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def row(measure: str, unit: str, figure: Callable[[int], float], most: float | None) -> None:
    usual, large = figure(1), figure(10)
    target, met = (f"at most {most}×", "yes" if large <= most * usual else "no") if most else "––"
    digits = int(usual < 10)
    cells = f"{large:,.{digits}f} {unit}, {large / usual:.1f}×", f"{usual:,.{digits}f} {unit}"
    print(f"| {measure} | {' | '.join(cells)} | {target} | {met} |", flush=True)


def main() -> None:
    def memory(scale: int, **options: Any) -> float:
        return peak_kilobytes(partial(play, scale * GAMES, **options))

    play(2)  # imports are not part of it
    print("| Measure | At ten times the size | At the usual size | Target | Met? |")
    print("|---|---|---|---|---|")
    title = f"Tournament of {GAMES:,} Matatu games"
    row(f"{title}, time", "ms", lambda n: milliseconds(partial(play, n * GAMES), 3), IN_STEP)
    row("The same, peak memory", "kB", memory, FLAT)
    row("The same, keeping every record", "kB", partial(memory, keep=None), None)
    with ProcessPoolExecutor(2) as pool:
        play(GAMES, executor=pool)
        row("The same on a pool, in the caller", "kB", partial(memory, executor=pool), FLAT)
    row(
        f"Loading a record of {MOVES} moves, time",
        "ms",
        lambda n: milliseconds(partial(cw.load, record_of(n * MOVES)), 50),
        IN_STEP,
    )


if __name__ == "__main__":
    main()
