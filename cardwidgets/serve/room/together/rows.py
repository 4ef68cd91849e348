"""What a lesson with shared tables adds to the room's store. Each list is kept as JSON."""

from typing import NamedTuple

TABLES = """
CREATE TABLE IF NOT EXISTS sharedgame (
    lesson TEXT, number INT, round INT, marks TEXT, record TEXT, played_for TEXT,
    computer_moves TEXT, PRIMARY KEY (lesson, number)
);
CREATE TABLE IF NOT EXISTS waiting (lesson TEXT PRIMARY KEY, held INT, tables TEXT);
"""

FOR_FUN = 0  # the round of a game that is no part of the knock-out


class SharedGame(NamedTuple):
    lesson: str
    number: int  # from 1, in the order in which they started
    round: int
    marks: str  # each seat's student, or "" for a computer
    record: str
    played_for: str = "[]"  # the students' seats that the computer plays for now
    computer_moves: str = "[]"  # how many moves it has made for each seat


class Waiting(NamedTuple):
    lesson: str
    held: bool = False  # a full table waits for the teacher to press Start
    tables: str = "[]"  # those that have not started: a round and the marks, for each
