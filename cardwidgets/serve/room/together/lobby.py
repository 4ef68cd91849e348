"""The tables that have not started yet, and who is waiting at them."""

import json
from random import SystemRandom
from typing import NamedTuple

from .rows import FOR_FUN, Waiting


class Party(NamedTuple):
    """The people for one table."""

    round: int
    marks: list[str]  # by seat. A free seat has "".


def shared_out(marks: list[str], seats: int, round: int) -> list[Party]:
    """At random, round the fewest tables that will hold them, so that no table is nearly empty."""
    count, marks = -(-len(marks) // seats), SystemRandom().sample(marks, len(marks))
    return [Party(round, (marks[at::count] + [""] * seats)[:seats]) for at in range(count)]


class Lobby:
    """A copy of the stored row. Changing it changes nothing else until its `row` is saved."""

    def __init__(self, row: Waiting, seats: int) -> None:
        self._lesson, self._seats, self.held = row.lesson, seats, bool(row.held)
        self.parties = [Party(*party) for party in json.loads(row.tables)]
        self.starting: list[Party] = []  # those that have left, and are to be dealt to

    def row(self) -> Waiting:
        parties = [party for party in self.parties if any(party.marks)]
        return Waiting(self._lesson, self.held, json.dumps(parties))

    def party_of(self, mark: str) -> Party | None:
        return next((party for party in self.parties if mark and mark in party.marks), None)

    def add(self, mark: str, round: int) -> None:
        free = [party for party in self.parties if party.round == round and "" in party.marks]
        marks = (free[0] if free else self._new_party(round)).marks
        marks[marks.index("")] = mark

    def drop(self, mark: str) -> None:
        if party := self.party_of(mark):
            party.marks[party.marks.index(mark)] = ""

    def swap(self, mark: str, other: str) -> None:
        own, theirs = self._pair(mark, other)
        here, there = own.marks.index(mark), theirs.marks.index(other)
        own.marks[here], theirs.marks[there] = other, mark

    def move(self, mark: str, beside: str) -> None:
        """To a free seat at the table of the student `beside`. With nobody, to a new table."""
        own, theirs = self._pair(mark, beside or mark)
        marks = (theirs if beside else self._new_party(own.round)).marks
        if "" not in marks:
            raise ValueError("That table has just filled up.")
        self.drop(mark)
        marks[marks.index("")] = mark

    def shuffle(self) -> None:
        before, self.parties = self.parties, []
        for round in {party.round for party in before}:
            marks = [mark for party in before if party.round == round for mark in party.marks]
            self.parties += shared_out(list(filter(None, marks)), self._seats, round)

    def start(self, parties: list[Party]) -> None:
        self.starting += parties
        self.parties = [party for party in self.parties if party not in parties]

    def start_full_tables(self) -> None:
        full = [party for party in self.parties if all(party.marks)]
        self.start([party for party in full if party.round == FOR_FUN or not self.held])

    def _new_party(self, round: int) -> Party:
        self.parties.append(Party(round, [""] * self._seats))
        return self.parties[-1]

    def _pair(self, mark: str, other: str) -> tuple[Party, Party]:
        own, theirs = self.party_of(mark), self.party_of(other)
        if not (own and theirs and own.round == theirs.round):
            raise ValueError("That table has just started, so nobody can be moved to or from it.")
        return own, theirs
