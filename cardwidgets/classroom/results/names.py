"""Telling a student's name from the other cells of a row."""

import re
import unicodedata

from .rows import QUOTES, RECORD, Row

_NAME_TITLE = re.compile(
    r"\b((first|last|sur|full|nick|vor|nach)?names?|student|pupil|player|team|learner|who|"
    r"(pr[eé])?nom|nombre|apellidos?|(cog)?nome|naam|jina|[eé]l[eè]ve|sch[uü]ler|alumn[oa])\b"
)
_RECORD_TITLE = re.compile(r"\b(records?|games?|partie|partida|spiel)\b")
_OTHER_TITLE = re.compile(r"\b(id|no|number|e-?mail|user|class|file|teacher)\b")
_NUMBER_OR_TIME = re.compile(r"\d[\d\s/.:,+TZ-]*([ap]m)?( [A-Z]{3,4}[\d:+-]*)?", re.IGNORECASE)
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+")


def header_among(rows: list[Row]) -> Row | None:
    """The likeliest header. "Team Red, no record yet" must not beat "Name, Record"."""

    def likeness(row: Row) -> int:
        titles = [_words(cell) for cell in row.cells if cell]
        names = [title for title in titles if _NAME_TITLE.search(title)]
        if len(titles) < 2 or not names:
            return 0
        signs = _RECORD_TITLE.search, _RECORD_TITLE.fullmatch, _NAME_TITLE.fullmatch
        return sum(any(map(sign, titles)) for sign in signs) + ("name" in " ".join(names))

    return max(filter(likeness, rows), key=likeness, default=None)


def name_columns(header: Row) -> list[int]:
    """The columns whose titles say that they hold a name, or a part of one."""
    titles = dict(enumerate(map(_words, header.cells)))
    columns = [
        column
        for column, title in titles.items()
        if _NAME_TITLE.search(title) and not _OTHER_TITLE.search(title)
    ]
    named = [column for column in columns if re.search("name|nom", titles[column])]
    return named or [column for column in columns if not _RECORD_TITLE.search(titles[column])]


def name_in(row: Row, columns: list[int], width: int) -> str:
    """`columns` hold the name, in a header of `width` cells."""
    starts = [RECORD.search(cell) for cell in row.cells]
    at, record = next((at, start) for at, start in enumerate(starts) if start)
    others = ["" if start else cell for cell, start in zip(row.cells, starts)]
    # A cell too many means a separator inside a name, which shifts the columns.
    if not any(row.cells[width:]):
        name = " ".join(others[column] for column in columns if column < len(others))
        if name.strip() or (columns and at not in columns):
            return tidy(name)

    prefix = _without_separator(row.cells[at][: record.start()])
    cells = [cell for cell in others[:at] if cell] or [prefix] * bool(prefix)
    cells = cells or [cell for cell in others[at:] if cell]
    for unlikely in (_NUMBER_OR_TIME, _EMAIL):
        cells = [cell for cell in cells if not unlikely.fullmatch(cell)] or cells
    return tidy((", " if row.separator == "," else " ").join(cells))


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _without_separator(prefix: str) -> str:
    """ "Student 1" from `Student 1: "`."""
    return prefix.rstrip(QUOTES).rstrip().removesuffix(":").rstrip(" -–—=" + "\xa0")


def _words(title: str) -> str:
    return tidy(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", title)).lower()
