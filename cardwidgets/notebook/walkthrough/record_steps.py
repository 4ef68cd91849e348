"""A record as a walkthrough: a step for each move, and one for where it ends."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.analysis.rewinding import rewound
from cardwidgets.old_table.games import table_of
from cardwidgets.old_table.seating import default_names
from cardwidgets.words import say

from .stage import stage_for
from .step import Step, copy_of


class RecordSteps(Sequence[Step]):
    """Steps are made when they are wanted, since a record may hold thousands of moves."""

    def __init__(self, game: Any) -> None:
        if not table_of(game.name):
            raise TypeError(f'The game "{game.name}" has no table to show it on.')
        self._game = copy_of(game)
        self._names = default_names(game.players)

    def __len__(self) -> int:
        return len(self._game.played) + 1

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        position = rewound(self._game, index)
        has_hands = hasattr(position, "hands")
        name, words = self._names[position.turn], self._story(position)
        if index == len(self) - 1:
            title = "The end" if position.over else "The record stops here"
            step = Step(position, words, title=title)
        else:
            move, title = self._game.played[index], f"Move {index + 1}"
            if has_hands:
                task = f"Which move did {name} choose?"
                step = Step(position, words, move, predict="move", title=title, task=task)
            else:
                step = Step(position, words, move, title=title, task=f"Next is card {move}.")
        step._names = self._names
        if has_hands:  # the table keeps still, with both hands showing
            step._viewer, step._open_hands = 0, True
        return step

    def _story(self, position: Any) -> str:
        if not position.played:
            return "The cards are set out." if position.position else f"Deal {position.deal}."
        table = stage_for(position, 0, self._names, lambda move: None)
        event = table.view().history[-1]
        lines = [say(table.describe(event))]
        if not hasattr(position, "hands"):
            lines.append(f"It was {event.card}.")
        if position.over:
            lines += [say((position.ending,)), say(table.verdict(table.view(), self._names))]
        return " ".join(lines)
