"""What a player did wrong, and where."""

import linecache
import re
import sys
import traceback
from typing import NamedTuple

from ...engine.playable import Playable
from ..report import counted, shorten

_PLACE = re.compile(r'^  File "(.+)", line (\d+), in (.+)\n(    )?', re.MULTILINE)


class Forfeit(NamedTuple):
    """`cw.load(forfeit.record).view()` is the view that the player was given."""

    player: str
    deal: int
    reason: str
    position: str
    traceback: str
    record: str

    def __repr__(self) -> str:
        return f"{shorten(self.player)} forfeits deal {self.deal}. {self.reason}\n{self.details}"

    @property
    def details(self) -> str:
        parts = self.traceback, self.position, self.record
        return "\n\n".join(part for part in parts if part)


def forfeit(
    name: str, game: Playable, seat: int, reason: str, error: BaseException | None = None
) -> Forfeit:
    view = game.view(seat)
    position = f"Its view after {counted(len(game.played), 'move')}:\n{view!r}"
    if view.moves:
        position += "\nLegal moves: " + " ".join(map(str, view.moves))
    trace = _players_traceback(error) if error else ""
    return Forfeit(name, game.deal, reason, position, trace, game.record())


def with_cells(forfeit: Forfeit) -> Forfeit:
    """Name notebook cells as the notebook does, and quote the lines that a worker could not."""
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    cell_of = shell and getattr(shell.compile, "format_code_name", None)  # IPython 7 has none

    def place(found: re.Match[str]) -> str:
        file, number, function, quoted = found.groups()
        cell = cell_of and cell_of(file)
        where = " ".join(cell) if cell else f'File "{file}"'
        line = "" if quoted else linecache.getline(file, int(number)).strip()
        return f"  {where}, line {number}, in {function}\n" + (quoted or line and f"    {line}\n")

    return forfeit._replace(traceback=_PLACE.sub(place, forfeit.traceback + "\n").rstrip())


def summarise(error: BaseException) -> str:
    """The line that ends a traceback."""
    lines = traceback.format_exception_only(type(error), error)
    return shorten(next(line for line in lines if not line.startswith(" ")), 200)


def _players_traceback(error: BaseException) -> str:
    """The traceback without the referee's own frames."""
    places = traceback.walk_tb(error.__traceback__)
    theirs = [frame.f_globals.get("__package__") != __package__ for frame, _ in places]
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame, kept in zip(report.stack, theirs) if kept]
    lines = list(report.format())
    if type(error).__module__.startswith(__package__):  # OutOfTime: only the place matters
        lines = ["It had got this far:\n", *report.stack.format()] if report.stack else []
    return "".join(line[:2000] for line in lines).rstrip()
