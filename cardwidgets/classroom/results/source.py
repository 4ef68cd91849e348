"""Getting text from whatever a teacher has: pasted lines, a path, or an uploaded file."""

import codecs
import os
import re
from pathlib import Path
from typing import Any

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x1f\x8b")
_FILE_NAME = re.compile(r"[^\n\r=]{1,4000}\.(csv|tsv|txt|xlsx?|ods|numbers|docx?)", re.IGNORECASE)


def text_of(source: Any, encoding: str | None) -> tuple[str, bool]:
    """The text, and whether its encoding had to be guessed."""
    if hasattr(source, "read"):
        source = source.read()
    elif isinstance(source, os.PathLike) or (isinstance(source, str) and _is_path(source)):
        source = Path(source).expanduser().read_bytes()
    elif isinstance(source, (list, tuple)) and all(isinstance(line, str) for line in source):
        source = "\n".join(line.rstrip("\r\n") for line in source)
    if isinstance(source, str):
        return source, False
    if isinstance(source, (bytes, bytearray, memoryview)):
        return _decode(bytes(source), encoding)
    raise TypeError(
        "Give text with a name and a record to a line, or the path of a CSV file, "
        f"not something of type {type(source).__name__}."
    )


def _is_path(text: str) -> bool:
    return bool(_FILE_NAME.fullmatch(text)) or ("\n" not in text and os.path.isfile(text))


def _decode(data: bytes, encoding: str | None) -> tuple[str, bool]:
    if data.startswith(_NOT_TEXT):
        raise ValueError("This is not a text file. In the spreadsheet, save or download it as CSV.")
    encoding = encoding or next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data.count(0) > len(data) / 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if encoding:
        return data.decode(encoding, errors="replace"), False

    # Line by line, since a list may have been put together from several files.
    lines, guessed = [], False
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", errors="replace"))
            guessed = True
    return "".join(lines), guessed
