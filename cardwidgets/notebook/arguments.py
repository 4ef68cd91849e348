"""Checking the games and names that people give to the widgets."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.analysis.report import shorten
from cardwidgets.engine.game import Game
from cardwidgets.engine.records import load
from cardwidgets.old_table.games import table_of


def game_from(given: object, caller: str) -> Any:
    game = load(given) if isinstance(given, str) else given
    if not isinstance(game, Game):
        kind = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
        raise TypeError(f"{caller} needs a game, such as cw.Matatu(), or a record, not {kind}.")
    if not table_of(game.name):
        raise TypeError(f'The game "{game.name}" has no table: add it to cardwidgets.games.GAMES.')
    return game


def names_from(given: Sequence[str]) -> list[str]:
    return [shorten(str(name)) for name in ([given] if isinstance(given, str) else given)]
