"""What a room remembers, in a SQLite file beside its hand-ins. Each kind of row is a table.

A stored file must open in every later release, so give any new column a default.
"""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

SUFFIX = ".room"
_VERSION = 3
_TABLES = f"""
BEGIN;
CREATE TABLE plan (
    teacher_path TEXT, class_path TEXT PRIMARY KEY, teacher_port INT, class_port INT,
    command TEXT, named_file TEXT, query TEXT, helps INT, started REAL, replaced INT
);
CREATE TABLE student (
    mark TEXT PRIMARY KEY, lesson TEXT, secret TEXT UNIQUE, name TEXT, named_by_teacher INT,
    query TEXT, record TEXT, practising INT, changed REAL
);
CREATE TABLE go (
    mark TEXT, opening TEXT, record TEXT, moves INT, hints INT, undos INT, finished INT,
    closed INT, handed_in INT, PRIMARY KEY (mark, opening)
);
CREATE TABLE removal (
    id TEXT PRIMARY KEY, lesson TEXT, name TEXT, mark TEXT, opening TEXT, line TEXT
);
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class Plan(NamedTuple):
    """How a lesson was set up. Other rows name their lesson by its `class_path`."""

    teacher_path: str
    class_path: str
    teacher_port: int
    class_port: int
    command: str  # what the teacher asked for, by which the lesson is found again
    named_file: str  # the name given with --hand-ins, if any
    query: str  # the game as a link would say it, with its deal
    helps: bool  # whether Undo and Hint are allowed
    started: float
    replaced: bool = False  # by a newer lesson


class Student(NamedTuple):
    mark: str  # it goes on their hand-ins, so anyone may see it
    lesson: str
    secret: str  # their browser's cookie
    name: str
    named_by_teacher: bool = False
    query: str = ""  # the link that they opened last
    record: str = ""  # the game on their table
    practising: bool = False
    changed: float = 0


class Go(NamedTuple):
    """A student's first go at a deal, which is the one that counts."""

    mark: str
    opening: str  # the record before any move, which names the rules and the deal
    record: str
    moves: int
    hints: int
    undos: int
    finished: bool
    closed: bool  # it was finished, or left for a second go
    handed_in: bool = False


class Removal(NamedTuple):
    """A line that the teacher took off the ranking. With no line, it is a whole student."""

    id: str
    lesson: str
    name: str
    mark: str
    opening: str = ""
    line: str = ""


Row = TypeVar("Row", bound=NamedTuple)


class InUse(OSError):
    """Another room has this file open."""


class Store:
    """It holds the file's lock until it is closed, or its process ends. It raises only OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists():
            path.touch(0o600)  # it holds the links and the students' cookies
        with self._as_os_error():
            self._database = database = sqlite3.connect(path, timeout=0)
        try:
            with self._as_os_error():
                database.execute("PRAGMA locking_mode = EXCLUSIVE")
                database.execute("PRAGMA journal_mode = WAL")
                # A move outlives a killed process, without every table waiting for the disk.
                database.execute("PRAGMA synchronous = NORMAL")
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > _VERSION:
                    raise sqlite3.DatabaseError("it is from a newer cardwidgets")
                if not version:
                    database.executescript(_TABLES)
        except OSError:
            database.close()
            raise

    def add_tables(self, script: str) -> None:
        """For rows that only one kind of lesson has. The script says CREATE TABLE IF NOT EXISTS."""
        with self._as_os_error():
            self._database.executescript(script)

    def find(self, kind: type[Row], **where: object) -> list[Row]:
        """The rows that have these values."""
        tests = " AND ".join(f"{column} = :{column}" for column in where) or "1"
        query = f"SELECT {', '.join(kind._fields)} FROM {kind.__name__} WHERE {tests}"
        with self._as_os_error():
            return [kind._make(values) for values in self._database.execute(query, where)]

    def first(self, kind: type[Row], **where: object) -> Row | None:
        return next(iter(self.find(kind, **where)), None)

    def save(self, *rows: NamedTuple) -> None:
        """Add these rows, or replace their older selves. Either all are saved, or none is."""
        with self._as_os_error(), self._database:
            for row in rows:
                columns, blanks = ", ".join(row._fields), ", ".join("?" * len(row))
                command = f"REPLACE INTO {type(row).__name__} ({columns}) VALUES ({blanks})"
                self._database.execute(command, row)

    def forget(self, removal: Removal) -> None:
        with self._as_os_error(), self._database:
            self._database.execute("DELETE FROM removal WHERE id = ?", [removal.id])

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _as_os_error(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if "locked" in str(error):
                raise InUse(errno.EBUSY, "another room is using it", str(self.path)) from None
            raise OSError(errno.EIO, str(error), str(self.path)) from None
