"""Finding the pairs in a list as a teacher saved or typed it."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from cardwidgets.classroom.sheets import SEPARATORS, Row, Sheet

from .faces import BadDeck, quoted, tidy
from .heading import FirstRow, is_label, judge
from .model import MOST_PAIRS

Columns = Sequence[str | int]

_LONGEST_LIST = 500_000  # characters

# What people type between a word and its partner, where a spreadsheet would not.
_TYPED = {
    "“=”": r"(?<![<>])=(?!>)",
    "the arrow": r"→|-+>|=>",
    "the dash": r"\s[-–—]\s|[–—]",
    "the colon": r":\s|：",
    "its punctuation": r"[，،、；؛]",
    "the wide gap": r"(?<=\S)\s{2,}(?=\S)",
}
_BULLETS = "•*▪◦\uf0b7"  # the last is Word's
_LIST_MARK = re.compile(rf"(\d+[.)]|[{_BULLETS}])\s+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
_RULED_LINE = re.compile(r"^(```\w*|[-|: =_]{5,})$", re.MULTILINE)  # as a chat sets a table
_MOST_TITLE_ROWS = 6


class Found(NamedTuple):
    rows: list[Row]  # each has two cells, or each has one
    first_row: FirstRow | None
    remarks: list[str]


def find_pairs(sheet: Sheet, heading: bool | None, columns: Columns | None) -> Found:
    remarks = list(sheet.remarks)
    sheet = sheet._replace(text=_RULED_LINE.sub("", within_limits(sheet.text)))
    rows = _without_title(_split(sheet, remarks), heading, remarks)
    if not rows:
        raise BadDeck("This list is empty. Put one pair on each line, such as: cat, kkapa")
    used = _named_columns(rows[0], columns) if columns else _likely_columns(rows, remarks)
    rows = [Row(row.line, [_cell(row, column) for column in used]) for row in rows]
    rows = _without_list_marks([row for row in rows if any(row.cells)])
    if not rows:
        raise BadDeck("There is nothing in those columns.")

    first_row = judge(*rows[0], [row.cells for row in rows[1:]])
    if heading is None and columns and any(map(_is_heading_name, columns)):
        heading = True
    if heading is not None:
        first_row = first_row._replace(is_heading=heading, sure=True)
    dates = [(row.line, cell) for row in rows for cell in row.cells if _DATE.fullmatch(cell)]
    if dates:
        remarks.append(
            f"Row {dates[0][0]} has the date {dates[0][1]}. If a spreadsheet made that out of "
            "something like 1/2, format the column as Text and type it again."
        )
    return Found(rows[first_row.is_heading :], first_row, remarks)


def within_limits(text: str) -> str:
    """Without the empty rows at its end, of which a spreadsheet may save a million."""
    last = len(text.rstrip(SEPARATORS + " \n"))
    text = text[:last] + text[last:].partition("\n")[0] + "\n"
    if len(text) > _LONGEST_LIST or text.count("\n") > 10 * MOST_PAIRS:
        raise BadDeck(
            f"This list is too long. A deck may have up to {MOST_PAIRS:,} pairs, "
            f"in up to {_LONGEST_LIST:,} characters."
        )
    return text


def _split(sheet: Sheet, remarks: list[str]) -> list[Row]:
    """At whatever parts the most rows alike. If nothing parts most of them, they stay whole."""
    lines = [row.cells[0] for row in sheet.rows("\x1f")]
    ways = {mark: sheet.rows(mark) for mark in SEPARATORS if mark in sheet.text}
    whole = _tidied(sheet.rows("\t"))
    if "\t" in ways and _agreement(whole) and _usual_width(whole) > 1:
        return whole
    numbered = list(enumerate(sheet.text.split("\n"), 1))
    for mark, pattern in _TYPED.items():
        ways[mark] = [Row(at, re.split(pattern, line, maxsplit=1)) for at, line in numbered]
    scores = {mark: _agreement(_tidied(rows)) for mark, rows in ways.items()}
    best, *rivals = [mark for mark, score in scores.items() if score == max(scores.values())]
    if 2 * scores[best] < len(lines) or not scores[best]:
        # A spreadsheet writes separators for its empty cells too.
        padded = [_tidied(rows) for mark, rows in ways.items() if mark in SEPARATORS]
        return next((rows for rows in padded if all(row.cells[1:] for row in rows)), whole)
    if best == "," and rivals:
        remarks.append(
            f"Each row was parted at its comma, and not at {rivals[0]}. "
            "If that is wrong, put ; between the two cards."
        )
    elif best not in SEPARATORS:
        remarks.append(f"Each row was parted into two cards at {best}.")
    return _tidied(ways[best])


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


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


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


def _likely_columns(rows: list[Row], remarks: list[str]) -> list[int]:
    filled = Counter(at for row in rows for at, cell in enumerate(row.cells) if cell)
    used = sorted(filled)
    if len(used) > 2 and _counts_rows([_cell(row, used[0]) for row in rows]):
        if _cell(rows[0], used[0]).casefold().rstrip(".") not in ("", "#", "no", "id", *_BULLETS):
            remarks.append(f"Column {_letter(used[0])} was taken as row numbers, and left out.")
        del used[0]
    if _usual_width(rows) == 1 and len(used) > 1:
        row = next(row for row in rows if not all(_cell(row, at) for at in used[:2]))
        two = next((other for other in rows if _width(other) > 1), None)
        there = f"row {two.line} has two" if two else "another row's is in another column"
        raise BadDeck(f"Row {row.line} has one card, and {there}. Give every row two, or one.")
    if len(used) > 2:
        if not all(_cell(rows[0], at) for at in used[:3]) or _are_ragged(rows, used[2]):
            row = next(row for row in rows if _cell(row, used[2]))
            parts = ", ".join(quoted(cell) for cell in row.cells[:6] if cell)
            raise BadDeck(
                f"Row {row.line} has more than two parts: {parts}. A row is one pair. "
                'If a card has a comma in it, put the card in quotes: "big, large",kinene'
            )
        first, second = (_letter(at) for at in used[:2])
        remarks.append(
            f"Of the {len(used)} columns, {first} and {second} were used. For others, move them "
            f'to the left, or in Python give columns=("{first}", "{_letter(used[2])}").'
        )
    return used[:2]


def _are_ragged(rows: list[Row], column: int) -> bool:
    """A column that few rows reach, and that has no heading, comes from a stray comma."""
    reaching = sum(bool(_cell(row, column)) for row in rows)
    return 2 * reaching <= len(rows) and not is_label(_cell(rows[0], column))


def _counts_rows(cells: list[str]) -> bool:
    """Whether they are 1, 2, 3 and so on, or bullets. The first may be a heading."""
    numbers = [cell.rstrip(".)") for cell in cells[1:]]
    if set(numbers) <= set(_BULLETS):
        return True
    return any(numbers == [str(n) for n in range(at, at + len(numbers))] for at in (0, 1, 2))


def _letter(column: int) -> str:
    return ascii_uppercase[column] if column < 26 else str(column + 1)


def _is_heading_name(column: str | int) -> bool:
    return not re.fullmatch(r"[A-Za-z]|\d+", str(column))


def _named_columns(top: Row, columns: Columns) -> list[int]:
    """Each by its heading, its letter, or its number from 1."""
    wanted = [columns] if isinstance(columns, (str, int)) else list(columns)
    if len(wanted) > 2:
        raise BadDeck('Give two columns, such as columns=("A", "C").')
    names: dict[str, int] = {}
    for at, cell in enumerate(top.cells):
        names |= {str(at + 1): at, _letter(at).casefold(): at}
        names.setdefault(cell.casefold(), at)
    for column in wanted:
        if tidy(column).casefold() not in names:
            there = ", ".join(map(quoted, top.cells[:12]))
            raise BadDeck(f"There is no column {quoted(str(column))}. Row {top.line} has {there}.")
    return [names[tidy(column).casefold()] for column in wanted]


def _without_list_marks(rows: list[Row]) -> list[Row]:
    """A word processor's "1." or bullet, where every row but a heading starts with one."""
    if len(rows) < 3 or not all(_LIST_MARK.match(row.cells[0]) for row in rows[1:]):
        return rows
    marks = [row.cells[0].split()[0] for row in rows]
    if marks[-1][0].isdigit() and not _counts_rows(marks):
        return rows  # German writes "3. Mai"
    return [
        Row(line, [_LIST_MARK.sub("", first, count=1) if _LIST_MARK.match(first) else first, *rest])
        for line, (first, *rest) in rows
    ]
