"""A tournament's figures, worked out from its tally."""

from typing import NamedTuple

from ...engine.reading import choose
from ..estimates import Estimate, Sums
from ..league.files import PlayerFile, Problem
from ..league.runners import has_processes
from ..measures import ranks
from .entries import name_of
from .forfeits import Forfeit
from .referee import Referee
from .tally import MOVES, Tally, seat_key


class Standing(NamedTuple):
    """A line of the table. `score` is None for a player with no game that counts."""

    rank: int
    name: str
    score: Estimate | None
    games: int
    won: int
    drawn: int
    lost: int
    forfeits: int


class Figures:
    def __init__(
        self,
        tally: Tally,
        referee: Referee,
        deals: range,
        stopped: str | None,
        problems: list[Problem],
    ) -> None:
        self._tally = tally
        self._referee = referee
        self._planned = deals
        self.deals: range = deals[: tally.deals]
        self.stopped: str | None = stopped
        self.problems: list[Problem] = problems
        self._files_shared_python = bool(referee.files) and not has_processes()
        self.moves: Estimate | None = tally.sums(MOVES).estimate(least=0)  # in a game
        names = sorted(tally.names, key=self._order)
        places = ranks([self._order(name) for name in names])
        self.standings: list[Standing] = list(map(self._standing, places, names))
        self.withdrawn: list[str] = [name for name in names if name in tally.withdrawn]
        self.forfeits: list[Forfeit] = [each for name in names for each in tally.forfeits[name]]

    def score(self, player: object, against: object = None) -> Estimate | None:
        """A player's mean and its interval: over all its games, or against one opponent."""
        names = map(self._name, [player] if against is None else [player, against])
        measure = self._tally.measure
        sums = self._sums("all" if against is None else "against", *names)
        return sums.estimate(measure.least, measure.most)

    def lead(self, player: object, other: object) -> Estimate | None:
        """How much better `player` scored than `other`, compared deal by deal."""
        span = self._tally.measure.most - self._tally.measure.least
        return self._sums("lead", self._name(player), self._name(other)).estimate(-span, span)

    def seat_score(self, seat: int) -> Estimate | None:
        """How whoever sat in a seat scored. Seat 0 leads."""
        key = seat_key(choose("seat", seat, range(self._referee.seats)))
        return self._tally.sums(key).estimate(self._tally.measure.least, self._tally.measure.most)

    def _sums(self, *key: str) -> Sums:
        return self._tally.sums(key)

    def _order(self, name: str) -> tuple[int, float]:
        """Where a forfeit has no value it must not pay, so finishing more deals comes first."""
        sums = self._sums("all", name)
        return -sums.size, -round(self._tally.measure.merit(sums.mean), 9)

    def _standing(self, rank: int, name: str) -> Standing:
        counts = [self._tally.totals.counts[name, kind] for kind in Standing._fields[4:]]
        return Standing(rank, name, self.score(name), sum(counts[:3]), *counts)

    def _name(self, player: object) -> str:
        for name, entered in self._referee.players.items():
            if player is entered or (isinstance(player, str) and player == name):
                return name
        for name, entered in self._referee.players.items():
            if isinstance(entered, PlayerFile) and player == entered.title[: -len(".py")]:
                return name  # "Student 1/my_player" is another way to say "Student 1"
        # Another copy of a built-in player, or a function whose cell has been run again.
        name = name_of(player)
        if name not in self._referee.players:
            raise ValueError(
                f"{player!r} did not play. The players are {list(self._referee.players)}."
            )
        return name
