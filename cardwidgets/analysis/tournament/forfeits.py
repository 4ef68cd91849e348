"""What a player did wrong, and where."""

import linecache
import re
import sys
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


def forfeit(name: str, game: Playable, seat: int, reason: str, traceback: str = "") -> Forfeit:
    view = game.view(seat)
    position = f"Its view after {counted(game.move_number, 'move')}:\n{view!r}"
    if view.moves:
        position += "\nLegal moves: " + " ".join(map(str, view.moves))
    return Forfeit(name, game.deal, reason, position, traceback, game.record())


def with_cells(forfeit: Forfeit) -> Forfeit:
    """Name notebook cells as the notebook does, and quote the lines that a worker could not."""
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    cell_of = shell and getattr(shell.compile, "format_code_name", None)  # IPython 7 has none

    def place(found: re.Match[str]) -> str:
        file, number, function, quoted = found.groups()
        cell = cell_of and cell_of(file)
        where = " ".join(cell) if cell else f'File "{file}"'
        linecache.checkcache(file)  # a student may have handed in a new one
        line = "" if quoted else linecache.getline(file, int(number)).strip()
        return f"  {where}, line {number}, in {function}\n" + (quoted or line and f"    {line}\n")

    return forfeit._replace(traceback=_PLACE.sub(place, forfeit.traceback + "\n").rstrip())
