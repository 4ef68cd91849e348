"""Writing save.txt, in three lines: who is playing, the record, and a CRC-32 of those two."""

import json
from binascii import crc32

from . import storage

if False:
    from collections.abc import Iterator
    from typing import Any


def write(session: "Any") -> "Any":
    return storage.write("save.txt", _parts(session))


def _parts(session: "Any") -> "Iterator[bytes]":
    table = session.table
    seat = table.seats.index(None)
    fields = session.opponent, seat, table.names[seat], table.names[seat - 1]
    part = json.dumps(
        ("cardwidgets-save", 1) + fields + (table.used_undo, table.used_hint)
    ).encode()
    crc, gap = 0, b"\n"
    for word in table.game.words():
        part += gap + word.encode()
        gap = b" "
        if len(part) > 60:
            crc = crc32(part, crc)
            yield part
            part = b""
    part += b"\n"
    yield part + f"{crc32(part, crc):08x}\n".encode()
