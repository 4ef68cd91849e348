"""Splitting a class list into rows and cells.

One csv.reader over the whole text will not do. Pasted lines differ in their separators, and one
stray quote would swallow every student after it.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

RECORD = re.compile(r"cardwidgets\s+\d+\s+[a-z-]+\s+[a-z_]+=", re.IGNORECASE)
QUOTES = "\"'`“”‘’„«»"
_SEPARATORS = "\t;,|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\x00\x1a"))
_OPENS_A_CELL = re.compile(f'(?:^|[{_SEPARATORS}]) ?"(?:[^"]|"")*$')
_LONGEST_CELL = 200  # lines


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    separator: str


def split_rows(text: str) -> list[Row]:
    found = list(_join_quoted(re.split(r"\r*\n|\r", text.translate(_INVISIBLE))))
    own = [_separator_beside_record(row) for _, row in found]
    usual = Counter(filter(None, own)).most_common(1)
    rows = []
    for (line, row), separator in zip(found, own):
        if separator is None:  # there is no record to go by
            likely = [each for each, _ in usual] + list(_SEPARATORS)
            separator = next((each for each in likely if each in row), "")
        rows.append(Row(line, row, _cells(row, separator), separator))
    return rows


def _join_quoted(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A quoted cell may run over several lines, but never into the next student's record."""
    start = 0
    while start < len(lines):
        row, end = lines[start], start + 1
        if row.count('"') % 2 and _OPENS_A_CELL.search(row):
            joined = row
            for last in range(end, min(len(lines), start + _LONGEST_CELL)):
                if RECORD.search(lines[last]) and RECORD.search(joined):
                    break
                joined += "\n" + lines[last]
                if not joined.count('"') % 2:
                    row, end = joined, last + 1
                    break
        yield start + 1, row
        start = end


def _separator_beside_record(row: str) -> str | None:
    """Records hold no separator, so the nearest one is the row's own."""
    record = RECORD.search(row)
    if not record:
        return None
    before = row[: record.start()].rstrip(QUOTES + " \xa0\n")
    if before and before[-1] in _SEPARATORS:
        return before[-1]
    after = re.search(f"[{_SEPARATORS}]", row[record.end() :])
    if after:
        return after[0]
    opening = re.search(f'([{_SEPARATORS}])"[^"]*$', row[: record.start()])
    return opening[1] if opening else ""


def _cells(row: str, separator: str) -> list[str]:
    try:
        reader = csv.reader(
            [row], delimiter=separator or "\x1f", skipinitialspace=True, strict=True
        )
        cells = next(reader)
    except csv.Error:
        cells = row.split(separator) if separator else [row]
    return [cell.strip() for cell in cells]
