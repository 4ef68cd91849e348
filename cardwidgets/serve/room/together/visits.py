"""The screens of a lesson with shared tables: each student's, and the projector's."""

import json
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tornado.websocket import WebSocketHandler

from cardwidgets.screen.clock import now
from cardwidgets.screen.host import Host
from cardwidgets.screen.page import Element, tag
from cardwidgets.screen.surface import Json
from cardwidgets.screen.table.screen import TableScreen
from cardwidgets.screen.table.sheets import quiet, sheet
from cardwidgets.table.guard import Guard
from cardwidgets.table.shared import SharedChair
from cardwidgets.table.table import TURN, Table

from ...visits import BROKEN, NOT_SAVED, Visit
from .class_table import ClassTable
from .hall import Hall
from .rows import FOR_FUN

_HOST = Host(fills_window=True, locked=True, in_room=True, helps=lambda: False)


class Strip(NamedTuple):
    """What the page shows above the table."""

    words: str
    kind: str = ""  # for the page's style
    buttons: dict[str, Callable[[], object]] = {}  # by their words


class _Screen(TableScreen):
    kind_of_chair = SharedChair

    def explain(self, error: BaseException) -> None:
        """An error's own words may name a hidden card, so only the terminal shows them."""


class TableVisit(Visit):
    """A screen at one of the hall's tables. With no seat there, it shows nobody's hand."""

    def __init__(
        self, hall: Hall, at: ClassTable | None, query: str, seconds: float | None
    ) -> None:
        super().__init__(query, seconds)
        self._hall, self._chosen = hall, at
        self._at: ClassTable | None = None
        self._table: Table | None = None
        self._drawn: object = None  # the table's stamp, when it was last drawn here
        self._strip_sent = ""
        self._listening = False  # a page has said hello, and has not gone
        self._afterwards: Callable[[], object] | None = None

    def _place(self) -> tuple[ClassTable | None, list[int]]:
        """The table that belongs on this screen, and the seats that are played from it."""
        return self._chosen, []

    def _strip(self) -> dict[str, object]:
        return {"words": self._hall.title(self._at) if self._at else "There is no such table."}

    def _without_a_table(self, screen: TableScreen) -> None:
        """What to show instead."""

    def _arrive(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        if self._listening:
            self.act(self._draw)
            if (strip := json.dumps({"room": self._strip()})) != self._strip_sent:
                self._strip_sent = strip
                self.write(strip)

    def _draw(self) -> None:
        at, seats = self._place()
        table, stamp = (at.table, at.table.stamp()) if at else (None, None)
        if table is not self._table or not (table or isinstance(self.screen, _Screen)):
            self._sit_at(at)
            self._table, screen = table, _Screen(self, _HOST)
            if table:
                screen.join(table, seats)
            else:
                self._without_a_table(screen)
        elif not table or stamp != self._drawn:
            self.screen.refresh()
        self._drawn = stamp

    def _sit_at(self, at: ClassTable | None) -> None:
        if self._at:
            self._at.watchers.remove(self)
        self._at = at
        if at:
            at.watchers.append(self)

    def write(self, text: str) -> None:
        if not self._at or self._at.save():
            super().write(text)

    def hear(self, message: Json, upload: bytes | None = None) -> None:
        before = self._at and self._at.table.changes
        super().hear(message, upload)
        if self._at and self._at.table.changes != before:  # their own move, which is drawn already
            self._drawn = self._at.table.stamp()
        if "hello" in message:
            self._listening, self._strip_sent, self._afterwards = True, "", self._arrive

    def run(self, action: Callable[[], object]) -> None:
        """The other screens are told afterwards, so that a time limit covers only this one."""
        at, was_live = self._at, not self.ended
        super().run(action)
        afterwards, self._afterwards = self._afterwards, None
        if at and was_live and self.ended == BROKEN and not at.stopped:
            at.stop(BROKEN)
        elif afterwards:
            afterwards()
        elif at:
            at.follow()

    def attach(self, socket: WebSocketHandler) -> None:
        super().attach(socket)
        self._listening = False

    def detach(self, socket: WebSocketHandler) -> None:
        super().detach(socket)
        if not self.socket:
            self._leave()

    def end(self, reason: int) -> None:
        super().end(reason)
        self._sit_at(None)
        self._leave()

    def _leave(self) -> None:
        self._listening = False


class SeatVisit(TableVisit):
    """A student's screen. It follows them from the lobby to a table, and from round to round."""

    def __init__(self, hall: Hall, mark: str, query: str, seconds: float | None) -> None:
        super().__init__(hall, None, query, seconds)
        self._mark = mark
        self._buttons: list[str] = []
        self._buttons_guard = Guard()

    def _arrive(self) -> None:
        self._try(partial(self._hall.arrive, self._mark, self))

    def _leave(self) -> None:
        super()._leave()
        self._hall.leave(self._mark, self)

    def hear(self, message: Json, upload: bytes | None = None) -> None:
        """A button counts only if it is still on offer, and has not just appeared."""
        if "button" not in message:
            super().hear(message, upload)
        elif self._listening and self._buttons_guard.admits(now()):
            action = self._standing().buttons.get(str(message["button"]))
            self._afterwards = action and partial(self._try, action)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            print(f"A seat was not saved in {error.filename}: {error.strerror}.", file=sys.stderr)
            self.end(NOT_SAVED)
        except ValueError as mistake:
            print(mistake, file=sys.stderr)
            self.end(BROKEN)

    def _own(self) -> ClassTable | None:
        return None if self._mark in self._hall.removed else self._hall.table_of(self._mark)

    def _place(self) -> tuple[ClassTable | None, list[int]]:
        own = self._own()
        if own and not own.over:
            self._chosen = None  # they stop watching when their own game starts
        if own and not self._chosen:
            return own, [own.marks.index(self._mark)]
        return self._chosen, []

    def _watch(self, table: ClassTable | None) -> None:
        self._chosen = table
        self.show_news()

    # While they wait

    def _without_a_table(self, screen: TableScreen) -> None:
        screen.open_sheet(self._waiting_sheet)

    def _waiting_sheet(self) -> Element:
        hall = self._hall
        if not (party := hall.lobby.party_of(self._mark)):
            return sheet("You have no seat", [quiet("Ask your teacher for one.")], [], lambda: None)
        seats = [
            tag("li.own" if mark == self._mark else "li", tag("bdi", hall.names[mark]))
            if mark
            else tag("li.free", "Free seat")
            for mark in party.marks
        ]
        when = "It starts when it is full, or when your teacher presses Start."
        if party.round == FOR_FUN:
            when = "This game is for fun. It starts when the table is full."
        elif hall.lobby.held:
            when = "It starts when your teacher presses Start."
        body = [tag("ol.seats", *seats, aria_live="polite"), quiet(when)]
        return sheet(f"You are at {hall.title(party)}", body, [], lambda: None)

    # The strip

    def _strip(self) -> dict[str, object]:
        words, kind, buttons = self._standing()
        if list(buttons) != self._buttons:
            self._buttons = list(buttons)
            self._buttons_guard.start(now())
        name = self._hall.names.get(self._mark, "")
        return {"name": name, "kind": f"shared {kind}", "words": words, "buttons": self._buttons}

    def _standing(self) -> Strip:
        hall, own, chosen = self._hall, self._own(), self._chosen
        if own and not own.over:
            return self._in_play(own)
        others = [each for each in hall.running() if each is not chosen]
        later = [each for each in others if chosen and each.row.number > chosen.row.number]
        buttons: dict[str, Callable[[], object]] = {}
        if others:
            buttons["Next" if chosen else "Watch"] = partial(self._watch, (later or others)[0])
        if chosen:
            buttons["Back"] = partial(self._watch, None)
            return Strip(f"You are watching {hall.title(chosen)}.", "", buttons)
        if own:
            buttons["Play again"] = partial(hall.play_again, self._mark)
            return self._result(own)._replace(buttons=buttons)
        if (party := hall.lobby.party_of(self._mark)) and party.round == FOR_FUN:
            buttons["Start with computers"] = partial(hall.start, [party])
        return Strip("Waiting to start", "", buttons)

    def _in_play(self, own: ClassTable) -> Strip:
        table, seat = own.table, own.marks.index(self._mark)
        names, turn = table.seating.names, table.current.turn
        waited_for = table.away - table.played_for
        if table.match and seat not in table.match.seats:
            usual = Strip("You are out of this match. You can watch the rest.")
        elif seat in table.played_for:
            take_back = partial(own.act, lambda table: table.give_back(seat))
            return Strip("The computer is playing for you.", "practice", {"I am back": take_back})
        elif table.phase == TURN and turn == seat:
            return Strip("Your turn", "turn")
        elif away := [names[at] for at in table.current.seats if at in waited_for]:
            usual = Strip(f"{', '.join(away)} {'are' if away[1:] else 'is'} away.")
        else:
            usual = Strip(self._hall.title(own) + ", for fun" * (own.row.round == FOR_FUN))
        if not table.overdue:
            return usual
        words = f"{names[turn]} {'is away' if turn in table.away else 'has not moved'}."
        play_for = partial(own.act, lambda table: table.play_for(turn))
        return Strip(words, "practice", {"Let the computer play": play_for})

    def _result(self, own: ClassTable) -> Strip:
        hall = self._hall
        if self._mark in (champions := hall.champions()):
            return Strip(f"You are {'a' if champions[1:] else 'the'} champion!", "handed-in")
        if champions:
            names = " and ".join(hall.names[mark] for mark in champions)
            return Strip(f"{names} {'are the champions' if champions[1:] else 'is the champion'}.")
        if self._mark in hall.through():
            return Strip("You go through to the next round!", "handed-in")
        return Strip("That was for fun." if own.row.round == FOR_FUN else "You are knocked out.")
