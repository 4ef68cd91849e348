"""Following the game on a table, so that the browser keeps it and counts its result."""

import uuid

from cardwidgets.engine.playable import Playable
from cardwidgets.table.table import Table

from . import kept
from .kept import Kept
from .memory import Memory
from .statistics import result_of


class Keeper:
    """A resumed game is only borrowed until it changes here, since another tab may have it open.
    After that it is kept under a name of its own, so that neither tab writes over the other's.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.id = ""  # the game's name in the browser's storage
        self._game: Playable | None = None
        self._origin = ""  # its first such name, by which the statistics know it again
        self._borrowed: Kept | None = None
        self._as_borrowed = ""
        self._was_over = False

    def begin(self, table: Table, resumed: Kept | None = None) -> None:
        self._game, self._was_over = table.game, table.game.over
        self.id = resumed["id"] if resumed else uuid.uuid4().hex
        self._origin = str(resumed.get("origin", self.id)) if resumed else self.id
        self._borrowed, self._as_borrowed = resumed, table.kept() if resumed else ""

    def follow(self, table: Table) -> None:
        """Notice a new game, a first change to a borrowed one, and a result."""
        if table.game is not self._game:  # the table has asked before leaving the old one
            self._forget()
            self.begin(table)
        elif self._borrowed and table.kept() != self._as_borrowed:
            self._forget()
            self.id, self._borrowed = uuid.uuid4().hex, None
        if table.game.over and not self._was_over and (result := result_of(table)):
            self._memory.count(result | {"origin": self._origin})
        self._was_over = table.game.over

    def entry(self, table: Table) -> Kept:
        """The game as the browser should keep it."""
        if self._borrowed:
            return self._borrowed | {"borrowed": True}
        return kept.keep(self.id, table) | {"origin": self._origin}

    def _forget(self) -> None:
        self._memory.forget(self.id, self._borrowed["record"] if self._borrowed else None)
