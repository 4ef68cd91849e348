"""From the rows of a class list to who played what. Every line with text is accounted for."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from ...analysis.report import shorten
from ...engine.records import BadRecord, load
from .names import header_among, name_columns, name_in, tidy
from .rows import QUOTES, RECORD, Row, split_rows


class HandedIn(NamedTuple):
    line: int
    name: str
    game: Any


class Problem(NamedTuple):
    """A line that could not be used. `text` is the student's name, or else how the line starts."""

    line: int
    text: str
    reason: str


class ClassList(NamedTuple):
    games: list[HandedIn]
    problems: list[Problem]
    titles: list[Row]


def read_class_list(text: str) -> ClassList:
    rows = [row for row in split_rows(text) if _has_text(row)]
    starts = [at for at, row in enumerate(rows) if _records(row)]
    header = header_among(rows[: starts[0]] if starts else rows)
    columns, width = (name_columns(header), len(header.cells)) if header else ([], 0)

    games, problems = [], []
    spare = dict(enumerate(rows))
    names = {at: name_in(rows[at], columns, width) for at in starts}
    # In a chat, each name is on the line above its record.
    names_above = not header and all(
        at and at - 1 not in names for at, name in names.items() if not name
    )
    for at, end in pairwise([*starts, len(rows)]):
        row, name = spare.pop(at), names[at]
        if not name and names_above and at - 1 in spare:
            name = tidy(spare.pop(at - 1).text).removesuffix(":")
        name = name or f"(line {row.line})"
        for record in _records(row):
            try:
                game, used = _load_wrapped(record, rows[at + 1 : end])
            except BadRecord as error:
                problems.append(Problem(row.line, name, str(error)))
            else:
                games.append(HandedIn(row.line, name, game))
                for index in range(at + 1, at + 1 + used):
                    spare.pop(index, None)

    titles = []
    for at, row in spare.items():
        if header and row is not header and row.cells == header.cells:
            continue
        if row is header or (starts and at < starts[0] and _is_title(row, header)):
            titles.append(row)
        else:
            problems.append(Problem(row.line, shorten(_text_of(row), 60), _why_no_record(row)))
    return ClassList(games, sorted(problems), titles)


def _has_text(row: Row) -> bool:
    """Not an empty row, Markdown's rule or fence, or Excel's line that names the separator."""
    ruled = not row.text.strip(' \t\xa0,;|"-:=') or re.fullmatch(r"```\w*", row.text)
    return bool(_text_of(row)) and not ruled and row.text.strip('"')[:-1] != "sep="


def _text_of(row: Row) -> str:
    return ", ".join(filter(None, row.cells))


def _records(row: Row) -> list[str]:
    records = []
    for cell in row.cells:
        starts = [found.start() for found in RECORD.finditer(cell)]
        records += [cell[start:end] for start, end in pairwise([*starts, len(cell)])]
    return [record.rstrip(QUOTES + ". \n") for record in records]


def _load_wrapped(record: str, following: list[Row]) -> tuple[Any, int]:
    """The game, and how many of the following rows it had been wrapped on to."""
    try:
        return load(record), 0
    except BadRecord:
        # After its last line there may be a remark, and the next student's name.
        for used in range(len(following), max(0, len(following) - 3), -1):
            try:
                return load("\n".join([record, *[row.text for row in following[:used]]])), used
            except BadRecord:
                continue
        raise


def _is_title(row: Row, header: Row | None) -> bool:
    if header:
        return row.line < header.line
    return sum(map(bool, row.cells)) == 1 and "moves=" not in row.text.lower()


def _why_no_record(row: Row) -> str:
    if any(word in row.text.lower() for word in ("cardwidgets", "deal=", "moves=")):
        return "The start of this record is damaged. Copy the whole of it again."
    return 'There is no record on this line. A record starts with "cardwidgets 1".'
