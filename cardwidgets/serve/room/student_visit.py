"""A student's table. The lesson decides what is on it, and stores each move before it is shown."""

import json
import sys
from functools import partial

from tornado.websocket import WebSocketHandler

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import load
from cardwidgets.screen.host import Host
from cardwidgets.screen.table import kept
from cardwidgets.screen.table.opening import open_table
from cardwidgets.screen.table.screen import TableScreen
from cardwidgets.table.table import Table

from ..choice import Choice
from ..links import link_to, read_query, wanted_by
from ..opening import open_link
from ..visits import NOT_SAVED, Visit
from .lesson import Lesson
from .store import Student


class StudentVisit(Visit):
    def __init__(self, lesson: Lesson, mark: str, query: str, choice: Choice) -> None:
        super().__init__(query, choice.seconds_allowed())
        self._lesson, self._mark = lesson, mark
        self._label = ""
        self._strip: dict[str, str] = {}  # as the page last had it
        self._locked = "game" in read_query(lesson.plan.query)
        self._host = Host(
            fills_window=True,
            link=partial(link_to, served_deck=choice.deck),
            locked=self._locked,
            in_room=True,
            unfinished=self._unfinished,
            helps=lambda: lesson.plan.helps,
        )
        self.act(self._open)

    @property
    def student(self) -> Student:
        student = self._lesson.student(mark=self._mark)
        assert student, "A lesson never forgets a student."
        return student

    def write(self, text: str) -> None:
        try:
            if table := self.screen.table:
                self._lesson.keep(self.student, table.game, table.seating)
            super().write(text)
            self._show_standing()
        except OSError as error:
            print(f"A move was not saved in {error.filename}: {error.strerror}.", file=sys.stderr)
            self.end(NOT_SAVED)

    def attach(self, socket: WebSocketHandler) -> None:
        super().attach(socket)
        self._strip = {}
        self.show_strip(self._lesson.labels()[self._mark])

    def show_strip(self, label: str) -> None:
        """Above the table, the page shows who this is, and whether their game counts."""
        self._label = label
        self._show_standing()

    def refresh(self) -> None:
        """Show or hide the buttons for Undo and Hint."""
        if isinstance(screen := self.screen, TableScreen):
            self.act(screen.refresh)

    def _show_standing(self) -> None:
        kind, words = self._standing(self.student)
        strip = {"name": self._label, "kind": kind, "words": words}
        if strip != self._strip:
            self._strip = strip
            super().write(json.dumps({"room": strip}))

    def _standing(self, student: Student) -> tuple[str, str]:
        """Whether the game on the table counts, as a kind for the page's style and as words."""
        if not (table := self.screen.table):
            return "", ""
        first = self._lesson.first_go(student, table.game)
        if self._lesson.is_removed(student, first):
            return "practice", "Your teacher took this off the ranking."
        if student.practising:
            return "practice", "This is practice, and is not ranked."
        if first and first.handed_in:
            return "handed-in", "✓ Handed in to your teacher."
        if first and first.closed:
            return "practice", "Saved, but not yet in your teacher's file."
        return "", "Only this first go counts."

    def _open(self) -> None:
        lesson, student = self._lesson, self.student
        try:
            fields = read_query(self.query, lesson.plan.query)
            wanted = wanted_by(fields)
        except ValueError:
            wanted = None
        if wanted and wanted.walkthrough:
            open_link(self, self._host, self.query, lesson.plan.query)
        elif student.record and (self._locked or self.query in ("", student.query)):
            open_table(self, self._host, student.record)
        elif self._locked:  # another opponent or other rules would show the same cards
            open_link(self, self._host, lesson.plan.query)
        else:
            lesson.store.save(student._replace(query=self.query, record=""))
            first = lesson.first_go(student, wanted.game) if wanted and wanted.game else None
            if first and not first.closed:
                open_table(self, self._host, first.record)
            else:
                open_link(self, self._host, self.query, lesson.plan.query)

    def _unfinished(self) -> list[kept.Kept]:
        """The first goes that they have left, and can go back to."""
        student, found = self.student, []
        for go in [] if self._locked else self._lesson.goes(student):
            if not go.closed and go.record != student.record:
                game: Playable = load(go.record)
                assert game.seating
                found.append(kept.keep(go.opening, Table(game, game.seating)))
        return list(filter(kept.is_whole, found))
