"""Checking the games and names that people give to the widgets."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.analysis.report import shorten
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import load
from cardwidgets.engine.register import GAMES
from cardwidgets.table.sitting import LONGEST_NAME


def game_from(given: object, caller: str) -> Any:
    game = load(given) if isinstance(given, str) else given
    if not isinstance(game, Playable):
        kind = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
        raise TypeError(f"{caller} needs a game, such as cw.Matatu(), or a record, not {kind}.")
    if not GAMES.find(game.name):
        raise TypeError(f'The game "{game.name}" is not registered: put @cw.game above its class.')
    return game


def names_from(given: Sequence[str]) -> list[str]:
    names = [given] if isinstance(given, str) else given
    return [shorten(str(name), LONGEST_NAME) for name in names]
