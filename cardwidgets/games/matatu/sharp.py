"""The default Matatu opponent. It scores each legal move with weights that were learned by play."""

from ...engine.register import GAMES
from ...table.players import Player
from .rules import Matatu
from .sharp_features import TURNS, features, score
from .sharp_weights import CLASSIC, FULL_TABLE, JOKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ...engine.cards import Card
    from ...table.players import Advice
    from .sharp_features import Row
    from .view import MatatuView


class Sharp(Player):
    def decide(self, view: "MatatuView") -> "Advice":
        moves = view.moves
        last = way_out(view, moves)
        if last:
            return last, ("why-way-out",)
        if len(moves) == 1:
            return moves[0], ("why-no-card",)

        weights = weights_for(view)
        scores = [score(weights, row) for row in features(view, moves)]
        return moves[scores.index(max(scores))], ("on-balance",)

    # Only advice needs the full reason, so a Pico has no need to hold the reasons while it plays.

    def advise(self, view: "Any") -> "Advice":
        from .sharp_reasons import why_best

        move, why = super().advise(view)
        return move, why_best(view, move, weights_for(view)) if why == ("on-balance",) else why

    def __call__(self, view: "Any") -> "Any":
        return super().advise(view)[0]

    def think(self, view: "Any") -> "Iterator[Advice]":
        yield super().advise(view)


def weights_for(view: "MatatuView") -> "Row":
    if len(view.seats) > 2:
        return FULL_TABLE
    return JOKER if view.jokers else CLASSIC


def way_out(view: "MatatuView", moves: "list[Card]") -> "Card | None":
    """A move that wins this turn: the last card, or the start of a run of 8s and Jacks up to it."""
    hand = view.hand
    if len(hand) > 6 or (len(hand) > 1 and (len(view.seats) > 2 or view.penalty)):
        return None
    again = [card for card in hand if view.effect(card) in TURNS and card != view.cutter]
    if len(again) < len(hand) - 1 or (len(hand) > 1 and not follows_as_usual(view)):
        return None
    runs = [[move] for move in moves if move.rank]
    while runs:
        run = runs.pop()
        if len(run) == len(hand):
            return run[0]
        if run[-1] in again:
            runs += [run + [card] for card in hand if card not in run and fits(view, card, run[-1])]
    return None


def fits(view: "MatatuView", card: "Card", top: "Card") -> bool:
    if not (card.suit and top.suit):
        return card.colour == top.colour
    return card.suit == top.suit or card.rank == top.rank or view.effect(card) == "ask"


def follows_as_usual(view: "MatatuView") -> bool:
    """Whether cards follow in the usual way. If a house rule changes that, no run is certain."""
    box = GAMES.find(view.name)
    return bool(box and (box.built_in or box.rules().follows is Matatu.follows))
