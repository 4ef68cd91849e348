"""Finding a table's header, and which of a row's cells say whose it is."""

import re
from typing import NamedTuple

from .finding import MARK
from .labels import holds_a_time, is_plainly_a_name, name_in
from .rows import Row, tidy

_NAME_TITLE = re.compile(
    r"\b((first|last|sur|fore|full|nick|vor|nach)?name[sn\d]?|student|pupil|player|team|learner|who|"
    r"(pr[eé])?nom|nombre|apellidos?|(cog)?nome|naam|jina|[eé]l[eè]ve|sch[uü]ler|alumn[oa])\b"
)
_PART_TITLE = re.compile(r"first|last|sur|fore|given|family|vor|nach|pr[eé]nom|apellido|cognome")
_RECORD_TITLE = re.compile(r"\b(records?|games?|hand.?in|partie|partida|spiel)\b")
_NUMBER_TITLE = re.compile(r"\b((student|pupil|learner|roll|admission) (id|no|number)|identity)\b")
_CLASS_TITLE = re.compile(r"\b(class|classe|klasse|group|form|section|stream|period)\b")
_OTHER_TITLE = re.compile(
    r"\b(id|no|number|e-?mail|user ?name|user|file|teacher|school|"
    r"opponent|partner|time ?stamp|time|date|score)\b"
)
_NUMBER_OR_TIME = re.compile(r"\d[\d\s/.:,+TZ-]*([ap]m)?( [A-Z]{3,4}[\d:+-]*)?", re.IGNORECASE)
_DATE_AND_TIME = re.compile(
    r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4}[, T]+\d\d?:\d\d(:\d\d)?( ?[AP]M)?", re.I
)
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+\.\w+")
_CLASS = re.compile(r"(\d\d?\s?[A-Z]|[A-Z]\.?\d\d?[A-Z]|(class|year|grade|form) \w{1,3})", re.I)


class Author(NamedTuple):
    """Whom a row's records are from. `identity` tells two students of one name apart."""

    name: str
    identity: str = ""
    time: str = ""
    guessed: bool = False
    titled: bool = False  # a header says that this is a name
    unclear: bool = False  # the words that were found may not be a name at all
    is_sender: bool = False  # of a message in a chat
    is_a_number: bool = False  # the identity is a student's own number, and not their class

    @property
    def is_personal(self) -> bool:
        """Whether no other student can have this identity."""
        return self.is_a_number or "@" in self.identity


def author_from(words: str, identity: str = "", time: str = "") -> Author:
    """For words that stand near a record, and not in a cell of their own."""
    return Author(words, identity, time, unclear=not is_plainly_a_name(words))


def header_among(above: list[Row], first: Row | None) -> Row | None:
    """The likeliest header above the first record.

    "Team Red, no record yet" must not beat "Name, Record".
    """

    def likeness(row: Row) -> int:
        titles = [_words(cell) for cell in row.cells if cell]
        if len(titles) < 2 or _from_a_form(row) or (first and row.separator not in first.text):
            return 0
        kinds = (_NAME_TITLE, _RECORD_TITLE, _CLASS_TITLE, _OTHER_TITLE)
        known = sum(any(kind.search(title) for kind in kinds) for title in titles)
        exact = sum(any(kind.fullmatch(title) for kind in kinds) for title in titles)
        named = any(re.search(r"\bname\b", title) for title in titles)
        # In any language, a form's header is the row that has no time or address.
        fits = first is not None and _from_a_form(first) and len(row.cells) == len(first.cells)
        return 2 * exact + named + fits + (known if known > 1 else 0)

    return max(filter(likeness, above), key=likeness, default=None)


