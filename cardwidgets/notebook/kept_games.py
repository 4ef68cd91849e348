"""An unfinished game as the browser keeps it, so that it outlives the kernel.

bridge.js stores what `save` returns under "cardwidgets-games-1". Later releases must read it.
"""

import uuid
from typing import Any

from cardwidgets.engine.records import load
from cardwidgets.old_table.games import BOTS, table_of, title_of
from cardwidgets.old_table.seating import open_table
from cardwidgets.old_table.table import Table

_KERNEL = uuid.uuid4().hex


def offer(game_name: str | None) -> dict[str, Any]:
    """Ask the browser to offer a kept game of this kind, or of any kind."""
    return {"kernel": _KERNEL, "name": game_name}


def save(table_id: str, table: Table) -> dict[str, Any]:
    """With no record in it, this tells the browser to forget the table's game."""
    game = table.game
    moves = len(game.played)
    if game.over or all(table.seats[event.player] for event in game.view().history):
        return {"id": table_id}
    return {
        "id": table_id,
        "kernel": _KERNEL,
        "name": game.name,
        "summary": f"{title_of(game.name)}, deal {game.deal}, {moves} move{'s' * (moves > 1)} in",
        "record": game.record(),
        "seats": [_name_of(seat) for seat in table.seats],
        "names": list(table.names),
        "used": [table.used_undo, table.used_hint],
    }


def restore(kept: dict[str, Any], current: Table | None) -> Table:
    """A player that is not built in cannot be kept, so the one at `current` takes its seat."""
    game = load(kept["record"])
    # Pyodide turns JavaScript's null into `jsnull`, which is not None.
    seats = [seat if isinstance(seat, str) else None for seat in kept["seats"]]
    seat = seats.index(None)
    opponent = seats[1 - seat] if len(seats) > 1 else None
    names = kept["names"][::-1] if seat else kept["names"]
    if opponent is not None and opponent not in list(BOTS):
        opponent, names = opponent_at(current, game) or table_of(game.name).adviser, names[:1]
    table: Table = open_table(game, opponent, names, seat)
    table.used_undo, table.used_hint = kept["used"]
    return table


def opponent_at(table: Table | None, game: Any) -> Any:
    """The computer player at this table, if it could play `game` too."""
    if table and table.game.name == game.name and game.players > 1:
        return next((seat for seat in table.seats if seat is not None), None)
    return None


def copy_of(table: Table) -> Table:
    copy = type(table)(load(table.game.record()), list(table.seats), list(table.names))
    copy.used_undo, copy.used_hint = table.used_undo, table.used_hint
    return copy


def _name_of(seat: Any) -> str | None:
    return seat if seat is None or isinstance(seat, str) else str(getattr(seat, "name", ""))
