"""Finished games: each record joins games.txt, and the tallies and best results are updated."""

from cardwidgets.words import say

from . import load

if False:
    from collections.abc import Iterator
    from typing import Any

_LOG_BYTES = 65536
_MOST_RESULTS = 24


def write(session: "Any") -> bool:
    storage, table = load("storage"), session.table
    storage.remove("save.txt")  # first, since on a full disk that makes room
    if storage.size("games.txt") > _LOG_BYTES:
        storage.rename("games.txt", "games.old.txt")
    written = storage.write("games.txt", _line(table.game, storage), "ab")
    if table.used_undo or table.used_hint or not (session.opponent or table.game.players == 1):
        return written  # type: ignore[no-any-return]
    results = _with_game(read(storage), table, session.opponent)
    return storage.write_json("best.json", {"version": 1, "results": results}) and written  # type: ignore[no-any-return]


def _line(game: "Any", storage: "Any") -> "Iterator[bytes]":
    gap = ""
    if storage.size("games.txt") > 0:
        with open(storage.DATA + "games.txt", "rb") as file:
            file.seek(-1, 2)
            gap = "" if file.read(1) == b"\n" else "\n"  # after a line that was cut short
    for word in game.words():
        yield (gap + word).encode()
        gap = " "
    yield b"\n"


def read(storage: "Any") -> "list[Any]":
    """Rows of [game, opponent or options, played, won, fewest moves to win, its figures]."""
    rows = storage.read_json("best.json", {"results": []})["results"]
    types = [str, str, int, int, int, str]
    return [row for row in rows if type(row) is list and list(map(type, row)) == types]


def _with_game(rows: "list[Any]", table: "Any", opponent: str) -> "list[Any]":
    game = table.game
    options = [f"{name}={game.options[name]}" for name in sorted(game.options) if name != "players"]
    key = [game.name, opponent or " ".join(options)]
    row = ([row for row in rows if row[:2] == key] or [key + [0, 0, 0, ""]])[0]
    row[2] += 1
    if game.winner == table.seats.index(None):
        row[3] += 1
        if not opponent and (not row[4] or len(game.played) < row[4]):
            row[4] = len(game.played)
            figures = [say(figure, True) for panel in table.scene().panels for figure in panel[2]]
            row[5] = ", ".join(figures)
    return ([row] + [other for other in rows if other is not row])[:_MOST_RESULTS]
