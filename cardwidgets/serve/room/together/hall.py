"""All the shared tables of a lesson: who sits at which, and the rounds of the knock-out."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from cardwidgets.analysis.time_limit import OutOfTime, TimeLimit
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import BadRecord
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.shuffling import DEALS
from cardwidgets.table.sitting import named_seating

from ...links import read_query, wanted_by
from ...server import CannotServe
from ..lesson import Lesson
from .class_table import ClassTable
from .lobby import Lobby, Party, shared_out
from .rows import FOR_FUN, TABLES, SharedGame, Waiting


class Guest(Protocol):
    def show_news(self) -> None: ...


class Hall:
    """Each change is stored first, and then everybody is told."""

    def __init__(self, lesson: Lesson, seconds_allowed: float | None) -> None:
        self.lesson, self._seconds_allowed = lesson, seconds_allowed
        self._fields = read_query(lesson.plan.query)
        wanted = wanted_by(self._fields)
        assert wanted.game, "Choice.shared has checked it."
        self.seats, self._given_deal = wanted.game.players, self._fields.get("deal")
        usual = GAMES.box(wanted.game.name).opponents
        self._computer = next(filter(None, [*(wanted.opponents or ()), *usual]), "random")
        self.present: dict[str, Guest] = {}  # by their marks
        self._closed = False

        store, path = lesson.store, lesson.plan.class_path
        store.add_tables(TABLES)
        self.lobby = Lobby(store.first(Waiting, lesson=path) or Waiting(path), self.seats)
        try:
            self.tables = list(map(self._table_for, sorted(store.find(SharedGame, lesson=path))))
        except BadRecord as error:
            advice = "Add --new to start another lesson."
            raise CannotServe(f"A game of this lesson cannot go on. {error} {advice}") from None
        self.note_names()

    def close(self) -> None:
        self._closed = True
        for each in self.tables:
            each.close()

    # Who is where

    def table_of(self, mark: str) -> ClassTable | None:
        """The last that they sat at, unless they are waiting for another."""
        if self.lobby.party_of(mark):
            return None
        return next((each for each in reversed(self.tables) if mark in each.marks), None)

    def running(self) -> list[ClassTable]:
        return [each for each in self.tables if not each.over]

    def of_round(self, round: int) -> list[ClassTable]:
        return [each for each in self.tables if each.row.round == round]

    def title(self, table: ClassTable | Party) -> str:
        """The tables of each round are numbered from 1, and so are those that play for fun."""
        round = table.round if isinstance(table, Party) else table.row.round
        waiting = [party for party in self.lobby.parties if party.round == round]
        tables = [*self.of_round(round), *waiting]
        if round > 1 and len(tables) == 1:
            return "The final"
        return f"{'Table' if round else 'Friendly'} {tables.index(table) + 1}"

    # The knock-out

    @property
    def round(self) -> int:
        return max([1, *(each.row.round for each in self.tables)])

    def through(self) -> list[str]:
        """The students who have won a place in the next round so far."""
        marks = [each.marks[seat] for each in self.of_round(self.round) for seat in each.best]
        return [mark for mark in marks if mark not in self.removed]

    def round_is_over(self) -> bool:
        tables = self.of_round(self.round)
        return bool(tables) and all(each.over for each in tables)

    def champions(self) -> list[str]:
        """Partners who win the final share the title. Those who only tie must play again."""
        if not self.round_is_over():
            return []
        final, *others = self.of_round(self.round)
        won_together = not others and final.best[0] in final.game.winners
        return self.through() if won_together or len(self.through()) == 1 else []

    def may_go_on(self) -> bool:
        return self.round_is_over() and bool(self.through()) and not self.champions()

    def next_round(self) -> None:
        """The winners sit together. Everybody else who is here, and is free, plays for fun."""
        if not self.may_go_on():
            raise ValueError("The next round can start when every table of this one has finished.")
        through = self.through()
        busy = {mark for mark in self.present if (at := self.table_of(mark)) and not at.over}
        others = list(self.present.keys() - busy - self.removed - set(through))
        with self.changing() as lobby:
            parties = shared_out(through, self.seats, self.round + 1)
            lobby.parties = list(map(self._without_computers, parties))
            lobby.parties += shared_out(others, self.seats, FOR_FUN)
            lobby.start(lobby.parties)

    def _without_computers(self, party: Party) -> Party:
        """Winners play only each other, if the game can be played by that many."""
        people = list(filter(None, party.marks))
        try:
            self._deal(len(people), None)
        except ValueError:
            return party
        return party._replace(marks=people) if len(people) > 1 else party

    # Waiting, and starting

    @contextmanager
    def changing(self) -> Iterator[Lobby]:
        """Change this copy of the lobby. Afterwards it is stored, and any full table starts."""
        lobby = Lobby(self.lobby.row(), self.seats)
        yield lobby
        lobby.start_full_tables()
        numbered = enumerate(lobby.starting, len(self.tables) + 1)
        rows = [self._dealt(party, number, self._deal_for(party)) for number, party in numbered]
        self.lesson.store.save(lobby.row(), *rows)
        self.lobby = Lobby(lobby.row(), self.seats)
        self.tables += map(self._table_for, rows)
        self.tell_everybody()

    def arrive(self, mark: str, guest: Guest) -> None:
        self.present[mark] = guest
        if mark not in self.names:
            self.note_names()
        if table := self.table_of(mark):
            table.stopped = False
        self.seat_newcomers()

    def leave(self, mark: str, guest: Guest) -> None:
        if self.present.get(mark) is guest:
            del self.present[mark]
            self.tell_everybody()

    def seat_newcomers(self) -> None:
        """Until the second round begins, they are in the knock-out."""
        with self.changing() as lobby:
            for mark in self.present:
                if not (mark in self.removed or lobby.party_of(mark) or self.table_of(mark)):
                    lobby.add(mark, 1 if self.round == 1 else FOR_FUN)

    def play_again(self, mark: str) -> None:
        with self.changing() as lobby:
            lobby.add(mark, FOR_FUN)

    def start(self, parties: list[Party]) -> None:
        with self.changing() as lobby:
            lobby.start(parties)

    def deal_again(self, table: ClassTable) -> None:
        """For a table that a mistake in the rules has stopped."""
        row = self._dealt(Party(table.row.round, table.marks), table.row.number, None)
        self.lesson.store.save(row)
        table.take_up(row)
        self.tell_everybody()

    def _deal_for(self, party: Party) -> str | None:
        """The teacher's own deal is for the first round, and only until it has been told."""
        sharing = self._with_given_deal()
        is_told = sharing and all(each.over for each in sharing)
        return self._given_deal if party.round == 1 and not is_told else None

    def _deal(self, players: int, deal: str | None) -> Playable:
        fields = self._fields | {"deal": deal or str(secrets.choice(DEALS))}
        fields.pop("opponent", None)
        if players != self.seats:
            fields["players"] = str(players)
        limit = TimeLimit(self._seconds_allowed)
        try:
            with limit.watching():
                game: Playable = limit.call(wanted_by, fields).game
        except (Exception, OutOfTime, SystemExit) as error:  # someone's own game may do anything
            raise ValueError(f"The game could not be dealt: {error!r}") from None
        return game

    def _dealt(self, party: Party, number: int, deal: str | None) -> SharedGame:
        game = self._deal(len(party.marks), deal)
        computers = [None if mark else self._computer for mark in party.marks]
        seating = named_seating(computers, [self.names.get(mark, "") for mark in party.marks])
        record, marks = " ".join(game.words(seating)), json.dumps(party.marks)
        return SharedGame(self.lesson.plan.class_path, number, party.round, marks, record)

    def _table_for(self, row: SharedGame) -> ClassTable:
        return ClassTable(row, self.lesson, self._computer, self._seconds_allowed, self._on_result)

    def _with_given_deal(self) -> list[ClassTable]:
        return [each for each in self.tables if str(each.game.deal) == self._given_deal]

    # Telling everybody

    def note_names(self) -> None:
        self.names = self.lesson.labels()
        self.removed = {each.mark for each in self.lesson.removals()}

    def tell_everybody(self) -> None:
        if self._closed:
            return
        sharing = self._with_given_deal()
        for each in sharing:
            each.table.deal_is_secret = not all(other.over for other in sharing)
        for each in self.tables:
            self._note_people(each)
        for guest in list(self.present.values()):
            guest.show_news()
        for each in self.tables:
            each.follow()

    def _note_people(self, at: ClassTable) -> None:
        table = at.table
        people = {seat: mark for seat, mark in enumerate(at.marks) if mark}
        for seat, mark in people.items():
            table.seating.names[seat] = self.names[mark]
            if not at.over and (mark in self.removed or self.table_of(mark) is not at):
                table.play_for(seat)  # they have been called away to the next round, say
        if not at.over:
            table.note_away({seat for seat, mark in people.items() if mark not in self.present})

    def _on_result(self) -> None:
        self.tell_everybody()
        self.lesson.hand_in()
