"""Habits in Matatu: kinds of move that cost little each time, but a lot over a whole game."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from ...engine.cards import Card
from .expert_playouts import Glance, best_by_score, quick_move
from .sharp import Sharp
from .view import MatatuView


class Kind(NamedTuple):
    name: str
    deed: str  # what the player did, to follow their name
    advice: str
    includes: Callable[[MatatuView, Card], bool]  # whether a move is of this kind


def _asks_badly(view: MatatuView, move: Card) -> bool:
    suits = [card.suit for card in view.hand if card.suit and view.effect(card) != "ask"]
    return any(suits.count(suit) > suits.count(move.suit) for suit in suits)


KINDS = [
    Kind(
        "drawing instead of playing",
        "drew or passed when a card fitted",
        "Play a card when you can.",
        lambda view, move: not move.rank,
    ),
    Kind(
        "not cutting",
        "played on instead of cutting",
        "Cut when your hand is probably the lowest.",
        lambda view, move: not view.cuts(move),
    ),
    Kind(
        "using wild cards too soon",
        "spent an Ace or other wild card too soon",
        "Keep one until nothing else fits.",
        lambda view, move: ":" in move,
    ),
    Kind(
        "asking for the wrong suit",
        "asked for one suit while holding more of another",
        "Ask for the suit that you hold most of.",
        lambda view, move: ":" in move and _asks_badly(view, move),
    ),
]


class Habit:
    """One kind of move in one player's game."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.slips: dict[int, Card] = {}  # each such move's index, and what `sharp` would play
        self.chances = 0  # the turns on which the player could have slipped
        self.keeping = self.dropping = 0.0  # the chance of winning, from the first slip on
        self._dice = Random(1)

    def choose(self, glance: Glance, moves: list[Card]) -> Card:
        """Play like `sharp`, but fall into the habit as often as the player did."""
        view = glance.again()
        habitual = [move for move in moves if self.kind.includes(view, move)]
        if habitual and self._dice.random() * self.chances < len(self.slips):
            return best_by_score(view, habitual)
        return quick_move(glance, moves)


def habits_in(views: Mapping[int, MatatuView], moves: Sequence[Card]) -> list[Habit]:
    """The kinds of slip that were made three times, or both times that they could be.

    A move is no slip if `sharp` would make one of the same kind. It counts for one habit only.
    """
    habits = [Habit(kind) for kind in KINDS]
    for at, view in views.items():
        better = Sharp()(view)
        for habit in habits:
            tempting = [move for move in view.moves if habit.kind.includes(view, move)]
            if tempting and better not in tempting:
                habit.chances += 1
                if moves[at] in tempting:
                    habit.slips[at] = better
                    break
    repeated = [habit for habit in habits if len(habit.slips) >= max(2, min(3, habit.chances))]
    return sorted(repeated, key=lambda habit: -len(habit.slips))
