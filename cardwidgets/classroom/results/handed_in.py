"""From a class list to who played what. Every line with text is accounted for."""

import re
from typing import NamedTuple

from ...analysis.report import shorten
from ...engine.game import Game
from ...engine.match import Match
from ..sheets import SEPARATORS
from .chat import Message, messages_in
from .columns import Author, Columns, header_among
from .finding import MARK, Found, lines_in
from .rows import QUOTES, Row, rows_in, tidy

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")
_JOINING_WORD = re.compile(r"^(?:and|or|then|also|&)(?: |$)")
_GUESSED_COLUMN = (
    "No heading says which column holds the names, so line {0} was taken to be from “{1}”. "
    "If that is wrong, give the column's number or title, as in name_column=2."
)
_NAME_ABOVE = "Names were taken from the line above each record, starting with line {0}, “{1}”."
_RUN_TOGETHER = "Line {0} holds several records. Each went to the name before it, such as “{1}”."


class HandedIn(NamedTuple):
    line: int
    game: Game | Match
    author: Author  # as the list gives it; a hand-in also names its own
    doubt: str = ""


class Problem(NamedTuple):
    """A line that could not be used. `text` is the student's name, or else how the line starts."""

    line: int
    text: str
    reason: str


class ClassList:
    """The `games` in a list, its `problems`, and `remarks` on how it was read."""

    def __init__(self, text: str, name_column: int | str | None) -> None:
        self.games: list[HandedIn] = []
        self.problems: list[Problem] = []
        self._remarks: dict[str, str] = {}
        self._name_column = name_column

        rows = rows_in(lines_in(text))
        first = next((row for row in rows if row.records), None)
        messages = messages_in(rows)
        above = [row for row in messages[0].rows if not first or row.line < first.line]
        header = header_among(above, first)
        self._columns = Columns(header, name_column)
        self._first_line = first.line if first else 0
        if header:
            self._read_list(rows)
        else:
            senders = {each.sender for each in messages if any(row.records for row in each.rows)}
            for message in messages:
                if message.sender:
                    self._read_message(message, senders)
                else:
                    self._read_list(message.rows)
        self.problems.sort()

    @property
    def remarks(self) -> list[str]:
        return list(self._remarks.values())

    def _read_list(self, rows: list[Row]) -> None:
        authors = {at: self._authors_in(row) for at, row in enumerate(rows) if row.records}
        nameless = [at for at, (first, *_) in authors.items() if not first.name]
        below_a_name = {at for at in nameless if at and not _mentions_a_record(rows[at - 1])}
        # Either every name is on the line above its record, or there is no telling.
        if not self._columns.header and all(
            at in below_a_name or rows[at].signed for at in nameless
        ):
            for at in sorted(below_a_name):
                name = _name_in(rows[at - 1].words)
                authors[at - 1] = []
                authors[at] = [each if each.name else Author(name) for each in authors[at]]
                if not rows[at].signed:
                    self._remark(_NAME_ABOVE, rows[at - 1].line, name)
        for at, row in enumerate(rows):
            if at not in authors:
                self._set_aside(row)
            for found, author in zip(row.records, authors.get(at, ())):
                self._add(row, found, author)

    def _authors_in(self, row: Row) -> list[Author]:
        """One for each of the row's records."""
        header = self._columns.header
        if header and header.separator in row.text:
            row = row.split_at(header.separator)
        elif self._name_column and not row.separator:
            row = row.split_at(next((each for each in SEPARATORS if each in row.text), ""))
        author = self._columns.author_of(row)
        label = _name_in(next((c for c in row.cells if MARK in c), "").partition(MARK)[0])
        titled = header and row.separator == header.separator
        if label and not (titled and author.name or self._name_column or _is_table(row)):
            author = author._replace(name=label, guessed=False)
        elif not titled:
            author = author._replace(
                name=_name_in(author.name) if ":" in author.name else author.name
            )
        if author.guessed and not row.signed:
            self._remark(_GUESSED_COLUMN, row.line, author.name)

        authors = [author]
        lead, *between, _ = row.text.split(MARK)
        for text in between:
            name = _name_in(re.split(f"[{SEPARATORS}]", text.rstrip(SEPARATORS + QUOTES + " "))[-1])
            if name and not titled and lead.strip() and (":" in text or ":" not in lead):
                if not row.signed:
                    self._remark(_RUN_TOGETHER, row.line, name)
                author = Author(name)
            authors.append(author)
        return authors

    def _read_message(self, message: Message, senders: set[str]) -> None:
        """Its records are the sender's, unless it gives each a name of its own."""
        labelled = [
            (row, found, _name_in(before) if ":" in before else "")
            for row in message.rows
            for found, before in zip(row.records, row.text.split(MARK))
        ]
        labels = {label for _, _, label in labelled}
        for row, found, label in labelled:
            if len(labels) > 1 and all(labels):
                self._add(row, found, Author(label), f"sent by {shorten(message.sender, 24)}")
            else:
                doubt = (
                    f"marked “{shorten(label, 24)}”" if label not in ("", message.sender) else ""
                )
                self._add(row, found, Author(message.sender), doubt)
        for row in message.rows:
            if not row.records and (
                _mentions_a_record(row) or labelled and row.line > message.line
            ):
                self.problems.append(Problem(row.line, shorten(row.words, 60), _why_no_record(row)))
        if message.sender not in senders:
            senders.add(message.sender)  # once is enough
            self.problems.append(Problem(message.line, message.sender, "They sent no record."))

    def _add(self, row: Row, found: Found, author: Author, doubt: str = "") -> None:
        author = author._replace(name=author.name or f"(line {row.line})")
        if found.game is None:
            self.problems.append(Problem(row.line, found.name or author.name, found.error))
        else:
            self.games.append(HandedIn(row.line, found.game, author, doubt))

    def _set_aside(self, row: Row) -> None:
        """A row with no record is a heading, or else a problem."""
        header = self._columns.header
        if header and row is not header and row.cells == header.cells:
            return
        if header:
            is_title = row.line <= header.line
        else:
            is_title = row.line < self._first_line and sum(map(bool, row.cells)) == 1
        words = shorten(row.words, 60)
        if is_title and "moves=" not in row.text.lower():
            self._remarks[row.text] = f"Line {row.line} was taken for a heading: {words}"
        else:
            self.problems.append(Problem(row.line, words, _why_no_record(row)))

    def _remark(self, sentence: str, line: int, name: str) -> None:
        """Each kind of remark is made once."""
        self._remarks.setdefault(sentence, sentence.format(line, shorten(name)))


def _is_table(row: Row) -> bool:
    """Whether a cell comes before the one with the record."""
    return bool(next(cell for cell in row.cells if cell).count(MARK) == 0)


def _name_in(text: str) -> str:
    """Student 1, from `- **Student 1**: here is mine "`."""
    name = re.split(r"[:：](?!\d)", _BULLET.sub("", tidy(text)))[0]
    name = name.rstrip(QUOTES).rstrip(" -–—=([<").strip("*").lstrip(QUOTES * (name.count('"') % 2))
    name = re.sub(r"^<([^<>=]+)>$", r"\1", name)
    return _JOINING_WORD.sub("", name.lstrip(" .")).strip()


def _mentions_a_record(row: Row) -> bool:
    return any(word in row.text.lower() for word in (MARK, "cardwidgets", "deal=", "moves="))


def _why_no_record(row: Row) -> str:
    if _mentions_a_record(row):
        return "The start of this record is damaged. Copy the whole of it again."
    return 'There is no record on this line. A record starts with "cardwidgets".'
