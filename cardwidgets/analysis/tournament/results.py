"""What a tournament returns."""

from math import inf
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from ..csv_text import write_csv
from ..estimates import Estimate, Sums
from ..measures import ranks
from ..report import as_html, as_plain_text
from . import display
from .entries import name_of
from .forfeits import Forfeit
from .tally import Played, Tally

if TYPE_CHECKING:
    from matplotlib.figure import Figure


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


class Results:
    """A tournament's table. Wherever a player is asked for, give its name or the function."""

    def __init__(
        self, tally: Tally, players: dict[str, Any], deals: range, stopped: str | None
    ) -> None:
        self._tally = tally
        self._players = players
        self._planned = deals
        self.deals: range = deals[: tally.deals]
        self.stopped: str | None = stopped
        names = sorted(tally.names, key=self._order)
        places = ranks([self._order(name) for name in names])
        self.standings: list[Standing] = list(map(self._standing, places, names))
        self.withdrawn: list[str] = [name for name in names if name in tally.withdrawn]
        self.forfeits: list[Forfeit] = [each for name in names for each in tally.forfeits[name]]

    def score(self, player: Any, against: Any = None) -> Estimate | None:
        """A player's mean and its interval: over all its games, or against one opponent."""
        names = map(self._name, [player] if against is None else [player, against])
        measure = self._tally.measure
        sums = self._sums("all" if against is None else "against", *names)
        return sums.estimate(measure.least, measure.most)

    def lead(self, player: Any, other: Any) -> Estimate | None:
        """How much better `player` scored than `other`, compared deal by deal."""
        span = self._tally.measure.most - self._tally.measure.least
        return self._sums("lead", self._name(player), self._name(other)).estimate(-span, span)

    def wins(self, player: Any) -> list[Played]:
        """Records of the player's first wins. Each has a `review()`."""
        return self._tally.records[self._name(player), "won"][:]

    def draws(self, player: Any) -> list[Played]:
        return self._tally.records[self._name(player), "drawn"][:]

    def losses(self, player: Any) -> list[Played]:
        return self._tally.records[self._name(player), "lost"][:]

    def plot(self) -> "Figure":
        """Each player's score and interval, as a Matplotlib figure."""
        return display.chart(self, self._tally.game)

    def to_csv(self, path: str | PathLike[str] | None = None) -> str | None:
        """Save the table at `path`, or return it as text if there is none."""
        label = self._tally.measure.label.lower()
        rows: list[list[object]] = [["rank", "name", label, "low", "high", *Standing._fields[3:]]]
        for rank, name, score, *counts in self.standings:
            ends = [round(end, 3) if abs(end) < inf else None for end in score or [inf] * 3]
            rows.append([rank, name, *ends, *counts])
        return write_csv(rows, path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        return self._facts() == other._facts()

    def __repr__(self) -> str:
        return as_plain_text(display.blocks(self, self._tally.game, self._planned, False))

    def _repr_html_(self) -> str:
        return as_html(display.blocks(self, self._tally.game, self._planned, True))

    def _facts(self) -> object:
        """Tracebacks are left out, since a worker may not have the source lines."""
        records = {key: kept for key, kept in self._tally.records.items() if kept}
        forfeits = [each._replace(traceback="") for each in self.forfeits]
        return self.deals, self._tally.totals, records, forfeits

    def _sums(self, *key: str) -> Sums:
        return self._tally.totals.sums.get(key, Sums())

    def _order(self, name: str) -> tuple[int, float]:
        """Where a forfeit has no value it must not pay, so finishing more deals comes first."""
        sums = self._sums("all", name)
        return -sums.size, -round(self._tally.measure.merit(sums.mean), 9)

    def _standing(self, rank: int, name: str) -> Standing:
        counts = [self._tally.totals.counts[name, kind] for kind in Standing._fields[4:]]
        return Standing(rank, name, self.score(name), sum(counts[:3]), *counts)

    def _name(self, player: Any) -> str:
        for name, entered in self._players.items():
            if player is entered or (isinstance(player, str) and player == name):
                return name
        # Another copy of a built-in player, or a function whose cell has been run again.
        name = name_of(player)
        if name not in self._players:
            raise ValueError(f"{player!r} did not play. The players are {list(self._players)}.")
        return name
