"""A finished game: its record joins games.txt, and its tally in best.txt is brought up to date."""

import json

from . import storage

if False:
    from collections.abc import Iterator
    from typing import Any


_LOG_BYTES = 65536


def write(session: "Any") -> bool:
    table = session.table
    if storage.size("games.txt") > _LOG_BYTES:
        storage.move("games.txt", "games.old.txt")
    written = storage.write("games.txt", _record(table.game), "ab")
    storage.move("save.txt")
    if table.used_undo or table.used_hint or not (session.opponent or table.game.players == 1):
        return written
    return storage.write("best.txt", _tallied(table, session.opponent)) and written


def _record(game: "Any") -> "Iterator[bytes]":
    gap = "\n"  # first, so that a line that a full disk cut short spoils no other
    for word in game.words():
        yield (gap + word).encode()
        gap = " "


def tallies() -> "Iterator[list[Any]]":
    """A line each: [1, game, opponent or options, played, won, fewest moves, its figures]."""
    if storage.size("best.txt") < 0:
        return
    with open(storage.DATA + "best.txt", "rb") as file:
        while line := file.readline(400):
            try:
                row = json.loads(line.decode())
                if row[0] == 1 and list(map(type, row)) == [int, str, str, int, int, int, str]:
                    yield row
            except (ValueError, TypeError, LookupError, RuntimeError):
                pass


def _tallied(table: "Any", opponent: str) -> "Iterator[bytes]":
    from cardwidgets.words import say

    game = table.game
    options = [f"{name}={game.options[name]}" for name in sorted(game.options) if name != "players"]
    ours: list[Any] = [1, game.name, opponent or " ".join(options), 0, 0, 0, ""]
    for row in tallies():
        if row[:3] == ours[:3]:
            ours = row
        else:
            yield json.dumps(row).encode() + b"\n"
    ours[3] += 1
    if game.winner == table.seats.index(None):
        ours[4] += 1
        if not opponent and not 0 < ours[5] <= len(game.played):
            figures = [say(figure, True) for panel in table.scene().panels for figure in panel[2]]
            ours[5:] = [len(game.played), ", ".join(figures)]
    yield json.dumps(ours).encode() + b"\n"
