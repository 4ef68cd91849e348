"""Ranking games that can fairly be compared: the same rules and, where there are some, one deal."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from dateutil.parser import parse

from ...analysis.measures import ranks
from ...analysis.report import shorten
from .scoring import scores_mislead
from .standings import Entry


class Group(NamedTuple):
    """The games of one table."""

    ranked: list[Entry]
    unranked: list[Entry]

    @property
    def entries(self) -> list[Entry]:
        return self.ranked + self.unranked

    @property
    def example(self) -> Entry:
        return (self.ranked or self.unranked)[0]

    @property
    def one_deal(self) -> bool:
        return len({entry.game.deal for entry in self.entries}) == 1


def rank(entries: list[Entry]) -> list[Group]:
    """A group for each shared deal, and one for a game's other deals. The largest comes first."""
    by_deal: dict[tuple[str, int], list[Entry]] = defaultdict(list)
    for entry in entries:
        game = entry.game
        by_deal[f"{game.name} {sorted(game.fields().items())}", game.deal].append(entry)
    groups: dict[tuple[str, int | None], list[Entry]] = defaultdict(list)
    for (rules, deal), members in by_deal.items():
        groups[rules, deal if _students(members) > 1 else None] += members
    ordered = sorted(groups.values(), key=_students, reverse=True)
    return [_rank_group(each, len(ordered) == 1 or _students(each) > 1) for each in ordered]


def _students(members: list[Entry]) -> int:
    return len({entry.student for entry in members})


def _rank_group(members: list[Entry], contested: bool) -> Group:
    goes: dict[object, list[Entry]] = defaultdict(list)
    for entry in members:
        goes[entry.student, entry.game.deal].append(entry)
    ranked: list[Entry] = []
    unranked: list[Entry] = []
    for tries in goes.values():
        first, *others = _first_go_first(tries)
        counts = first.game.over and first.seat is not None
        if counts and not contested:
            first.notes.append("nobody else played this")
        (ranked if counts and contested else unranked).append(first)
        for entry in others:
            if entry.game.over:  # by now the student has seen the cards
                entry.notes.append(f"same name as line {first.line}, which counts")
        unranked += others

    ranked.sort(key=lambda entry: entry.line)
    _note_copies(ranked)
    if any(scores_mislead(entry.game) for entry in ranked):
        for entry in ranked:
            entry.by_result_alone = True
            entry.notes.append("ranked by the result alone, since the best score need not win")
    ranked.sort(key=lambda entry: entry.merit, reverse=True)
    for entry, place in zip(ranked, ranks([entry.merit for entry in ranked])):
        entry.rank = place
    return Group(ranked, sorted(unranked, key=lambda entry: entry.line))


def _first_go_first(goes: list[Entry]) -> list[Entry]:
    """One student's different games of one deal, starting with the first that they finished."""
    different: dict[object, Entry] = {}
    for entry in _by_time(goes):
        different.setdefault((entry.moves, entry.seat), entry)
    return sorted(different.values(), key=lambda entry: not entry.game.over)


def _by_time(goes: list[Entry]) -> list[Entry]:
    """A sheet may have been sorted. Its times count if 3/12 as either date gives one order."""
    if len(goes) > 1 and all(entry.author.time for entry in goes):
        with suppress(ValueError, OverflowError):
            one, other = (
                sorted(goes, key=lambda entry: parse(entry.author.time, dayfirst=day_first))
                for day_first in (True, False)
            )
            if one == other or goes[0].author.time[:4].isdecimal():
                return other
    return goes


def _note_copies(ranked: list[Entry]) -> None:
    authors: dict[object, Entry] = {}
    senders: dict[str, Entry] = {}
    for entry in ranked:
        author = authors.setdefault((entry.moves, entry.seat), entry)
        if author is not entry:
            entry.notes.append(f"same moves as {shorten(author.name, 24)}")
        if "@" in entry.author.identity:
            sender = senders.setdefault(entry.student[1], entry)
            if sender.student != entry.student:
                entry.notes.append(f"same address as {shorten(sender.name, 24)}")
