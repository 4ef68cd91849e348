"""Reading the save that save.py writes."""

import json
from binascii import crc32

from . import storage

if False:
    from collections.abc import Iterator
    from typing import Any

    from .app import App

_LONGEST = 600  # bytes, of the first line or of one word


def parse(file: "Any") -> "tuple[Any, list[Any]]":
    """The game, and [opponent, seat, name, name, used undo, used hint]; or else ValueError."""
    from cardwidgets.engine.records import read
    from cardwidgets.old_table.games import table_of

    crc, size = 0, file.seek(0, 2) - 9
    file.seek(0)
    for at in range(0, size, 128):
        crc = crc32(file.read(min(128, size - at)), crc)
    if file.read(9) != f"{crc:08x}\n".encode():
        raise ValueError
    file.seek(0)
    line = file.readline(_LONGEST).decode()
    fields = json.loads(line) if line.count("[") + line.count("{") < 70 else None
    if type(fields) is not list or list(map(type, fields)) != [str, int] * 2 + [
        str,
        str,
        bool,
        bool,
    ]:
        raise ValueError
    game = read(_words(file))
    opponent, seat = fields[2:4]
    if fields[:2] != ["cardwidgets-save", 1] or game.over or not 0 <= seat < game.players:
        raise ValueError
    known = opponent.startswith("*") or opponent in table_of(game.name).opponents
    if opponent and not (known and game.players > 1):
        raise ValueError
    return game, fields[2:]


def _words(file: "Any") -> "Iterator[str]":
    """The words of one line, a little at a time."""
    rest = b""
    while len(rest) < _LONGEST:
        block = file.read(64)
        line, end, _ = (rest + block).partition(b"\n")
        words = line.split(b" ")
        rest = b"" if end or not block else words.pop()
        for word in words:
            yield word.decode()
        if end or not block:
            return
    raise ValueError


def resume(app: "App") -> None:
    try:
        with open(storage.DATA + "save.txt", "rb") as file:
            app.open("start", "resumed", *parse(file))
    except (ValueError, OSError):
        storage.move("save.txt", "save.txt.bad")
        app.open("notices", "Notice", ("save-damaged",), ("save-aside",))
