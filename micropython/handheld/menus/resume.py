"""Reading the save that saves.py wrote, or that version 1 did."""

from binascii import crc32

from cardwidgets.engine.records import read

from .. import saves, storage
from ..table.page import GamePage
from ..words import say
from .menu import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.seating import Seating

    from ..console import Console
    from ..library import Library


def resume(console: "Console") -> None:
    try:
        game, seating = parse(storage.read(saves.FILE), console.library)
    except ValueError as error:
        storage.set_aside(saves.FILE)
        console.open(Notice(console, say("save-damaged"), [say("save-aside"), str(error)]))
        return
    page = GamePage(console, game, seating, saved=True)
    console.open_alone(page)
    if not game.over:  # or else it was switched off before it showed the result
        page.pause(say("resumed"))


def parse(save: bytes, library: "Library") -> "tuple[Playable, Seating]":
    """Raises ValueError if the save is damaged, or its game is not on this board."""
    if save[-9:] != f"{crc32(memoryview(save)[:-9]):08x}\n".encode():
        raise ValueError
    start = save.find(b"\n") + 1 if save.startswith(b"[") else 0  # see first_saves.py
    head = save[start : start + 200].split(b" ")
    if len(head) < 3:
        raise ValueError
    library.load(head[2].decode())
    game = read(_words(save, start, len(save) - 10))
    seating = game.seating
    if start:
        from .first_saves import seating_in

        seating = seating_in(save[:start], game.players)
    if not seating:
        raise ValueError
    return game, seating


def _words(save: bytes, start: int, end: int) -> "Iterator[str]":
    while start < end:
        gap = save.find(b" ", start, end)
        gap = end if gap < 0 else gap
        yield save[start:gap].decode()
        start = gap + 1
