"""What a tournament returns."""

from contextlib import closing
from math import inf
from os import PathLike
from typing import TYPE_CHECKING

from ...engine.reading import choose
from ...engine.shuffling import DEALS
from ..csv_text import write_csv
from ..report import as_html, as_plain_text
from . import display
from .comparison import Comparison
from .figures import Figures, Standing
from .tally import Played, played_from

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Results(Figures):
    """A tournament's table. Wherever a player is asked for, give its name or the function."""

    def compare(self, other: "Results") -> Comparison:
        """Whether these games were shorter than another tournament's, or fairer to any seat."""
        if not isinstance(other, Results):
            raise TypeError(f"compare needs a tournament's results, not {type(other).__name__}.")
        return Comparison(self._tally, other._tally)

    def watch(self, *players: object, deal: int | None = None) -> object:
        """Show a game on the table, from the first seat. Name a player for each seat, in order."""
        names, seats = tuple(map(self._name, players)), self._referee.seats
        if not len(names) == len(set(names)) == seats:
            example = ", ".join(map(repr, list(self._referee.players)[:seats]))
            raise ValueError(f"Name a different player for each seat: watch({example}).")
        number = self._planned[0] if deal is None else choose("deal", deal, DEALS)
        self._referee.strikes = dict.fromkeys(self._referee.players, 0)
        with closing(self._referee.runner):
            (outcome,) = self._referee.play_games(number, [names], lambda: None)
        for foul in outcome.forfeits:
            print(f"{foul.player} forfeits this game. {foul.reason}")
        return played_from(outcome, 0).watch()

    def wins(self, player: object) -> list[Played]:
        """Records of the player's first wins. Each has a `review()` and a `watch()`."""
        return self._tally.records[self._name(player), "won"][:]

    def draws(self, player: object) -> list[Played]:
        return self._tally.records[self._name(player), "drawn"][:]

    def losses(self, player: object) -> list[Played]:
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
