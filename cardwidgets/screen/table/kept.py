"""An unfinished game as the browser keeps it, so that it outlives the kernel.

Version 2's record holds its seating. Version 1 had `seats`, `names` and `used` beside a bare
record. Later releases must read both.
"""

import uuid
from typing import Any

from cardwidgets.engine.match import Match
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import load
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.seating import Seating
from cardwidgets.table.table import Table

Kept = dict[str, Any]  # as JSON

KERNEL = uuid.uuid4().hex


def keep(game_id: str, table: Table) -> Kept:
    """A game that is over, or in which no person has moved, has no record, and is forgotten."""
    game = table.game
    if not table.at_risk():
        return {"id": game_id}
    title = GAMES.box(game.name).title + " match" * isinstance(game, Match)
    moves = game.move_number
    return {
        "id": game_id,
        "kernel": KERNEL,
        "name": game.name,
        "summary": f"{title}, deal {game.deal}, {moves} move{'s' * (moves > 1)} in",
        "record": table.kept(),
    }


def is_whole(kept: object) -> bool:
    needed = "id", "name", "summary", "record"
    return isinstance(kept, dict) and all(isinstance(kept.get(field), str) for field in needed)


def restore(kept: Kept) -> tuple[Playable, Seating]:
    game: Playable = load(kept["record"])
    return game, game.seating or _first_seating(kept, game)


def _first_seating(kept: Kept, game: Playable) -> Seating:
    built_in = "random", *GAMES.box(game.name).players
    # Pyodide turns JavaScript's null into `jsnull`, which is not None.
    computers = [
        None if not isinstance(seat, str) else seat if seat in built_in else "*" + seat
        for seat in kept["seats"]
    ]
    undos, hints = map(int, kept["used"])
    return Seating(list(kept["names"]), computers, hints, undos)
