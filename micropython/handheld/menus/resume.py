"""Reading the save that saves.py wrote, or that version 1 did."""

from binascii import crc32

from cardwidgets.engine.records import read

from .. import memory, saves, storage
from ..library import DECKS
from ..table.page import GamePage
from ..words import say
from .menu import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.seating import Seating

    from ..console import Console
    from ..library import Library


def resume(console: "Console") -> None:
    if memory.SHORT:  # playing all the moves again needs the room
        console.library.unload()
        memory.tidy(often=bool(DECKS))  # one's own deck makes new cards for each deal
    try:
        with open(storage.DATA + saves.FILE, "rb") as save:
            game, seating = parse(save, console.library)
    except ValueError as error:
        storage.set_aside(saves.FILE)
        console.open(Notice(console, say("save-damaged"), [say("save-aside"), str(error)]))
        return
    page = GamePage(console, game, seating, saved=True)
    console.open_alone(page)
    if not game.over:  # or else it was switched off before it showed the result
        page.pause(say("resumed"))


def parse(save: "BinaryIO", library: "Library") -> "tuple[Playable, Seating]":
    """Raises ValueError if the save is damaged, or its game is not on this board."""
    crc, end = 0, save.seek(0, 2) - 9  # the last nine bytes are the checksum's line
    for piece in _pieces(save, 0, end):
        crc = crc32(piece, crc)
    if save.read() != f"{crc:08x}\n".encode():
        raise ValueError
    save.seek(0)
    first_line = save.readline(400)
    start = len(first_line) if first_line.startswith(b"[") else 0  # see first_saves.py
    save.seek(start)
    head = save.read(200).split(b" ")
    if len(head) < 3:
        raise ValueError
    library.load(head[2].decode())
    game = read(_words(_pieces(save, start, end - 1)))
    seating = game.seating
    if start:
        from .first_saves import seating_in

        seating = seating_in(first_line, game.players)
    if not seating:
        raise ValueError
    return game, seating


def _pieces(save: "BinaryIO", start: int, end: int) -> "Iterator[bytes]":
    """A Pico may have no gap in its memory for the whole of a long save."""
    save.seek(start)
    for at in range(start, end, 100):
        yield save.read(min(100, end - at))


def _words(pieces: "Iterator[bytes]") -> "Iterator[str]":
    unfinished = b""
    for piece in pieces:
        words = (unfinished + piece).split(b" ")
        unfinished = words.pop()
        for word in words:
            yield word.decode()
    yield unfinished.decode()
