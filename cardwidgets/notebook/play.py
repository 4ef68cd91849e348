"""`cw.play`."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.engine.game import Game
from cardwidgets.engine.records import load
from cardwidgets.games import table_of
from cardwidgets.table.seating import open_table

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
    names = [names] if isinstance(names, str) else list(names)
    usual = isinstance(opponent, str) and opponent == "auto"
    if game is None:
        if not usual:
            raise TypeError('An opponent needs a game: cw.play(cw.Matatu(), opponent="sharp").')
        return TableWidget(None, look, names)
    if isinstance(game, str):
        game = load(game)
    if not isinstance(game, Game):
        given = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
        raise TypeError(f"play needs a game such as cw.Matatu(), or a record, not {given}.")
    if not table_of(game.name):
        raise TypeError(f'The game "{game.name}" has no table: add it to cardwidgets.games.GAMES.')
    if usual:
        opponent = table_of(game.name).opponents[0] if game.players > 1 else None
    return TableWidget(open_table(game, opponent, names), look, names)
