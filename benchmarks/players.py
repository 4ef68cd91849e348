"""How well the computer players play.

    python benchmarks/players.py                    # about 40 minutes, nearly all of it for expert
    python benchmarks/players.py --expert-games 0   # about two minutes

Matatu is played against beginner, each deal from both seats. A draw counts half.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cardwidgets as cw

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.exact_tries import exact_tries  # type: ignore[import-not-found, unused-ignore]

FIRST_DEAL = 200_000_000  # training starts at 500,000,000
SHARP_GAMES = 20_000
TARGETS = {"sharp": {"c64": 64, "uganda": 63}, "expert": {"c64": 69, "uganda": 67}}

Row = tuple[str, str, str, str, bool]


class Timed:
    """A player, with the CPU time of each of its moves and of each slice of thought."""

    def __init__(self, name: str) -> None:
        self.player = cw.bot(name)
        self.moves: list[float] = []
        self.slices: list[float] = []

    def __call__(self, view: Any) -> Any:
        start = last = time.process_time()
        for advice in self.player.think(view):
            now = time.process_time()
            self.slices.append(now - last)
            last = now
            if advice:
                self.moves.append(now - start)
                return advice[0]


def deal_score(player: Any, opponent: Any, rules: str, deal: int) -> float:
    total = 0.0
    for seat in (0, 1):
        game = cw.Matatu(deal=deal, rules=rules)
        while not game.over:
            game.play((player if game.turn == seat else opponent)(game.view()))
        total += 0.5 if game.winner is None else game.winner == seat
    return 50 * total


def scores(player: Any, rules: str, games: int) -> list[float]:
    """One percentage for each deal: its two games are not independent."""
    beginner = cw.bot("beginner")
    return [deal_score(player, beginner, rules, FIRST_DEAL + n) for n in range(games // 2)]


def interval(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.1f} ± {margin:.1f}"


def matatu_rows(rules: str, expert_games: int) -> Iterator[Row]:
    sharp = scores(cw.bot("sharp"), rules, max(SHARP_GAMES, expert_games))
    random = scores(cw.bot("random"), rules, 2000)
    target = TARGETS["sharp"][rules]
    name = f"sharp, {rules}, {2 * len(sharp):,} games, %"
    met = statistics.mean(sharp) >= target
    yield name, interval(sharp), f"random {interval(random)}", f"{target}", met
    if not expert_games:
        return

    player = Timed("expert")
    expert, target = scores(player, rules, expert_games), TARGETS["expert"][rules]
    name = f"expert, {rules}, {2 * len(expert):,} games, %"
    met = statistics.mean(expert) >= target and expert_games >= 1000
    baseline = f"sharp {interval(sharp[: len(expert)])} on the same deals"
    yield name, interval(expert), baseline, f"{target}", met

    quick = Timed("sharp")
    scores(quick, rules, 200)
    mean, baseline = statistics.mean(player.moves), f"sharp {statistics.mean(quick.moves):.5f}"
    yield f"expert, {rules}, mean s a move", f"{mean:.3f}", baseline, "0.5", mean <= 0.5
    slow, whole = (statistics.quantiles(s, n=1000)[-1] for s in (player.slices, player.moves))
    name = f"expert, {rules}, s a slice, 99.9th percentile"
    yield name, f"{slow:.3f}", f"a whole move {whole:.3f}", "0.1", slow <= 0.1


def memory_rows() -> Iterator[Row]:
    for deck in ("standard", "shapes"):
        for level in (1, 2, 3):
            game = cw.CardMatch(deck=deck, level=level)
            tries, par = exact_tries(cw.bot("perfect"), game), cw.par(game)
            name = f"perfect, {deck} level {level}, exact mean tries"
            yield name, f"{tries:.4f}", f"par {par:.4f}", "par + 0.15", tries <= par + 0.15


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the computer players.")
    parser.add_argument("--expert-games", type=int, default=1000, help="for each set of rules")
    games = parser.parse_args().expert_games
    if games < 0 or 0 < games < 4:
        parser.error("--expert-games must be 0, or 4 or more")
    print("| Measure | Figure | Baseline | Target | Met? |\n|---|---|---|---|---|")
    for rows in memory_rows(), matatu_rows("c64", games), matatu_rows("uganda", games):
        for *cells, met in rows:
            print("| " + " | ".join([*cells, "yes" if met else "no"]) + " |", flush=True)


if __name__ == "__main__":
    main()
