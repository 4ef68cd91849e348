"""Random presses against the handheld, and damaged saves against its parser. A fault raises.

python benchmarks/handheld_stress.py [--events 100000] [--minutes 3] [--seed 1]
"""

import argparse
import itertools
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support import handheld_stress, handheld_user  # type: ignore[import-not-found, unused-ignore]

from cardwidgets.games import BUILT_IN

BETWEEN_POWER_CUTS = 500


def mash(events: int, seed: int) -> Counter[str]:
    """Each board plays each game in turn, with one power cut on the way."""
    pages = Counter[str]()
    sittings = itertools.cycle(itertools.product(handheld_user.BOARDS.values(), BUILT_IN))
    while pages.total() < events:
        board, game = next(sittings)
        user = handheld_user.User(board)
        user.start(game.name, seed + pages.total())
        pages += handheld_stress.mash(user, BETWEEN_POWER_CUTS, seed + pages.total())
        user = handheld_user.User(board, user.device.disk)
        if "Damaged" in user.text:
            raise AssertionError(f"A save did not open: {user.device.disk.files}")
        pages += handheld_stress.mash(user, BETWEEN_POWER_CUTS, seed + pages.total())
    return pages


def fuzz(minutes: float, seed: int) -> Counter[str]:
    verdicts, end = Counter[str](), time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        verdicts += handheld_stress.fuzz(5000, seed + verdicts.total())
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--seed", type=int, default=1)
    wanted = parser.parse_known_args()[0]
    pages, verdicts = mash(wanted.events, wanted.seed), fuzz(wanted.minutes, wanted.seed)
    print("| Measure | Figure | Target | Met? |\n|---|---|---|---|")
    for measure, counts, target in (
        (f"{pages.total():,} random presses and waits", pages, "no error, no stale pixel"),
        (f"{verdicts.total() // 2:,} damaged saves", verdicts, "opened or refused"),
    ):
        figure = ", ".join(f"{name} {count:,}" for name, count in counts.most_common())
        print(f"| {measure} | {figure} | {target} | yes |")


if __name__ == "__main__":
    main()
