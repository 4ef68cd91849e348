"""save.txt holds the game in play: its hand-in on one line, and a CRC-32 of that on the next."""

from binascii import crc32

from . import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.seating import Seating

FILE = "save.txt"


def exists() -> bool:
    return storage.size(FILE) >= 0


def has_moves() -> bool:
    is_long = storage.size(FILE) > 1000  # and there may be no room to read it whole
    return is_long or (exists() and b" moves=0\n" not in storage.read(FILE))


def write(game: "Playable", seating: "Seating") -> None:
    storage.write(FILE, _checked(line_of(game, seating)))


def line_of(game: "Playable", seating: "Seating") -> "Iterator[bytes]":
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
