"""What the browser remembers: settings, games, decks and statistics. See browser/storage.js."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardwidgets.decks import BadDeck, Deck, restore
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.register import GAMES

from ..bridge import Bridge
from .kept import KERNEL, Kept, is_whole
from .settings import Settings

ROOM_FOR_DECKS = 2_000_000  # characters. A browser keeps about 5 million for a site.


class Memory:
    """A copy of it. Where a browser forbids storage, the copy still lasts as long as the table."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self.settings = Settings()
        self.statistics: list[dict[str, Any]] = []
        self._stored: list[Kept] = []  # newest first
        self._left: list[Kept] = []  # at this table
        self._showing: list[str] = []  # the games on the page's tables

    def hear(self, stored: Mapping[str, Any]) -> None:
        self.settings.update(stored["settings"])
        self.statistics = [row for row in stored["statistics"].values() if isinstance(row, dict)]
        self._stored = list(filter(is_whole, stored["games"]))
        self._showing = stored["showing"]

    def hear_decks(self, stored: Mapping[str, Any]) -> None:
        for name, saved in stored.get("decks", ()):
            if name not in GAMES.decks:
                with suppress(BadDeck):
                    restore(saved)

    def recall(self) -> None:
        """Ask the browser again, since other tables write there too."""
        self._bridge.send({"recall": True})

    def remember(self, changes: Mapping[str, object]) -> None:
        self.settings.update(changes)
        self._bridge.send({"settings": changes})

    def count(self, result: Mapping[str, object]) -> None:
        self._bridge.send({"result": result})

    def keep_deck(self, deck: Deck) -> None:
        saved = deck.saved()
        if len(saved) <= ROOM_FOR_DECKS:
            self._bridge.send({"deck": [deck.name, saved], "room": ROOM_FOR_DECKS})

    def leave(self, kept: Kept) -> None:
        if is_whole(kept):
            self._left.insert(0, kept)

    def forget(self, game_id: str) -> None:
        self._stored = [kept for kept in self._stored if kept["id"] != game_id]
        self._left = [kept for kept in self._left if kept["id"] != game_id]
        self._bridge.send({"forget": game_id})

    def unfinished(self, but: str) -> list[Kept]:
        """The games that are on no live table, newest first."""
        away = [
            kept
            for kept in self._stored
            if kept.get("kernel") != KERNEL or kept["id"] not in self._showing
        ]
        games = {kept["id"]: kept for kept in reversed(self._left + away) if kept["id"] != but}
        return list(games.values())[::-1]

    def of_deal(self, game: Playable, but: str) -> Kept | None:
        """A kept game that began as this one does."""
        opening = game.record().split()[2:-1]
        for kept in self.unfinished(but):
            words = kept["record"].split()[2:]
            if words[: len(opening)] == opening and words[len(opening)].startswith("names="):
                return kept
        return None
