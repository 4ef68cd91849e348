"""Splitting a class list's lines into cells.

One csv.reader over the whole text will not do. Pasted lines differ in their separators, and one
stray quote would swallow every student after it.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..sheets import SEPARATORS
from .finding import MARK, Found, Line

QUOTES = "\"'`“”‘’„«»"
_OPENS_A_CELL = re.compile(f'(?:^|[{SEPARATORS}]) ?"(?:[^"]|"")*$')
_CELL_THEN_RECORD = re.compile(f"[{SEPARATORS}].*{MARK}")
_LONGEST_CELL = 200  # lines


class Row(NamedTuple):
    line: int
    text: str
    records: list[Found]
    cells: list[str]
    separator: str

    def split_at(self, separator: str) -> "Row":
        try:
            reader = csv.reader(
                [self.text], delimiter=separator or "\x1f", skipinitialspace=True, strict=True
            )
            cells = next(reader)
        except csv.Error:
            cells = self.text.split(separator) if separator else [self.text]
        return self._replace(cells=[tidy(cell) for cell in cells], separator=separator)

    @property
    def signed(self) -> bool:
        """Whether its records all name their own students."""
        return all(found.name for found in self.records)

    @property
    def words(self) -> str:
        return ", ".join(filter(None, self.cells))


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def rows_in(lines: list[Line]) -> list[Row]:
    """The rows that hold text: not an empty one, or Markdown's rule or fence."""
    rows = [
        Row(*line, [], _separator_beside_record(line.text))
        for line in _join_quoted(lines)
        if line.text.strip(' \t,;|"-:=') and not re.fullmatch(r"```\w*", line.text)
    ]
    usual = Counter(row.separator for row in rows if row.separator)
    likely = sorted(SEPARATORS, key=usual.__getitem__, reverse=True)
    return [
        row.split_at(
            row.separator if row.records else next((s for s in likely if s in row.text), "")
        )
        for row in rows
    ]


def _join_quoted(lines: list[Line]) -> Iterator[Line]:
    """A quoted cell may run over several lines, but never into the next student's record."""
    start = 0
    while start < len(lines):
        whole, end = lines[start], start + 1
        if whole.text.count('"') % 2 and _OPENS_A_CELL.search(whole.text):
            number, text, records = whole
            for count, line in enumerate(lines[end : start + _LONGEST_CELL], 1):
                inside = line.text.partition('"')[0]
                if _CELL_THEN_RECORD.search(inside) or (
                    records and MARK in line.text[len(inside) :]
                ):
                    break
                text, records = text + "\n" + line.text, records + line.records
                if not text.count('"') % 2:
                    whole, end = Line(number, text, records), end + count
                    break
        yield whole
        start = end


def _separator_beside_record(text: str) -> str:
    """Records hold no separator, so the nearest one is the row's own."""
    before, _, after = text.partition(MARK)
    near = (
        re.search(f"([{SEPARATORS}])$", before.rstrip(QUOTES + " \n"))
        or re.search(f'([{SEPARATORS}])"[^"]*$', before)
        or re.search(f"([{SEPARATORS}])", after)
    )
    return near[1] if near else ""
