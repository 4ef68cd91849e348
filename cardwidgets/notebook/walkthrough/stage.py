"""A game's real table, on which nothing moves unless a walkthrough says so."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from cardwidgets.old_table.games import table_of
from cardwidgets.old_table.table import Table


class Stage(Table):
    slow = True
    on_move: Callable[[Any], None]

    def play(self, move: Any) -> None:
        """The learner chose this move."""
        self.on_move(move)

    def make(self, move: Any) -> None:
        super().play(move)

    def carry_on(self) -> None:
        self.showing = None

    def hint(self) -> None:
        pass

    def undo(self) -> None:
        pass

    def show_scores(self) -> None:
        pass


def stage_for(game: Any, viewer: int, names: Sequence[str], on_move: Callable[[Any], None]) -> Any:
    seats = [None if player == viewer else "scripted" for player in range(game.players)]
    stage = _class_for(table_of(game.name))(game, seats, list(names[: game.players]))
    stage.on_move = on_move
    return stage


@cache
def _class_for(table: type) -> Any:
    return type("Staged" + table.__name__, (Stage, table), {})
