"""The game in play, as three lines: who is playing, the record, and a CRC-32 of those two."""

import json
from binascii import crc32

from . import load

if False:
    from collections.abc import Iterator
    from typing import Any

    from .app import App

_NAME = "save.txt"


def write(session: "Any") -> bool:
    return load("storage").write(_NAME, _checked(_parts(session)))  # type: ignore[no-any-return]


def _parts(session: "Any") -> "Iterator[str]":
    table = session.table
    seat = table.seats.index(None)
    fields = session.opponent, seat, table.names[seat], table.names[seat - 1]
    yield json.dumps(("cardwidgets-save", 1) + fields + (table.used_undo, table.used_hint))
    gap = "\n"
    for word in table.game.words():
        yield gap + word
        gap = " "
    yield "\n"


def _checked(parts: "Iterator[str]") -> "Iterator[bytes]":
    crc = 0
    for part in parts:
        crc = crc32(part.encode(), crc)
        yield part.encode()
    yield f"{crc:08x}\n".encode()


def read(storage: "Any") -> "tuple[Any, ...]":
    """(game, opponent, seat, names, used undo, used hint). Raises ValueError if it is damaged."""
    from cardwidgets.engine.records import read

    with open(storage.DATA + _NAME, "rb") as file:
        crc, left = 0, storage.size(_NAME) - 9
        for at in range(0, left, 128):
            crc = crc32(file.read(min(128, left - at)), crc)
        if file.read(9) != f"{crc:08x}\n".encode():
            raise ValueError
        file.seek(0)
        line = file.readline(600).decode()
        fields = json.loads(line) if line.count("[") < 40 else None
        types = [str, int, str, int, str, str, bool, bool]
        if type(fields) is not list or list(map(type, fields)) != types:
            raise ValueError
        if fields[:2] != ["cardwidgets-save", 1]:
            raise ValueError
        game = read(_words(file))
    if not 0 <= fields[3] < game.players:
        raise ValueError
    return game, fields[2], fields[3], fields[4:6], fields[6], fields[7]


def _words(file: "Any") -> "Iterator[str]":
    """The words of one line, a little at a time."""
    rest = b""
    while len(rest) < 600:
        block = file.read(64)
        line, end, _ = (rest + block).partition(b"\n")
        words = line.split(b" ")
        rest = b"" if end or not block else words.pop()
        for word in words:
            yield word.decode()
        if end or not block:
            return
    raise ValueError


def at_power_on(app: "App") -> None:
    if load("storage").size(_NAME) < 0:
        app.open("menu", "Home")
    else:
        resume(app)


def resume(app: "App") -> None:
    storage = load("storage")
    try:
        app.open("start", "resumed", *read(storage))
    except (ValueError, OSError):
        storage.rename(_NAME, _NAME + ".bad")
        app.open("notices", "notice", ("save-damaged",), ("save-aside",))