class Columns:
    """What a header says of the columns, if there is one. `chosen` overrules it for the name."""

    def __init__(self, header: Row | None, chosen: int | str | None) -> None:
        self.header = header
        self._titles = dict(enumerate(map(_words, header.cells if header else ())))
        self._chosen = None if chosen is None else self._column_called(chosen)
        self._numbers = self._titled(_NUMBER_TITLE)
        self._identities = self._numbers + self._titled(_CLASS_TITLE)
        self._not_names = {*self._identities, *self._titled(_OTHER_TITLE)}
        titled = [at for at in self._titled(_NAME_TITLE) if at not in self._not_names]
        self._labelled = set(titled) & set(self._titled(_RECORD_TITLE))  # "Your name and record"
        titled = [at for at in titled if at not in self._labelled]
        self._names = [
            at for at in titled if re.search("name|nom|apell", self._titles[at])
        ] or titled

    def author_of(self, row: Row) -> Author:
        """The name is "" where no cell gives one."""
        author = self._author_of(row)
        numbers = [cell for at, cell in enumerate(row.cells) if cell and at in self._numbers]
        return author._replace(is_a_number=author.identity in numbers)

    def _author_of(self, row: Row) -> Author:
        cells = {at: cell for at, cell in enumerate(row.cells) if cell and MARK not in cell}
        address = next(filter(_ADDRESS.fullmatch, cells.values()), "")
        time = next((found[0] for found in map(_DATE_AND_TIME.match, cells.values()) if found), "")
        identity = address or next((cells[at] for at in self._identities if at in cells), "")
        # A cell too many means a separator inside a name, which shifts the columns.
        shifted = self.header and any(row.cells[len(self._titles) :])
        if self._chosen is not None:
            return Author(cells.get(self._chosen, ""), identity, time)
        if not self.header or shifted or row.separator != self.header.separator:
            return _likeliest(row, cells)._replace(time=time)
        if names := self._names_in(cells):
            return Author(names[0], identity, time, guessed=len(names) > 1, titled=True)
        record, label = _record_and_label(row)
        if label and (record in self._labelled or not address):
            return author_from(label, identity, time)
        if self._names or (address and self._not_names):
            return Author(address, identity, time)
        author = _likeliest(row, {at: c for at, c in cells.items() if at not in self._not_names})
        return author._replace(
            identity=identity, time=time, guessed=author.name not in ("", address)
        )

    def _names_in(self, cells: dict[int, str]) -> list[str]:
        """The different names in a row's columns for them. One in parts is joined."""
        given = [at for at in self._names if at in cells]
        parts = [at for at in given if _PART_TITLE.search(self._titles[at])]
        if parts:
            return [" ".join(cells[at] for at in (parts if len(parts) > 1 else given[:2]))]
        return list(dict.fromkeys(cells[at] for at in given))

    def _titled(self, kind: re.Pattern[str]) -> list[int]:
        return [at for at, title in self._titles.items() if kind.search(title)]

    def _column_called(self, chosen: int | str) -> int:
        if isinstance(chosen, int) and chosen > 0:
            return chosen - 1
        for at, title in self._titles.items():
            if title and title == _words(str(chosen)):
                return at
        titles = f", or one of: {self.header.words}" if self.header else ""
        raise ValueError(f"name_column must be a number from 1 up{titles}; not {chosen!r}.")


def _likeliest(row: Row, cells: dict[int, str]) -> Author:
    """With no title to go by, the name is whatever does not look like something else."""
    record, label = _record_and_label(row)
    address = next(filter(_ADDRESS.fullmatch, cells.values()), "")
    before = [cell for at, cell in cells.items() if at < record]
    if label and not before:
        return author_from(label, address)
    near = before or list(cells.values())
    group = next(filter(_CLASS.fullmatch, near), "")
    near = [cell for cell in near if cell != group and not _DATE_AND_TIME.match(cell)]
    for unlikely in (_NUMBER_OR_TIME, _ADDRESS):
        near = [cell for cell in near if not unlikely.fullmatch(cell)] or near
    name = (", " if row.separator == "," else " ").join(near) or label
    guessed = len(near) > 1 or bool(address and name != address)
    if ":" in name or not near:
        return author_from(name_in(name), address or group)._replace(guessed=guessed)
    return Author(name, address or group, guessed=guessed, unclear=holds_a_time(name))


def _record_and_label(row: Row) -> tuple[int, str]:
    """The column of the first record, and any name that is before it in its cell."""
    at = next(at for at, cell in enumerate(row.cells) if MARK in cell)
    return at, name_in(row.cells[at].partition(MARK)[0])


def _from_a_form(row: Row) -> bool:
    return any(_ADDRESS.fullmatch(cell) or _DATE_AND_TIME.match(cell) for cell in row.cells)


def _words(title: str) -> str:
    return tidy(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", title)).lower()
