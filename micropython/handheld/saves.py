"""save.txt holds the game in play: its hand-in on one line, and a CRC-32 of that on the next."""

import json
from binascii import crc32

from cardwidgets.engine import records
from cardwidgets.engine.seating import Seating

from . import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardwidgets.engine.playable import Playable

    from .library import Library

FILE = "save.txt"


def exists() -> bool:
    return storage.size(FILE) >= 0


def has_moves() -> bool:
    return exists() and b" moves=0\n" not in storage.read(FILE)


def write(game: "Playable", seating: Seating) -> None:
    storage.write(FILE, _checked(line_of(game, seating)))


def line_of(game: "Playable", seating: Seating) -> "Iterator[bytes]":
    """A hand-in, in pieces: a long game's would be hard to find room for."""
    piece = gap = ""
    for word in game.words(seating):
        piece += gap + word
        gap = " "
        if len(piece) > 100:
            yield piece.encode()
            piece = ""
    yield (piece + "\n").encode()


def _checked(pieces: "Iterator[bytes]") -> "Iterator[bytes]":
    crc = 0
    for piece in pieces:
        crc = crc32(piece, crc)
        yield piece
    yield f"{crc:08x}\n".encode()


def parse(save: bytes, library: "Library") -> "tuple[Playable, Seating]":
    """Raises ValueError if the save is damaged, or its game is not on this board."""
    if save[-9:] != f"{crc32(memoryview(save)[:-9]):08x}\n".encode():
        raise ValueError
    start = save.find(b"\n") + 1 if save.startswith(b"[") else 0  # see `_first_seating`
    head = save[start : start + 200].split(b" ")
    if len(head) < 3:
        raise ValueError
    library.load(head[2].decode())
    game = records.read(_words(save, start, len(save) - 10))
    seating = _first_seating(save[:start], game.players) if start else game.seating
    if game.over or not seating:
        raise ValueError
    return game, seating


def _words(save: bytes, start: int, end: int) -> "Iterator[str]":
    while start < end:
        gap = save.find(b" ", start, end)
        gap = end if gap < 0 else gap
        yield save[start:gap].decode()
        start = gap + 1


def _first_seating(line: bytes, players: int) -> Seating:
    """Version 1 had a line of JSON about its two seats, before a bare record."""
    fields = json.loads(line.decode()) if line.count(b"[") + line.count(b"{") < 70 else []
    if [type(field) for field in fields] != [str, int, str, int, str, str, bool, bool]:
        raise ValueError
    kind, version, opponent, seat, name, other_name, undone, hinted = fields
    if (kind, version) != ("cardwidgets-save", 1) or not 0 <= seat < players <= 2:
        raise ValueError
    seating = Seating([name, other_name][:players], [None, opponent or None][:players])
    seating = seating.turned(seat)
    seating.hints, seating.undos = int(hinted), int(undone)
    return seating
