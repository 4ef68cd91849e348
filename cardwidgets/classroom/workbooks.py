"""A workbook's cells as text, as the spreadsheet shows them. Importing this loads openpyxl."""

import csv
import datetime
import io
import re
import warnings
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Protocol
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl

from .small_letters import lowered, raised

_MOST_UNPACKED = 300_000_000  # bytes
_MOST_ROWS = 100_000
_ENDS_OF_A_VALUE = (b"</v>", b"</is>", b":v>", b":is>")


class _Cell(Protocol):
    @property
    def value(self) -> object: ...

    @property
    def number_format(self) -> str | None: ...


def read_workbook(archive: ZipFile) -> tuple[str, list[str]]:
    """The sheet that was showing when it was saved, with tabs between its cells; and remarks."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are about styles, which are of no use here
        book = openpyxl.load_workbook(_simplified(archive), read_only=True, data_only=True)
        shown = book.active if book.active in book.worksheets else book.worksheets[0]
        sheet = book[shown.title]
        sheet.reset_dimensions()  # some programs write a wrong size
        written = 0
        for row in sheet.iter_rows():
            cells = [_as_typed(cell) for cell in row]
            writer.writerow(cells if any(cells) else ())
            written += bool(cells)
            if written > _MOST_ROWS:
                raise ValueError(f"it has more than {_MOST_ROWS:,} rows")
    others = [each.title for each in book.worksheets if each.title != sheet.title]
    remark = f"Only the sheet “{sheet.title}” was read, and not “{'”, “'.join(others)}”."
    return text.getvalue(), [remark] if others else []


def _simplified(archive: ZipFile) -> io.BytesIO:
    """A copy without the two things that openpyxl reads badly: empty rows and raised text."""
    if sum(part.file_size for part in archive.filelist) > _MOST_UNPACKED:
        raise ValueError(f"it unpacks to more than {_MOST_UNPACKED // 10**6} MB")
    copy = io.BytesIO()
    with ZipFile(copy, "w") as simpler:
        for name in archive.namelist():
            part = archive.read(name)
            if name.startswith("xl/") and name.endswith(".xml"):
                part = _with_small_letters(_without_empty_rows(part))
            simpler.writestr(name, part)
    return copy


def _without_empty_rows(xml: bytes) -> bytes:
    """A million rows may be empty but formatted, and openpyxl would take a minute over them."""
    end_of_rows = xml.rfind(b"</", 0, max(xml.rfind(b"sheetData>"), 0))
    if end_of_rows < 0:
        return xml
    last_value = max(xml.rfind(ending, 0, end_of_rows) for ending in _ENDS_OF_A_VALUE)
    last_row = re.compile(rb"</(\w+:)?row>").search(xml, max(last_value, 0), end_of_rows)
    return xml[: last_row.end()] + xml[end_of_rows:] if last_row else xml


def _with_small_letters(xml: bytes) -> bytes:
    """A workbook keeps 2³ as two runs of text, "2" and "3", and marks the second as raised."""
    if b"vertAlign" not in xml:
        return xml
    root = ElementTree.fromstring(xml)
    for run in root.iterfind(".//{*}r"):
        for height, written in ("superscript", raised), ("subscript", lowered):
            text = run.find("{*}t")
            if text is not None and run.findall(f"{{*}}rPr/{{*}}vertAlign[@val='{height}']"):
                text.text = written(text.text or "")
    return bytes(ElementTree.tostring(root))


def _as_typed(cell: _Cell) -> str:
    """A cell on one line, so that lines keep the numbers of the rows."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, (int, float)):
        return _as_shown(value, cell.number_format or "")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds").removesuffix(":00").removeprefix("0")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return "" if value is None else " ".join(str(value).split())


def _as_shown(number: float, style: str) -> str:
    """A workbook keeps 007, 1/2, 50% and $2.50 as plain numbers, each with a format."""
    style = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r"\1", style.split(";")[0])  # [$€-407] is €
    style = re.sub(r'\[.*?\]|[_*].|["\\]', "", style).strip()
    sign, size = "-" * (number < 0), abs(number)
    if re.fullmatch(r"([#0] +)?[?#0]+/[?#\d]+", style):
        fraction = Fraction(size).limit_denominator(999)
        whole, part = divmod(fraction, 1) if " " in style else (0, fraction)
        return sign + (" ".join(str(each) for each in (whole, part) if each) or "0")
    parts = re.fullmatch(r"([^#0?]*)([#,]*)(0+)(?:\.(0+))?([^#0?]*)", style)
    if not parts:
        return f"{number:.15g}" if isinstance(number, float) else str(number)
    before, groups, zeros, places, after = parts.groups("")
    exact = Decimal(f"{size:.15g}") * (100 if "%" in after else 1)
    rounded = exact.quantize(Decimal(f"1e-{len(places)}"), ROUND_HALF_UP, Context(prec=400))
    digits = f"{rounded:,f}" if "," in groups else f"{rounded:f}"
    return sign + before + digits.zfill(len(zeros) + len(places) + bool(places)) + after
