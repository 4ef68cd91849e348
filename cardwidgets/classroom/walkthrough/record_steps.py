"""A record as a walkthrough: a step for each move, and one for where each deal ends."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from ...engine.game import Game
from ...engine.match import Match
from ...engine.words import message_for, say
from ...table import layout_for
from ...table.sitting import named_seating
from .step import Step


class RecordSteps(Sequence[Step]):
    """Steps are made when they are wanted, since a record may hold thousands of moves."""

    def __init__(self, game: Game | Match) -> None:
        self._deals = list(game.deals()) if isinstance(game, Match) else [copy(game)]
        self._names = (game.seating or named_seating([None] * game.players)).names
        self._viewer = game.seating.seat or 0 if game.seating else 0
        self._places = [
            (number, count)
            for number, deal in enumerate(self._deals)
            for count in range(len(deal.history) + 1)
        ]

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        number, count = self._places[index]
        moves, position = list(self._deals[number].each_move()), copy(self._deals[number])
        position.replay(moves[:count])
        has_hands, words, names = any(position.hands), self._story(position), self._names
        lead = f"Deal {number + 1}. " if len(self._deals) > 1 else ""
        if count == len(moves):
            title = "The end" if position.over else "The record stops here"
            step = Step(position, words, title=lead + title)
        else:
            move, title = str(moves[count]).replace(" ", "_"), f"{lead}Move {count + 1}"
            if has_hands:
                task = f"Which move did {names[position.turn]} choose?"
                step = Step(position, words, move, predict="move", title=title, task=task)
            else:
                named = layout_for(position.name).move_words(position.view(), moves[count], names)
                step = Step(position, words, move, title=title, task=f"Next comes {say(named)}.")
        step.names = names
        if has_hands:  # the table keeps still, with every hand showing
            step.viewer, step.open_hands = self._viewer, True
        return step

    def _story(self, position: Game) -> str:
        if not position.history:
            return "The cards are set out." if position.position else f"Deal {position.deal}."
        layout, view, event = layout_for(position.name), position.view(), position.history[-1]
        lines = [say(layout.describe(view, event, self._names))]
        if event.card and any(moved.place is not None for moved in view.transfers):
            lines.append(f"It was {event.card.shown()}.")
        if position.over:
            lines += [
                say(message_for(str(position.ending))),
                say(layout.verdict(view, self._names)),
            ]
        return " ".join(lines)
