"""A class's results as tables and notes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.report import Block, Table, counted, footnote, heading, shorten, warning
from ...analysis.titles import in_words
from .handed_in import Problem
from .ranking import Group
from .scoring import method_of
from .standings import SEAT_UNKNOWN, title_of

_MOST_CHARTS = 6
_MOST_LINES = 300
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
_SETTLE_SEATS = (
    'seat=0 says that the students moved first, seat=1 second, and seat={"Student 1": 1} goes by '
    "name. A line from Hand in needs none of this."
)


class RankingTable(NamedTuple):
    """Each row says which line it came from, so that a room's page can act on it."""

    table: Table
    lines: list[int]

    def html(self) -> str:
        before, titles, *rows = self.table.html().split("<tr>")
        numbered = [f'<tr data-line="{line}">{row}' for line, row in zip(self.lines, rows)]
        return f"{before}<tr>{titles}{''.join(numbered)}"

    def text(self) -> str:
        return self.table.text()


def blocks(groups: list[Group], problems: list[Problem], pictures: bool) -> Iterator[Block]:
    if problems:  # first, so that nobody is left out unnoticed
        yield warning(f"Left out: {counted(len(problems), 'line')} that could not be read.")
        rows = [(str(line), shorten(text), shorten(why, 400)) for line, text, why in problems]
        yield Table(("Line", "From", "What is wrong"), rows[:_MOST_LINES], "><<")
        yield from _the_rest(problems)
    if not groups:
        yield warning(
            "There are no records yet. Give a hand-in, or a name and a record, on each line."
        )
    headings = [_heading(group) for group in groups]
    repeated = {words for words, count in Counter(headings).items() if count > 1}
    for index, group in enumerate(groups):
        yield heading(headings[index])
        if headings[index] in repeated:  # such as a deck that was changed, and kept its title
            yield footnote(f"To be exact, this is {shorten(title_of(group.example.game), 160)}.")
        yield from map(warning, _doubts(group))
        yield _table(group)
        yield from _the_rest(group.entries)
        if group.ranked:
            yield footnote(" ".join(filter(None, _method(group))))
        if pictures and len(group.ranked) > 1 and index < _MOST_CHARTS:
            from .charts import chart  # Matplotlib is slow to load

            yield chart(group).picture("The table's scores, as a chart")


def _heading(group: Group) -> str:
    game = group.example.game
    deal = f"Deal {game.deal}" if group.one_deal else "Different deals"
    return f"{shorten(in_words(game), 160)} · {deal}"


def _the_rest(lines: Sequence[object]) -> Iterator[Block]:
    if len(lines) > _MOST_LINES:
        yield footnote(f"And {len(lines) - _MOST_LINES:,} more, which to_csv() saves.")


def _doubts(group: Group) -> Iterator[str]:
    assumed = sum(entry.seat_assumed for entry in group.entries)
    unknown = sum(entry.result == SEAT_UNKNOWN for entry in group.entries)
    if assumed or unknown:
        yield (
            "A bare record does not say where its student sat. "
            + f"In {counted(assumed, 'game')} they were taken to have moved first. " * bool(assumed)
            + f"The seat is unknown in {counted(unknown, 'game')}, left unranked. " * bool(unknown)
            + _SETTLE_SEATS
        )
    if lucky := sum(entry.too_lucky for entry in group.ranked):
        yield (
            f"In {counted(lucky, 'game')}, more unseen cards matched than luck explains. "
            "The student may have seen this deal before, or used Undo."
        )
    if len({entry.opponents for entry in group.ranked} - {None}) > 1:
        yield "The students had different opponents, so the ranks are not like for like."


def _method(group: Group) -> Iterator[str]:
    yield "Every result comes from replaying the record."
    yield method_of(group.example.game)
    if any(entry.helped for entry in group.ranked):
        yield "Games with a hint or an undo come after those with none."
    if any(entry.identity != entry.author.identity for entry in group.entries):
        yield "The letters after a shared name stand for the device that each played on."
    if not group.one_deal:
        yield "The deals differ, so the luck of the deal plays a part."
    elif len({entry.seat for entry in group.ranked}) > 1:
        yield "The seats differ, so the luck of the seat plays a part."


def _table(group: Group) -> RankingTable:
    entries = group.entries[:_MOST_LINES]
    lines = [entry.standing() for entry in entries]
    several = group.example.game.players > 1
    labels = group.labels()
    words = {
        "Name": [labels[entry] for entry in entries],
        "Moved": [
            "?" if entry.seat is None else _PLACES[entry.seat] + "?" * entry.seat_assumed
            for entry in entries
            if several
        ],
        "Against": [shorten(line.opponents or "") for line in lines],
    }
    numbers = {"Deal": [] if group.one_deal else [str(line.deal) for line in lines]}
    for at, figure in enumerate(group.example.figures):
        numbers[figure.label] = [
            "" if entry.seat is None else str(entry.figures[at].value) for entry in entries
        ]
    numbers["Pairs"] = ["" if line.pairs is None else str(line.pairs) for line in lines]
    numbers["Hints"] = _counts([line.hints for line in lines])
    numbers["Undos"] = _counts([line.undos for line in lines])
    columns = {
        "#": [str(line.rank or "–") for line in lines],
        **words,
        **numbers,
        "Result": [line.result for line in lines],
        "Note": [line.note for line in lines],
    }
    columns = {title: cells for title, cells in columns.items() if any(cells)}
    align = "".join(">" if title == "#" or title in numbers else "<" for title in columns)
    table = Table(list(columns), list(zip(*columns.values())), align)
    return RankingTable(table, [entry.line for entry in entries])


def _counts(counts: list[int | None]) -> list[str]:
    """No column if nobody used any."""
    return ["?" if count is None else str(count) for count in counts] if any(counts) else []
