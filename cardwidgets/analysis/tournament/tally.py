"""Running totals. The unit is the deal, not the game, since games on one deal share their luck."""

from collections import Counter, defaultdict
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from ...engine.playable import Playable
from ..coaching import measure_of
from ..estimates import Sums
from .forfeits import Forfeit, with_cells
from .referee import WITHDRAWN, Outcome

Key = tuple[str, ...]  # ("all", a), ("against", a, b), ("lead", a, b), a seat's, or:
MOVES = ("moves",)


def seat_key(seat: int) -> Key:
    return "seat", str(seat)


class Showing(NamedTuple):
    """A game to look at again. A notebook shows it on the table, with or without the coach."""

    record: str
    seat: int
    names: tuple[str, ...]
    coached: bool


class Played(str):
    """The record of a tournament game. `seat` is where the player sat, and `names` who played."""

    seat: int
    names: tuple[str, ...]

    def review(self) -> Showing:
        """Open the coach on this game, from that player's seat."""
        return Showing(str(self), self.seat, self.names, True)

    def watch(self) -> Showing:
        """Show this game on the table, playing by itself."""
        return Showing(str(self), self.seat, self.names, False)


def played_from(outcome: Outcome, seat: int) -> Played:
    played = Played(outcome.record)
    played.seat, played.names = seat, outcome.names
    return played


class Totals(NamedTuple):
    deals: int
    sums: dict[Key, Sums]
    counts: Counter[Key]  # (name, "won" | "drawn" | "lost" | "forfeits")


class Tally:
    def __init__(self, names: list[str], game: Playable, keep: int | None) -> None:
        self.names = names
        self.game = game
        self.measure = measure_of(game)
        self.keep = keep
        self.totals = Totals(0, {}, Counter())
        self.withdrawn: set[str] = set()
        self.records: dict[Key, list[Played]] = defaultdict(list)
        self.forfeits: dict[str, list[Forfeit]] = defaultdict(list)

    @property
    def deals(self) -> int:
        return self.totals.deals

    def sums(self, key: Key) -> Sums:
        return self.totals.sums.get(key, Sums())

    @property
    def even_score(self) -> float:
        """What a seat scores on average. It is more in a game that several seats can win."""
        seats = [self.sums(seat_key(seat)) for seat in range(self.game.players)]
        return fmean(seat.mean for seat in seats) if seats[0].size else 100 / len(seats)

    def add(self, outcomes: list[Outcome]) -> None:
        """Count all the games of one deal."""
        sums, counts = dict(self.totals.sums), self.totals.counts.copy()
        for key, value in self._samples(outcomes).items():
            sums[key] = sums.get(key, Sums()).plus(value)
        for outcome in outcomes:
            counts.update(zip(outcome.names, outcome.results))
            counts.update((each.player, "forfeits") for each in outcome.forfeits)
        self.totals = Totals(self.deals + 1, sums, counts)  # in one step, in case of an interrupt
        for outcome in outcomes:
            self._keep(outcome)

    def _samples(self, outcomes: list[Outcome]) -> dict[Key, float]:
        values: dict[Key, list[float]] = defaultdict(list)
        for outcome in outcomes:
            if not outcome.forfeits:
                values[MOVES].append(outcome.moves)
            for seat, (name, value) in enumerate(zip(outcome.names, outcome.values)):
                if value is not None:
                    values["all", name].append(value)
                    if not outcome.forfeits:
                        values[seat_key(seat)].append(value)
                    for other in set(outcome.names) - {name}:
                        values["against", name, other].append(value)
        samples = {key: fmean(each) for key, each in values.items()}
        for name, other in permutations([n for n in self.names if ("all", n) in samples], 2):
            lead = self.measure.merit(samples["all", name] - samples["all", other])
            samples["lead", name, other] = lead
        return samples

    def _keep(self, outcome: Outcome) -> None:
        for seat, key in enumerate(zip(outcome.names, outcome.results)):
            walkover = not outcome.finished and key[1] == "won"  # nothing to learn from
            if not walkover and (self.keep is None or len(self.records[key]) < self.keep):
                self.records[key].append(played_from(outcome, seat))
        for each in outcome.forfeits:
            if each.reason == WITHDRAWN:
                self.withdrawn.add(each.player)
            # The report needs one of each player's, even with keep=0.
            if self.keep is None or len(self.forfeits[each.player]) < max(self.keep, 1):
                self.forfeits[each.player].append(with_cells(each))
