"""How well the computer players play.

    python benchmarks/players.py                    # hours, nearly all of it for expert
    python benchmarks/players.py --expert-games 0   # a few minutes
    python benchmarks/players.py joker-4 --expert-games 400

Matatu is played against beginners, each deal from every seat. A share is of the decided games.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cardwidgets as cw
from cardwidgets.games.matatu.coach import MatatuCoach

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.exact_tries import exact_tries  # type: ignore[import-not-found, unused-ignore]

FIRST_DEAL = 200_000_000  # training starts at 500,000,000
SHARP_GAMES = 20_000


class Table(NamedTuple):
    rules: str
    players: int
    sharp_target: int
    expert_target: int


TABLES = {
    "c64": Table("c64", 2, 64, 69),
    "uganda": Table("uganda", 2, 63, 67),
    "joker-2": Table("joker", 2, 64, 67),
    "joker-4": Table("joker", 4, 25, 39),  # sharp need only beat an even share
}
PARTS = ["memory", "coach", *TABLES]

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


def high_first(view: Any) -> Any:
    """A rule of thumb that training never met: shed the most points, but keep Aces."""
    return max(view.moves, key=lambda move: 1 if move.rank == "A" else move.points)


def shares(player: Any, other: Any, table: Table, games: int) -> list[float]:
    """A figure for each deal, since its games share their luck. The mean is the share, in %."""
    wins, decided = [], []
    for deal in range(FIRST_DEAL, FIRST_DEAL + games // table.players):
        winners = []
        for seat in range(table.players):
            game = cw.Matatu(deal, rules=table.rules, players=table.players)
            while not game.over:
                game.play((player if game.turn == seat else other)(game.view()))
            winners += [] if game.winner is None else [game.winner == seat]
        wins.append(sum(winners))
        decided.append(len(winners))
    share, usual = sum(wins) / sum(decided), statistics.mean(decided)
    return [100 * (share + (won - share * count) / usual) for won, count in zip(wins, decided)]


def interval(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.1f} ± {margin:.1f}"


def matatu_rows(title: str, expert_games: int) -> Iterator[Row]:
    table, beginner = TABLES[title], cw.bot("beginner")
    games = max(SHARP_GAMES, expert_games)
    sharp = shares(cw.bot("sharp"), beginner, table, games)
    baseline = f"high_first {interval(shares(high_first, beginner, table, 4000))}"
    met = statistics.mean(sharp) >= table.sharp_target
    yield (
        f"sharp, {title}, {games:,} games, %",
        interval(sharp),
        baseline,
        f"{table.sharp_target}",
        met,
    )
    stranger, even = shares(cw.bot("sharp"), high_first, table, 4000), 100 / table.players
    name = f"sharp against high_first, {title}, 4,000 games, %"
    yield (
        name,
        interval(stranger),
        f"even {even:.0f}",
        "above even",
        statistics.mean(stranger) > even,
    )
    if not expert_games:
        return

    player = Timed("expert")
    expert = shares(player, beginner, table, expert_games)
    name = f"expert, {title}, {table.players * len(expert):,} games, %"
    gain = [mine - theirs for mine, theirs in zip(expert, sharp)]
    baseline = f"{interval(gain)} above sharp on the same deals"
    met = statistics.mean(expert) >= table.expert_target and expert_games >= 1000
    yield name, interval(expert), baseline, f"{table.expert_target}", met

    quick = Timed("sharp")
    shares(quick, beginner, table, 200)
    mean, baseline = statistics.mean(player.moves), f"sharp {statistics.mean(quick.moves):.5f}"
    yield f"expert, {title}, mean s a move", f"{mean:.3f}", baseline, "0.5", mean <= 0.5
    slow, whole = (sorted(s)[len(s) * 999 // 1000] for s in (player.slices, player.moves))
    name = f"expert, {title}, s a slice, 99.9th percentile"
    yield name, f"{slow:.3f}", f"a whole move {whole:.3f}", "0.1", slow <= 0.1


def coach_rows() -> Iterator[Row]:
    def seconds(player: Any, moves: int) -> float:
        game = cw.Matatu(deal=3, rules="uganda")
        while len(game.history) < moves and not game.over:
            game.play(player(game.view()))
        start = time.process_time()
        MatatuCoach(game, 0, ["", ""]).think()
        return time.process_time() - start

    drawn_out, usual = seconds(lambda view: view.moves[-1], 76), seconds(cw.bot("beginner"), 1000)
    name = "coach, s for 76 draws and passes"
    yield name, f"{drawn_out:.1f}", f"beginners on that deal {usual:.1f}", "10", drawn_out <= 10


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
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    arguments = parser.parse_args()
    games = arguments.expert_games
    if games < 0 or 0 < games < 8:
        parser.error("--expert-games must be 0, or 8 or more")
    if set(arguments.parts) - set(PARTS):
        parser.error("the parts are " + ", ".join(PARTS))
    print("| Measure | Figure | Baseline | Target | Met? |\n|---|---|---|---|---|")
    for part in arguments.parts or PARTS:
        others = {"memory": memory_rows(), "coach": coach_rows()}
        rows = others.get(part) or matatu_rows(part, games)
        for *cells, met in rows:
            print("| " + " | ".join([*cells, "yes" if met else "no"]) + " |", flush=True)


if __name__ == "__main__":
    main()
