"""Keeping users' text as text in a CSV file."""

import csv
import io
from collections.abc import Iterable
from os import PathLike
from pathlib import Path


def as_text(cell: object) -> object:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula.

    Numbers pass unchanged. Quoting is left to the csv module.
    """
    if not isinstance(cell, str):
        return cell
    formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r", "\n"))
    return "'" + cell if formula else cell


def write_csv(rows: Iterable[Iterable[object]], path: str | PathLike[str] | None) -> str | None:
    """Save the rows at `path`, or return them as text if there is none."""
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    if path is None:
        return text.getvalue()
    # Without the byte-order mark, Excel garbles accents.
    Path(path).expanduser().write_bytes(text.getvalue().encode("utf-8-sig", errors="replace"))
    return None
