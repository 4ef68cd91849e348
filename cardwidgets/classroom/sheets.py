"""Whatever a teacher has, as text or as rows: a paste, a text file or a workbook."""

import csv
import datetime
import io
import os
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import Path
from typing import IO, NamedTuple, Protocol

Source = (
    str | os.PathLike[str] | bytes | bytearray | memoryview | Sequence[str] | IO[str] | IO[bytes]
)

SEPARATORS = "\t;,|"
MOST_BYTES = 20_000_000
_MOST_UNPACKED = 5 * MOST_BYTES
# A few names are too little to tell one code page from another, so only the commonest is offered.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_WORKBOOK = b"PK\x03\x04"
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b")
_SAVE_IT_AGAIN = "In the spreadsheet, save or download it as CSV or as .xlsx, with no password."
_FILE_NAME = re.compile(r"[^\n\r=]{1,4000}\.(csv|tsv|txt|xls[xm]?|ods|numbers|docx?)", re.I)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a"))


class _Cell(Protocol):
    @property
    def value(self) -> object: ...

    @property
    def number_format(self) -> str | None: ...


class Row(NamedTuple):
    line: int  # counted from 1, as an editor or a spreadsheet shows it
    cells: list[str]


class Sheet(NamedTuple):
    """`text` has plain line ends. `remarks` are sentences that say what had to be assumed."""

    text: str
    remarks: list[str]

    def rows(self, separator: str | None = None) -> list[Row]:
        """The rows that hold anything. By default the separator is the one on most lines."""
        lines = self.text.split("\n")
        reader = csv.reader(
            (line + "\n" for line in lines),
            delimiter=separator or usual_separator(lines) or "\t",
            skipinitialspace=True,
        )
        rows, line = [], 1
        try:
            for cells in reader:
                rows.append(Row(line, [cell.strip() for cell in cells]))
                line = reader.line_num + 1
        except csv.Error as error:
            raise ValueError(f"Line {line} cannot be read: {error}.") from None
        return [row for row in rows if any(row.cells)]


def read_sheet(source: Source, encoding: str | None = None) -> Sheet:
    """Text, a list of lines, a path, an open file or bytes. A workbook comes with tabs."""
    content = _content_of(source)
    if len(content) > MOST_BYTES:
        raise ValueError(f"This is too large to read. The limit is {MOST_BYTES // 10**6} MB.")
    if isinstance(content, str):
        sheet = Sheet(content, [])
    elif content.startswith(_WORKBOOK):
        sheet = _from_workbook(content)
    elif content.startswith(_OTHER_DOCUMENTS):
        raise ValueError(f"This is not a text file. {_SAVE_IT_AGAIN}")
    else:
        sheet = _decoded(content, encoding)
    text = re.sub(r"\r*\n|\r", "\n", sheet.text.translate(_INVISIBLE))
    # Excel may name the separator on a first line of its own.
    return sheet._replace(text=re.sub(r'\A"?sep=."?$', "", text, count=1, flags=re.MULTILINE))


def usual_separator(lines: Iterable[str]) -> str:
    """The separator that is on most lines, outside quotes; "" if there is none."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = Counter(each for each in SEPARATORS for line in bare if each in line)
    return max(counts, key=counts.__getitem__, default="")


def _content_of(source: Source) -> str | bytes:
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_path(source)):
        with Path(source).expanduser().open("rb") as file:
            return file.read(MOST_BYTES + 1)
    if isinstance(source, str):
        return source
    if isinstance(source, (bytes, bytearray, memoryview)):
        return bytes(source)
    if hasattr(source, "read"):
        return source.read(MOST_BYTES + 1)
    if isinstance(source, (list, tuple)) and all(isinstance(line, str) for line in source):
        return "\n".join(line.rstrip("\r\n") for line in source)
    raise TypeError(
        "Give text, or the path of a CSV file or a workbook, "
        f"not something of type {type(source).__name__}."
    )


def _is_path(text: str) -> bool:
    return bool(_FILE_NAME.fullmatch(text)) or ("\n" not in text and os.path.isfile(text))


def _decoded(data: bytes, encoding: str | None) -> Sheet:
    if encoding:
        return Sheet(data.decode(encoding, errors="replace"), [])
    import charset_normalizer  # slow to load, and every table imports this file

    ways = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # In a short list its best guess can be wrong, and nothing is valid UTF-8 by chance.
    found = next((way for way in ways if way.encoding == "utf_8" and 0 not in data), ways.best())
    advice = 'save it as CSV UTF-8, or give its encoding, such as encoding="cp1251".'
    if found is None:
        raise ValueError(f"This file is neither Unicode nor Western European. Please {advice}")
    if found.encoding == "utf_8" or found.bom:
        return Sheet(str(found), [])
    remark = f"The file was read as {found.encoding}. If its letters look wrong, {advice}"
    return Sheet(str(found), [remark])


def _from_workbook(data: bytes) -> Sheet:
    """The sheet that was showing when the workbook was saved."""
    import openpyxl  # slow to load, and seldom needed

    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist)
            > _MOST_UNPACKED
        ):
            raise ValueError("it is too large")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles, which are of no use here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = book.active if book.active in book.worksheets else book.worksheets[0]
            sheet = book[shown.title]
            sheet.reset_dimensions()  # some programs write a wrong size
            writer.writerows(map(_as_typed, row) for row in sheet.iter_rows())
    except Exception as error:  # a damaged file can fail in any of openpyxl's parsers
        raise ValueError(
            f"This is not a workbook that can be read ({error}). {_SAVE_IT_AGAIN}"
        ) from None
    others = [each.title for each in book.worksheets if each.title != sheet.title]
    remark = f"Only the sheet “{sheet.title}” was read, and not “{'”, “'.join(others)}”."
    return Sheet(text.getvalue(), [remark] if others else [])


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
