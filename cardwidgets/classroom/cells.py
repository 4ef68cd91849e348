"""Splitting lines into cells, so that a stray quote spoils no other row.

A spreadsheet puts quotes round a cell that holds a comma or a line break. People also type quotes
that are only part of the text, as in: "Stop," she said.
"""

import csv
import re
from typing import NamedTuple

_LONGEST_ROW = 200  # lines
_IN_QUOTES = re.compile(r'"((?:[^"]|"")*)"')


class Row(NamedTuple):
    line: int  # counted from 1, as an editor or a spreadsheet shows it
    cells: list[str]


def split_rows(lines: list[str], separator: str) -> list[Row]:
    rows: list[Row] = []
    on_one_line, at = [], 0
    quotes_are_text = False
    while at < len(lines):
        cells, length = lines[at].split(separator), 1
        if '"' in lines[at]:
            quoted, length = _quoted_row(lines[at : at + _LONGEST_ROW], separator)
            cells = quoted or _typed_row(lines[at], separator)
            quotes_are_text |= any(map(_starts_a_quotation, cells)) and not quoted
        if length == 1:
            on_one_line.append(len(rows))
        rows.append(Row(at + 1, cells))
        at += length
    # A list with tabs quotes its cells or it does not. So a "Hello" elsewhere stays as typed too.
    if quotes_are_text and separator == "\t" and any("\t" in line for line in lines):
        for place in on_one_line:
            rows[place].cells[:] = lines[rows[place].line - 1].split(separator)
    return [Row(line, [cell.strip() for cell in cells]) for line, cells in rows]


def _quoted_row(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes. No cells, if no spreadsheet wrote it."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        cells = next(reader)
    except csv.Error:
        return [], 1
    if any(_swallowed_rows(cell, separator) for cell in cells):
        return [], 1
    return cells, reader.line_num


def _swallowed_rows(cell: str, separator: str) -> bool:
    """Two stray quotes, such as ditto marks, look like one cell with whole rows inside it."""
    lone_quote = cell.startswith(("\n", separator))
    return "\n" in cell and separator in cell and (lone_quote or separator == "\t")


def _typed_row(line: str, separator: str) -> list[str]:
    """A comma between two quotes parts nothing. A tab always does."""
    cells = line.split(separator)
    if separator != "\t":
        mark = re.escape(separator)
        cells = re.findall(f'(?:^|{mark})((?: *"(?:[^"]|"")*")?[^{mark}]*)', line)
    in_quotes = [_IN_QUOTES.fullmatch(cell.strip()) for cell in cells]
    return [found[1].replace('""', '"') if found else c for c, found in zip(cells, in_quotes)]


def _starts_a_quotation(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') > 1
