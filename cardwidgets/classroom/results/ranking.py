"""Ranking games that can fairly be compared: the same rules and, where there are some, one deal."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ...analysis.measures import ranks
from ...analysis.report import shorten
from .scoring import scores_mislead
from .standings import Entry
from .students import by_time, identified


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

    def labels(self) -> dict[Entry, str]:
        """What to call each student. Those who share a name get their identity after it."""
        sharing = Counter(name for name, *_ in {entry.student for entry in self.entries})
        return {
            entry: f"{shorten(entry.name, 24)} ({shorten(entry.identity)})"
            if entry.identity and sharing[entry.student[0]] > 1
            else shorten(entry.name)
            for entry in self.entries
        }

    @property
    def one_deal(self) -> bool:
        return len({entry.game.deal for entry in self.entries}) == 1


def rank(entries: list[Entry]) -> list[Group]:
    """A group for each shared deal, and one for a game's other deals. The largest comes first."""
    by_deal: dict[tuple[str, int], list[Entry]] = defaultdict(list)
    for entry in identified(entries):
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
    repeats: dict[Entry, int] = {}
    for entry in by_time(goes):
        first = different.setdefault((entry.moves, entry.seat), entry)
        if entry.seating and not first.seating:  # a hand-in tells more than a bare record
            different[entry.moves, entry.seat] = entry
        elif first is not entry and not (first.mark and entry.mark):  # it may be a namesake's
            repeats.setdefault(first, entry.line)
    for entry, line in repeats.items():
        entry.notes.insert(0, f"the same name and moves are on line {line}")
    return sorted(different.values(), key=lambda entry: not entry.game.over)


def _note_copies(ranked: list[Entry]) -> None:
    authors: dict[object, Entry] = {}
    senders: dict[str, Entry] = {}
    devices: dict[object, Entry] = {}
    for entry in ranked:
        author = authors.setdefault((entry.moves, entry.seat), entry)
        if author is not entry:
            entry.notes.append(f"same moves as {shorten(author.name, 24)}")
        earlier = devices.setdefault((entry.mark, entry.game.deal), entry)
        if entry.mark and earlier.moves != entry.moves:  # it may be a second go, under a new name
            entry.notes.append(f"same device as {shorten(earlier.name, 24)}")
        if "@" in entry.author.identity:
            sender = senders.setdefault(entry.student[1], entry)
            if sender.student != entry.student:
                entry.notes.append(f"same address as {shorten(sender.name, 24)}")
