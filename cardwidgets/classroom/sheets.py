"""Whatever a teacher has, as text or as rows: a paste, a text file or a workbook."""

import io
import os
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, NamedTuple

from .cells import Row, split_rows

Source = (
    str | os.PathLike[str] | bytes | bytearray | memoryview | Sequence[str] | IO[str] | IO[bytes]
)

SEPARATORS = "\t;,|"
MOST_BYTES = 20_000_000
# A few names are too little to tell one code page from another, so only the commonest is offered.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ZIP = b"PK\x03\x04"
_LIST_IN_A_ZIP = re.compile(r"(?!__MACOSX).*\.(txt|csv|tsv)", re.I)
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b")
_SAVE_IT_AGAIN = "In the spreadsheet, save or download it as CSV or as .xlsx, with no password."
_FILE_NAME = re.compile(
    r"[^\n\r=]{1,4000}\.(csv|tsv|txt|xls[xm]?|ods|numbers|docx?|zip|json|apkg)", re.I
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a"))


class Sheet(NamedTuple):
    """`text` has plain line ends. `remarks` are sentences that say what had to be assumed."""

    text: str
    remarks: list[str]
    separator: str = ""  # if the file itself says which it has

    def rows(self, separator: str | None = None) -> list[Row]:
        """The rows that hold anything. By default the separator is the one on most lines."""
        lines = self.text.split("\n")
        mark = separator or self.separator or usual_separator(lines) or "\t"
        return [row for row in split_rows(lines, mark) if any(row.cells)]


def read_sheet(source: Source, encoding: str | None = None) -> Sheet:
    """Text, a list of lines, a path, an open file or bytes. A workbook comes with tabs."""
    content = _content_of(source)
    if len(content) > MOST_BYTES:
        raise ValueError(f"This is too large to read. The limit is {MOST_BYTES // 10**6} MB.")
    if isinstance(content, str):
        sheet = Sheet(content, [])
    elif content.startswith(_ZIP):
        sheet = _unzipped(content, encoding)
    elif content.startswith(_OTHER_DOCUMENTS):
        raise ValueError(f"This is not a text file. {_SAVE_IT_AGAIN}")
    else:
        sheet = _decoded(content, encoding)
    text = re.sub(r"\r*\n|\r", "\n", sheet.text.translate(_INVISIBLE))
    # A spreadsheet may save a million empty rows after the last one that holds anything.
    last = len(text.rstrip(SEPARATORS + " \n"))
    text = text[:last] + "".join(text[last:].partition("\n")[:2])
    # Excel may name the separator on a first line of its own.
    if said := re.match(r'"?sep=(.)"?$', text, re.MULTILINE):
        return Sheet(text[said.end() :], sheet.remarks, said[1])
    return sheet._replace(text=text)


def count_filled_lines(text: str) -> int:
    return sum(1 for line in text.split("\n") if line.strip(SEPARATORS + " "))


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


def _unzipped(data: bytes, encoding: str | None) -> Sheet:
    """A workbook is a zip file, and so is what WhatsApp or Google Forms exports."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if any(name.startswith("xl/") for name in archive.namelist()):
            from .workbooks import read_workbook  # slow to load, and seldom needed

            return Sheet(*read_workbook(archive), separator="\t")
        lists = [name for name in archive.namelist() if _LIST_IN_A_ZIP.fullmatch(name)]
        content = archive.open(lists[0]).read(MOST_BYTES + 1) if len(lists) == 1 else None
    except Exception as error:  # a damaged file can fail in any of several parsers
        raise ValueError(f"This file cannot be read ({error}). {_SAVE_IT_AGAIN}") from None
    if content is None or content.startswith(_ZIP):
        raise ValueError(
            f"This file holds {len(lists) or 'no'} text files, where one was expected. If it is a "
            "zip, unpack it, and give the list that is inside. From Anki, export notes in plain "
            f"text. {_SAVE_IT_AGAIN}"
        )
    return read_sheet(content, encoding)
