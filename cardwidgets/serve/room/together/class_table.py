"""One shared table in a room. It keeps the time, and stores each move before it is shown."""

import asyncio
import json
import logging
import sys
from collections.abc import Callable
from typing import Protocol

from cardwidgets.analysis.time_limit import OutOfTime, TimeLimit
from cardwidgets.classroom.results.scoring import figures_of
from cardwidgets.engine.game import Game
from cardwidgets.engine.match import Match
from cardwidgets.engine.records import load
from cardwidgets.screen.clock import now
from cardwidgets.screen.slow_work import queue_up
from cardwidgets.screen.surface import Timer
from cardwidgets.table.shared import SharedTable

from ...visits import BROKEN, NOT_SAVED
from ..lesson import Lesson, opening_of
from ..store import Go
from .rows import SharedGame


class Watcher(Protocol):
    def show_news(self) -> None: ...
    def end(self, reason: int) -> None: ...


class ClassTable:
    def __init__(
        self,
        row: SharedGame,
        lesson: Lesson,
        computer: str,
        seconds_allowed: float | None,
        on_result: Callable[[], object],
    ) -> None:
        self.marks: list[str] = json.loads(row.marks)
        self.watchers: list[Watcher] = []  # the screens that show it
        self._lesson, self._computer, self._on_result = lesson, computer, on_result
        self._limit = TimeLimit(seconds_allowed)
        self._timer: Timer | None = None
        self._wake_at: float | None = None
        self.take_up(row)

    def take_up(self, row: SharedGame) -> None:
        """Set the table as this stored row has it."""
        game = load(row.record)
        self.game: Game | Match = game
        self.table = SharedTable(game, game.seating, self._computer, json.loads(row.played_for))
        self.table.computer_moves.update(dict(enumerate(json.loads(row.computer_moves))))
        self.row, self.stopped = row, False
        self.best = self._best_people()
        self._saved, self._shown, self._was_over = self.table.stamp(), object(), game.over

    @property
    def over(self) -> bool:
        return self.game.over

    def _best_people(self) -> list[int]:
        """The seats that go through: the people who won, or if none did, the best placed."""
        game, people = self.game, self.table.seating.people
        if not game.over:
            return []
        merits = {seat: [each.merit for each in figures_of(game, seat)] for seat in people}
        best_placed = [seat for seat in people if merits[seat] == max(merits.values())]
        return [seat for seat in people if seat in game.winners] or best_placed

    def act(self, change: Callable[[SharedTable], object]) -> None:
        """Change the table, and show that. A mistake in someone's own game stops only this one."""
        try:
            with self._limit.watching():
                self._limit.call(change, self.table)
        except (Exception, OutOfTime, SystemExit):
            logging.getLogger("cardwidgets").exception("A table went wrong, and was stopped.")
            self.stop(BROKEN)
        self.follow()

    def save(self) -> bool:
        """Returns whether all that is on the table is in the store."""
        table = self.table
        if self._saved == table.stamp():
            return True
        row = self.row._replace(
            record=table.kept(),
            played_for=json.dumps(sorted(table.played_for)),
            computer_moves=json.dumps([table.computer_moves[at] for at in range(len(self.marks))]),
        )
        try:
            if row != self.row:
                self._lesson.store.save(row, *self._goes() if self.over and not self.best else ())
        except OSError as error:
            print(f"A move was not saved in {error.filename}: {error.strerror}.", file=sys.stderr)
            self.stop(NOT_SAVED)
            return False
        self.row, self._saved, self.best = row, table.stamp(), self.best or self._best_people()
        return True

    def _goes(self) -> list[Go]:
        """The finished game as each student's own, for the lesson to hand in."""
        game, seating, goes = self.game, self.table.seating, []
        for seat in seating.people:
            record = " ".join(game.words(seating.signed(seating.names[seat], seat)))
            progress = game.move_number, seating.hints, seating.undos
            goes.append(Go(self.marks[seat], opening_of(game), record, *progress, True, True))
        return goes

    def follow(self) -> None:
        """Call it after anything that may have changed the table."""
        if self.stopped or not self.save():
            return
        if self._shown != self._saved:
            self._shown = self._saved
            for watcher in self.watchers[:]:
                watcher.show_news()
        if self.over and not self._was_over:
            self._was_over = True
            self._on_result()
        self._set_timer(None if self.stopped else self.table.wake_at(now()))

    def stop(self, reason: int) -> None:
        """Go back to the last stored move, and wait there until somebody tries again."""
        self._set_timer(None)
        self.take_up(self.row)
        self.stopped = True
        for watcher in self.watchers[:]:
            watcher.end(reason)

    def close(self) -> None:
        self.stopped = True
        self._set_timer(None)

    def _set_timer(self, wake_at: float | None) -> None:
        if wake_at == self._wake_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._wake_at = None, wake_at
        if wake_at is not None and (ms := wake_at - now()) > 1:
            self._timer = asyncio.get_running_loop().call_later(ms / 1000, self._wake)
        elif wake_at is not None:  # a slice of thought waits its turn with everybody else's
            self._timer = queue_up(self._wake)

    def _wake(self) -> None:
        self._timer = self._wake_at = None
        self.act(lambda table: table.tick(now()))
