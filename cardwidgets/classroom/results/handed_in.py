"""From a class list to who played what. Every line with text is accounted for."""

import re
from typing import NamedTuple

from ...analysis.report import shorten
from ...engine.game import Game
from ...engine.match import Match
from ..sheets import count_filled_lines
from .chat import Message, messages_in
from .columns import Author, Columns, author_from, header_among
from .finding import MARK, lines_in
from .labels import holds_a_time, later_names, name_in, names_after
from .rows import Row, rows_in

_MOST_LINES = 100_000
_MOST_TITLES = 10
_NAME_A_COLUMN = "give the column's number or title, as in name_column=2."
_GUESSED_COLUMN = (
    "It is not certain which column holds the names. Line {0} was taken to be from “{1}”. "
    f"If that is wrong, {_NAME_A_COLUMN}"
)
_NO_NAME = f"No name was found for line {{0}}. If a column holds the names, {_NAME_A_COLUMN}"
_UNCLEAR_NAME = (
    "It is not clear whose record this is. Put the student's name alone before it, as in "
    "“Student 1: cardwidgets …”, or ask for a line from Hand in."
)
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_NAME_ABOVE = "Names were taken from the line above each record, such as “{1}” for line {0}."
_NAME_AFTER = "Names were taken from the words after each record, such as “{1}” on line {0}."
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
        if count_filled_lines(text) > _MOST_LINES:
            raise ValueError(f"This is too long to read. The limit is {_MOST_LINES:,} lines.")

        rows = rows_in(lines_in(text))
        if _JSON.match(text):
            self._read_json(rows)
            return
        first = next((row for row in rows if row.records), None)
        messages = messages_in(rows)
        unstamped = [row for each in messages for row in each.rows if row.line > each.line]
        above = [row for row in unstamped if not first or row.line < first.line]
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

    def _read_json(self, rows: list[Row]) -> None:
        """Every chat lays its JSON out differently, so only hand-ins, which have names, count."""
        self._remarks["JSON"] = "This is JSON, so all but its records was ignored."
        for row in rows:
            for place in range(len(row.records)):
                self._add(row, place, Author(row.words.replace(MARK, "…"), unclear=True), "")

    def _read_list(self, rows: list[Row], doubt: str = "") -> None:
        authors = {at: self._authors_in(row) for at, row in enumerate(rows) if row.records}
        if not self._columns.header:
            self._name_the_rest(rows, authors)
        for at, row in enumerate(rows):
            if at not in authors:
                self._set_aside(row)
            for place, author in enumerate(authors.get(at, ())):
                self._add(row, place, author, doubt)

    def _authors_in(self, row: Row) -> list[Author]:
        """One for each of the row's records."""
        header = self._columns.header
        in_the_table = bool(header and header.separator in row.text)
        if header and in_the_table:
            row = row.split_at(header.separator)
        author = self._columns.author_of(row)
        if author.guessed and not author.unclear:
            self._remark(_GUESSED_COLUMN, row, author.name)
        authors = [author]
        for name in later_names(row.text):
            if name and not in_the_table:
                self._remark(_RUN_TOGETHER, row, name)
                author = author_from(name)
            authors.append(author)
        return authors

    def _name_the_rest(self, rows: list[Row], authors: dict[int, list[Author]]) -> None:
        """Either every missing name is above its record, or after it, or there is no telling."""
        nameless = [at for at, (first, *_) in authors.items() if not first.name]
        bare = [at for at in nameless if not rows[at].signed]
        below_text = [at for at in nameless if at and not _mentions_a_record(rows[at - 1])]
        if set(bare) <= set(below_text):
            for at in below_text:
                name = name_in(rows[at - 1].words)
                authors[at - 1] = []
                authors[at] = [each if each.name else author_from(name) for each in authors[at]]
                self._remark(_NAME_ABOVE, rows[at], name)
        elif all(name for at in bare for name in names_after(rows[at].text)):
            for at in bare:
                authors[at] = list(map(author_from, names_after(rows[at].text)))
                self._remark(_NAME_AFTER, rows[at], authors[at][0].name)

    def _read_message(self, message: Message, senders: set[str]) -> None:
        """Its records are the sender's, unless it is a list that gives each a name of its own."""
        befores = [text for row in message.rows for text in row.text.split(MARK)[:-1]]
        labels = set(map(name_in, befores))
        if len(labels) > 1 and all(labels):
            self._read_list(message.rows, f"under “{shorten(message.sender, 24)}”")
            return
        for row in message.rows:
            for place, before in enumerate(row.text.split(MARK)[:-1]):
                label = name_in(before) if ":" in before else ""
                doubt = f"marked “{shorten(label, 24)}”" * (label not in ("", message.sender))
                # A line with a time of its own may be another message, in a form not known here.
                is_another = row.line > message.line and holds_a_time(before)
                name = before.strip() if is_another else message.sender
                author = Author(name, unclear=holds_a_time(name), is_sender=True)
                self._add(row, place, author, doubt)
            # A line above a record may be another student's name, so it must be seen.
            unexplained = befores and row.line > message.line
            if not row.records and (unexplained or _mentions_a_record(row)):
                self.problems.append(Problem(row.line, shorten(row.words, 60), _why_no_record(row)))
        if message.sender not in senders:
            senders.add(message.sender)  # once is enough
            self.problems.append(Problem(message.line, message.sender, "They sent no record."))

    def _add(self, row: Row, place: int, author: Author, doubt: str) -> None:
        found = row.records[place]
        if found.game and author.name and author.unclear and not found.name:
            self.problems.append(Problem(row.line, shorten(author.name, 60), _UNCLEAR_NAME))
            return
        if not author.name:
            which = f", record {place + 1}" if len(row.records) > 1 else ""
            author = author._replace(name=f"(line {row.line}{which})")
            self._remark(_NO_NAME, row, "")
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
        has_room = row is header or len(self._remarks) < _MOST_TITLES
        if is_title and has_room and "moves=" not in row.text.lower():
            self._remarks[row.text] = f"Line {row.line} was taken for a heading: {words}"
        else:
            self.problems.append(Problem(row.line, words, _why_no_record(row)))

    def _remark(self, sentence: str, row: Row, name: str) -> None:
        """Each kind of remark is made once, and none about hand-ins, which name themselves."""
        if not row.signed:
            self._remarks.setdefault(sentence, sentence.format(row.line, shorten(name)))


def _mentions_a_record(row: Row) -> bool:
    return any(word in row.text.lower() for word in (MARK, "cardwidgets", "deal=", "moves="))


def _why_no_record(row: Row) -> str:
    if _mentions_a_record(row):
        return "The start of this record is damaged. Copy the whole of it again."
    return 'There is no record on this line. A record starts with "cardwidgets".'
