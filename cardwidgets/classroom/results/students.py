"""Telling which games are one student's.

A name is not enough, since two students may share one. So a hand-in also has a mark, which stands
for the browser or the handheld that made it. A mark is not enough either, since a class may share
one computer. A student is a name and a mark together, unless a form knows their address or number.
"""

from collections import defaultdict
from contextlib import suppress

from dateutil.parser import parse

from ...analysis.report import shorten
from .standings import Entry

_SHOWN_OF_A_MARK = 4  # characters


def identified(entries: list[Entry]) -> list[Entry]:
    """The entries, each with its `student`. A game that was only renamed is there once."""
    entries = _without_renamings(entries)
    namesakes = defaultdict(list)
    for entry in entries:
        namesakes[entry.name.casefold(), entry.author.identity.casefold()].append(entry)
    for (name, identity), games in namesakes.items():
        marked = [entry for entry in games if entry.mark and not entry.author.is_personal]
        marks = list(dict.fromkeys(entry.mark for entry in marked))
        by_moves = {entry.moves: entry.mark for entry in marked}
        for entry in games:
            # A bare record or an old hand-in has no mark, so it goes with one that has.
            mark = (entry.mark or by_moves.get(entry.moves, marks[0])) if marks else ""
            entry.student = name, identity, mark
            if len(marks) > 1:
                entry.identity = f"{entry.identity} {_short(mark, marks)}".strip()
    return entries


def by_time(goes: list[Entry]) -> list[Entry]:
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


def _without_renamings(entries: list[Entry]) -> list[Entry]:
    """One game from one place is one row, under its latest name.

    Other games keep the old name, which on a shared computer may be the last student's.
    """
    copies: dict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        sender = entry.author.identity.casefold(), entry.author.name * entry.author.is_sender
        same_game = entry.mark, entry.moves, entry.seat, sender
        copies[same_game if entry.mark else entry].append(entry)
    kept = []
    for first, *later in map(by_time, copies.values()):
        if later and later[-1].name != first.name:
            first.notes.append(f"first handed in as {shorten(first.name, 24)}")
            first.rename(later[-1].name)
        kept.append(first)
    return kept


def _short(mark: str, marks: list[str]) -> str:
    start = mark[:_SHOWN_OF_A_MARK]
    return start if sum(each.startswith(start) for each in marks) == 1 else mark
