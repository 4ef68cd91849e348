"""`cw.play`."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.engine.game import Game
from cardwidgets.old_table.games import table_of
from cardwidgets.old_table.seating import open_table

from .arguments import game_from, names_from
from .table_widget import TableWidget


def play(
    game: Game | str | None = None,
    opponent: Any = "auto",
    *,
    names: Sequence[str] = (),
    look: str = "classic",
) -> TableWidget:
    """A table to play at, as a widget whose `.game` is its current game.

    game: a game or a record. With none, the widget offers a choice.
    opponent: a built-in player's name, any function from a view to a move, or None for a second
        person. By default it is "sharp" in Matatu, and a second person in Card Match.
    names: yours, then your opponent's.
    look: "classic", "high-contrast", "spectrum", "dos" or "c64".
    """
    names = names_from(names)
    usual = isinstance(opponent, str) and opponent == "auto"
    if game is None:
        if not usual:
            raise TypeError('An opponent needs a game: cw.play(cw.Matatu(), opponent="sharp").')
        return TableWidget(None, look, names)
    chosen = game_from(game, "play")
    if usual:
        opponent = table_of(chosen.name).opponents[0] if chosen.players > 1 else None
    return TableWidget(open_table(chosen, opponent, names), look, names)
