"""What `class_results` returns."""

from os import PathLike
from typing import TYPE_CHECKING

from ...analysis.csv_text import write_csv
from ...analysis.report import Block, as_html, as_plain_text, footnote
from ...engine.reading import choose
from . import display
from .handed_in import Problem
from .ranking import Group
from .standings import Standing

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class ClassResults:
    """`standings` has the lines of every table in order, and `problems` the lines left out."""

    def __init__(self, groups: list[Group], problems: list[Problem], remarks: list[str]) -> None:
        self._groups = groups
        self._remarks = remarks
        self.standings = [entry.standing() for group in groups for entry in group.entries]
        self.problems = problems

    def plot(self, table: int = 1) -> "Figure":
        """The plot of one table, counted from 1, as a Matplotlib figure."""
        from .charts import chart  # Matplotlib is slow to load

        if not self._groups:
            raise ValueError("There is nothing to plot, since no record could be read.")
        number = choose("table", table, range(1, len(self._groups) + 1))
        return chart(self._groups[number - 1])

    def to_csv(self, path: str | PathLike[str] | None = None) -> str | None:
        """Save every table and problem at `path`, or return them as text if there is none."""
        rows = [line._asdict() for line in self.standings]
        rows += [
            {"name": text, "result": "unreadable", "note": reason, "line": line}
            for line, text, reason in self.problems
        ]
        fields = Standing._fields
        return write_csv([fields, *[[row.get(field) for field in fields] for row in rows]], path)

    def tables_html(self) -> str:
        """The report without its plots."""
        return as_html(self._blocks(pictures=False))

    def __repr__(self) -> str:
        return as_plain_text(self._blocks(pictures=False))

    def _repr_html_(self) -> str:
        return as_html(self._blocks(pictures=True))

    def _blocks(self, pictures: bool) -> list[Block]:
        tables = display.blocks(self._groups, self.problems, pictures)
        return [*tables, *map(footnote, self._remarks)]
