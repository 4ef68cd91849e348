"""What the browser remembers: settings, games, decks and statistics. See browser/storage.js."""

import re
import uuid
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardwidgets import decks
from cardwidgets.engine.records import BadRecord
from cardwidgets.engine.register import GAMES
from cardwidgets.table.table import Table

from ..host import Host
from ..surface import Json, Surface
from .kept import KERNEL, Kept, is_whole, restore
from .settings import Settings

ROOM_FOR_DECKS = 2_000_000  # characters. A browser keeps about 5 million for a site.


class Memory:
    """A copy of it. Where a browser forbids storage, the copy still lasts as long as the table."""

    def __init__(self, surface: Surface, host: Host) -> None:
        self._surface, self._host = surface, host
        self.settings = Settings()
        self.statistics: list[dict[str, Any]] = []
        self._stored: list[Kept] = []  # newest first
        self._left: list[Kept] = []  # at this table
        self._showing: list[str] = []  # the games on the page's tables

    @property
    def mark(self) -> str:
        """A random word for this browser, which tells apart the hand-ins of two with one name.

        Until a browser has told its own, it is this Python's.
        """
        mark = self.settings.text("mark")
        return mark if re.fullmatch("[a-z0-9]{6}", mark) else KERNEL[:6]

    def hear(self, stored: Mapping[str, Any]) -> None:
        self.settings.update(stored["settings"])
        self.statistics = [row for row in stored["statistics"].values() if isinstance(row, dict)]
        if not self._host.in_room:
            self._stored = list(filter(is_whole, stored["games"]))
            self._showing = stored["showing"]
            in_browser = {kept["id"] for kept in self._stored}  # which knows best what is finished
            self._left = [kept for kept in self._left if kept["id"] not in in_browser]
        for name, saved in stored.get("decks", ()) if self._host.takes_decks else ():
            if name not in GAMES.decks:
                with suppress(decks.BadDeck):
                    decks.restore(saved)

    def recall(self, with_decks: bool = False) -> None:
        """Ask the browser what it has. That is worth doing again, since other tables write too."""
        host = self._host
        wanted: Json = {"games": not host.in_room, "decks": with_decks and host.takes_decks}
        self._surface.tell(storage=wanted | {"request": uuid.uuid4().hex})

    def remember(self, changes: Mapping[str, object]) -> None:
        self.settings.update(changes)
        self._surface.send({"settings": changes})

    def count(self, result: Mapping[str, object]) -> None:
        self._surface.send({"result": result})

    def keep_deck(self, deck: decks.Deck) -> None:
        saved = deck.saved()
        if len(saved) <= ROOM_FOR_DECKS:
            self._surface.send({"deck": [deck.name, saved], "room": ROOM_FOR_DECKS})

    def leave(self, kept: Kept) -> None:
        if is_whole(kept):
            self._left.insert(0, kept)

    def forget(self, game_id: str, record: str | None = None) -> None:
        """With `record`, the browser keeps the game if another tab has played on from there."""
        self._stored = [kept for kept in self._stored if kept["id"] != game_id]
        self._left = [kept for kept in self._left if kept["id"] != game_id]
        if not self._host.in_room:
            self._surface.send({"forget": game_id, "record": record})

    def unfinished(self, but: str) -> list[Kept]:
        """The games that are on no live table, newest first."""
        if self._host.unfinished:
            return self._host.unfinished()
        away = [
            kept
            for kept in self._stored
            if kept.get("kernel") != KERNEL or kept["id"] not in self._showing
        ]
        games = {kept["id"]: kept for kept in reversed(self._left + away) if kept["id"] != but}
        return list(games.values())[::-1]

    def of_deal(self, table: Table, but: str) -> Kept | None:
        """A kept game that began as this table's does, with the same players in the same seats."""
        start = table.game.same_deal().record(), table.seating.computers
        for kept in self.unfinished(but):
            if f"deal={table.game.deal}" in kept["record"].split():
                with suppress(BadRecord):
                    game, seating = restore(kept)
                    if (game.same_deal().record(), seating.computers) == start:
                        return kept
        return None
