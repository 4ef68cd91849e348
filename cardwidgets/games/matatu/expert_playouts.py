"""Weighing Matatu moves by playing each out, on the same guesses at the hidden cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import sqrt
from operator import mul
from typing import Any

from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.games.matatu.sharp import WEIGHTS, features, score, way_out

from ...engine.cards import Card
from .expert_guessing import Guesser

_MOVES_A_SLICE = 800  # about 10 ms
_CHANCE_A_POINT = 0.0001  # what a point of sharp's score is worth
_DOUBT = 0.05  # how far sharp's opinion of the gap between two moves is usually out


def sharp_scores(view: Any) -> dict[Card, int]:
    """What `sharp` makes of each legal move, best first."""
    rows = features(view, view.hand, view.opponent_cards, view.stock_size, view.moves)
    return dict(sorted(zip(view.moves, map(score, rows)), key=lambda entry: -entry[1]))


def quick_move(game: Matatu) -> Card:
    """Nearly always the move of `sharp`, at a fraction of the cost."""
    moves: list[Card] = game.moves()
    hand, other = game.hands[game.turn], len(game.hands[1 - game.turn])
    if len(moves) == 1:
        return moves[0]
    if last := way_out(hand, moves):
        return last  # type: ignore[no-any-return]
    plain = [move for move in moves if move.rank and move.rank != "A"]
    if plain and plain != ["7" + game.cut_suit]:
        moves = plain if len(hand) > 3 and other > 2 else moves[:-1]  # keep Aces, and never draw
    if len(moves) == 1:
        return moves[0]
    scores = [
        sum(map(mul, WEIGHTS, row)) for row in features(game, hand, other, len(game.stock), moves)
    ]
    return moves[scores.index(max(scores))]


class Playouts:
    """`results[move]` holds 1, 0.5 or 0 for the viewer, one for each guess that it was tried on."""

    def __init__(self, view: Any, seed: str = "") -> None:
        self.guesser = Guesser(view, seed)
        self.scores = sharp_scores(view)
        self.results: dict[Card, list[float]] = {}
        self.count = 0
        self._work = 0

    def run(self, moves: Sequence[Card], guesses: int) -> Iterator[None]:
        """Try each move on more guesses. Yields between slices of work."""
        player = self.guesser.view.player
        for _ in range(guesses):
            hidden = self.guesser.guess()
            for move in moves:
                game = self.guesser.deal(*hidden)
                game.play(move)
                self._work += 1
                while not game.over:
                    game.play(quick_move(game))
                    self._work += 1
                result = 0.5 if game.winner is None else float(game.winner == player)
                self.results.setdefault(move, []).append(result)
                self.count += 1
                if self._work >= _MOVES_A_SLICE:
                    self._work = 0
                    yield

    def chance(self, move: Card) -> float:
        return sum(self.results[move]) / len(self.results[move])

    def lead(self, move: Card, other: Card) -> tuple[float, float]:
        """How much more often `move` won than `other` on the same guesses, and its error."""
        gaps = [a - b for a, b in zip(self.results[move], self.results[other])]
        mean = sum(gaps) / len(gaps)
        # One imagined disagreement, so that a few guesses that all agree do not pass for certainty.
        spread = sum([gap * gap for gap in gaps]) + 1 - len(gaps) * mean * mean
        return mean, sqrt(spread) / len(gaps)

    def weighed_lead(self, move: Card, other: Card) -> tuple[float, float]:
        """`lead` and sharp's opinion of it, each weighted by how precise it is."""
        opinion = max(-0.1, min(0.1, (self.scores[move] - self.scores[other]) * _CHANCE_A_POINT))
        measured, error = self.lead(move, other)
        share = _DOUBT**2 / (_DOUBT**2 + error**2)
        return opinion + share * (measured - opinion), error * share**0.5
