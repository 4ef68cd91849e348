"""Finding the pairs in a list as a teacher saved or typed it."""

import itertools
import re
from typing import NamedTuple

from cardwidgets.classroom.cells import Row
from cardwidgets.classroom.sheets import SEPARATORS, Sheet, count_filled_lines

from .anki import is_from_anki, notes_in
from .columns import (
    BULLETS,
    Columns,
    cell_at,
    counts_rows,
    fullest_column,
    is_heading_name,
    is_stray,
    likely_columns,
    named_columns,
    which_were_used,
)
from .faces import BadDeck, quoted, tidy
from .heading import FirstRow, is_label, judge
from .model import MOST_PAIRS

_LONGEST_LIST = 8_000_000  # characters

# What people type between a word and its partner, where a spreadsheet would not.
_TYPED = {
    "“=”": r"(?<![<>])=(?!>)",
    "the arrow": r"→|-+>|=>",
    "the dash": r"\s[-–—]\s|[–—]",
    "the colon": r":\s|：",
    "its punctuation": r"[，،、；؛]",
    "the wide gap": r"(?<=\S)\s{2,}(?=\S)",
}
_LIST_MARK = re.compile(rf"(\d+[.)]|[{BULLETS}])\s+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
_RULED_LINE = re.compile(r"^(```\w*|[-|: =_]{5,})$", re.MULTILINE)  # as a chat sets a table
_MOST_TITLE_ROWS = 6


class Found(NamedTuple):
    rows: list[Row]  # each has two cells, or each has one
    first_row: FirstRow | None
    remarks: list[str]
    faults: dict[int, str]  # by line, why a row has to be left out


def find_pairs(sheet: Sheet, heading: bool | None, columns: Columns | None) -> Found:
    remarks = list(sheet.remarks)
    check_length(sheet.text)
    sheet = sheet._replace(text=_RULED_LINE.sub("", sheet.text))
    if is_from_anki(sheet.text):
        notes = notes_in(sheet)
        rows, may_be_ragged = _tidied(notes.rows), False
        heading = notes.has_heading if heading is None else heading
    else:
        mark, rows = _split(sheet, remarks)
        rows, may_be_ragged = _without_title(rows, heading, remarks), mark != "\t"
    if not rows:
        raise BadDeck("This list is empty. Put one pair on each line, such as: cat, kkapa")
    faults: dict[int, str] = {}
    if columns:
        used = named_columns(rows[0], columns)
    else:
        used, faults = _choose_columns(rows, may_be_ragged, remarks)
    titles_beside = any(is_label(cell) for at, cell in enumerate(rows[0].cells) if at not in used)
    rows = [Row(row.line, [cell_at(row, column) for column in used]) for row in rows]
    rows = _without_list_marks(rows)
    if not any(any(row.cells) for row in rows):
        raise BadDeck("There is nothing in those columns.")
    rows = list(itertools.dropwhile(lambda row: not any(row.cells), rows))

    sound = [row.cells for row in rows[1:] if all(row.cells) and row.line not in faults]
    first_row = judge(*rows[0], sound)._replace(titles_beside=titles_beside)
    if heading is None and columns and any(map(is_heading_name, columns)):
        heading = True
    if heading is not None:
        first_row = first_row._replace(is_heading=heading, sure=True)
    dates = [(row.line, cell) for row in rows for cell in row.cells if _DATE.fullmatch(cell)]
    if dates:
        remarks.append(
            f"Row {dates[0][0]} has the date {dates[0][1]}. If a spreadsheet made that out of "
            "something like 1/2, format the column as Text and type it again."
        )
    return Found(rows[first_row.is_heading :], first_row, remarks, faults)


def check_length(text: str) -> None:
    # Beside its pairs, a list may have titles and empty rows.
    if len(text) > _LONGEST_LIST or count_filled_lines(text) > 2 * MOST_PAIRS:
        raise BadDeck(
            f"This list is too long. A deck may have up to {MOST_PAIRS:,} pairs, "
            f"in up to {_LONGEST_LIST:,} characters."
        )


def _split(sheet: Sheet, remarks: list[str]) -> tuple[str, list[Row]]:
    """At whatever parts the most rows alike. If nothing parts most of them, they stay whole."""
    for mark in dict.fromkeys([sheet.separator or "\t", "\t"]):
        whole = _tidied(sheet.rows(mark))
        if _agreement(whole) and _usual_width(whole) > 1:
            return mark, whole
    ways = {mark: _tidied(sheet.rows(mark)) for mark in SEPARATORS if mark in sheet.text}
    numbered = list(enumerate(sheet.text.split("\n"), 1))
    for mark, pattern in _TYPED.items():
        if re.search(pattern, sheet.text):
            ways[mark] = _tidied([Row(at, _parted(line, pattern)) for at, line in numbered])
    scores = {mark: _agreement(rows) for mark, rows in ways.items()} or {"\t": 0}
    best, *rivals = [mark for mark, score in scores.items() if score == max(scores.values())]
    if 2 * scores[best] < len(whole) or not scores[best]:
        # A spreadsheet writes separators for its empty cells too.
        padded = [(mark, rows) for mark, rows in ways.items() if mark in SEPARATORS]
        return next((way for way in padded if all(row.cells[1:] for row in way[1])), ("\t", whole))
    if best == "," and rivals:
        remarks.append(
            f"Each row was parted at its comma, and not at {rivals[0]}. "
            "If that is wrong, put ; between the two cards."
        )
    elif best not in SEPARATORS:
        remarks.append(f"Each row was parted into two cards at {best}.")
    return best, ways[best]


def _parted(line: str, pattern: str) -> list[str]:
    """The row "3 + 3 =," comes from a spreadsheet with an empty cell. It is not a pair."""
    return [line] if re.search(r"\S=[,;]$|\d =[,;]$", line) else re.split(pattern, line, maxsplit=1)


def _tidied(rows: list[Row]) -> list[Row]:
    rows = [Row(row.line, [tidy(cell) if cell else "" for cell in row.cells]) for row in rows]
    return [row for row in rows if any(row.cells)]


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _usual_width(rows: list[Row]) -> int:
    """Two, if half the rows have two cells or more."""
    return 2 if 2 * _agreement(rows) >= len(rows) else 1


def _agreement(rows: list[Row]) -> int:
    return sum(_width(row) > 1 for row in rows)


def _without_title(rows: list[Row], heading: bool | None, remarks: list[str]) -> list[Row]:
    """A title is whatever stands above a plain heading, or alone above the pairs."""
    top, start = rows[:_MOST_TITLE_ROWS], 0
    if _usual_width(rows) > 1:
        start = next((at for at, row in enumerate(top) if _width(row) > 1), 0)
    if heading is not False:
        for at, row in enumerate(top):
            cells = [cell for cell in row.cells if cell]
            plain = all(is_label(cell) and not cell.islower() for cell in cells)
            if plain and len(cells) >= _usual_width(rows):
                spaced = at > 0 and row.line > rows[at - 1].line + 1
                start = at if spaced or (at <= start + 1 and len(cells) > 1) else start
                break
    for row in rows[:start]:
        text = ", ".join(filter(None, row.cells))
        remarks.append(f"Row {row.line} ({quoted(text)}) was taken as a title, and left out.")
    return rows[start:]


def _choose_columns(
    rows: list[Row], may_be_ragged: bool, remarks: list[str]
) -> tuple[list[int], dict[int, str]]:
    """One or two columns, and the faults of the rows that do not keep to them."""
    used = likely_columns(rows, remarks)
    headed = len(used) > 1 and all(is_label(cell_at(rows[0], at)) for at in used[:2])
    if _usual_width(rows) == 1 and not headed:
        fault = "it has more than one card, and most rows have only one."
        return [fullest_column(rows)], {row.line: fault for row in rows if _width(row) > 1}
    if len(used) > 2 and may_be_ragged and is_stray(rows, used[2]):
        return used[:2], {row.line: _too_many(row) for row in rows if any(row.cells[used[2] :])}
    if len(used) > 2:
        remarks.append(which_were_used(used))
    return used[:2], {}


def _too_many(row: Row) -> str:
    parts = ", ".join(quoted(cell) for cell in row.cells[:6] if cell)
    return (
        f"it has more than two parts, {parts}. "
        'If a card has a comma in it, put the card in quotes: "big, large",kinene'
    )


def _without_list_marks(rows: list[Row]) -> list[Row]:
    """A word processor's "1." or bullet, where every row but a heading starts with one."""
    filled = [row.cells[0] for row in rows if any(row.cells)]
    if len(filled) < 3 or not all(map(_LIST_MARK.match, filled[1:])):
        return rows
    marks = [cell.partition(" ")[0] for cell in filled]
    if marks[-1][0].isdigit() and not counts_rows(marks):
        return rows  # German writes "3. Mai"
    return [
        Row(line, [_LIST_MARK.sub("", first, count=1) if _LIST_MARK.match(first) else first, *rest])
        for line, (first, *rest) in rows
    ]
