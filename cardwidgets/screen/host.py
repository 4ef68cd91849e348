"""What a page that serves a table, such as `cardwidgets play`, may ask of it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any


@dataclass(frozen=True)
class Host:
    fills_window: bool = False
    # From a game, the players after one's own seat, and that seat: an address, or None for no link.
    link: Callable[[Any, list[str | None], int], str | None] | None = None
    resumes: bool = False  # a kept game of the same deal carries on without a question
    locked: bool = False  # there is no way to another game
    # The host keeps the games and hands them in, and takes no record or deck from the visitor.
    in_room: bool = False
    # The host's list of unfinished games, in place of the browser's: see table/kept.py.
    unfinished: Callable[[], list[dict[str, Any]]] | None = None
    helps: Callable[[], bool] = lambda: True  # whether Undo and Hint are allowed just now
    # Opens a room for a game with someone's own deck, and returns the teacher's link. It raises
    # a RuntimeError that says why, if it cannot.
    open_room: Callable[[Any], str] | None = None

    @property
    def takes_decks(self) -> bool:
        """Not in a room, so that no student's file is ever opened on the teacher's machine."""
        return not (self.locked or self.in_room)


def deal_of_the_day() -> int:
    """The date in UTC, as YYYYMMDD, so that it is the same deal everywhere."""
    return int(datetime.now(timezone.utc).strftime("%Y%m%d"))
