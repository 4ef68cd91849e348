"""Weighing Matatu moves by playing each out, on the same guesses at the hidden cards."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from operator import mul

from ...engine.cards import Card
from .expert_guessing import Guesser
from .rules import Matatu
from .sharp import way_out, weights_for
from .sharp_features import features, score
from .view import MatatuView

_MOVES_A_SLICE = 200  # a few ms, since the other tables of a room wait for a slice
_CHANCE_A_POINT = 0.0001  # how much chance of winning a point of sharp's score stands for
_DOUBT = 0.1  # sharp usually misjudges a gap by this part of one player's even share of wins


class Glance(MatatuView):
    """A quick kind of view for playouts. It shares the game's lists instead of copying them."""

    def __init__(self, game: Matatu) -> None:
        super().__init__(game, game.turn)
        self._game = game

    def again(self) -> "Glance":
        """Update it to what the player who is now to move can see."""
        game = self._game
        self.player, self.direction, self.history = game.turn, game.direction, game.history
        self.hand, self.hand_sizes = game.hands[game.turn], list(map(len, game.hands))
        self.discards, self.stock_size = game.discards, len(game.stock)
        self.suit, self.penalty, self.has_drawn = game.suit, game.penalty, game.has_drawn
        return self


def sharp_scores(view: MatatuView) -> dict[Card, int]:
    """The score that `sharp` gives each legal move, best first."""
    scores = [score(weights_for(view), row) for row in features(view, view.moves)]
    return dict(sorted(zip(view.moves, scores), key=lambda entry: -entry[1]))


def quick_move(glance: Glance, moves: list[Card]) -> Card:
    """A quicker `sharp`, which skips unlikely moves. It nearly always picks the same one."""
    if len(moves) == 1:
        return moves[0]
    view = glance.again()
    if last := way_out(view, moves):
        return last
    plain = [move for move in moves if move.rank and ":" not in move]
    if plain and plain != [view.cutter]:  # keep Aces, and never draw
        moves = plain if len(view.hand) > 3 and view.opponent_cards > 2 else moves[:-1]
    return best_by_score(view, moves) if len(moves) > 1 else moves[0]


def best_by_score(view: MatatuView, moves: list[Card]) -> Card:
    weights = weights_for(view)
    scores = [sum(map(mul, weights, row)) for row in features(view, moves)]
    return moves[scores.index(max(scores))]


class Playouts:
    """`results[move]` has one figure for each guess that the move was tried on.

    It is 1 for the viewer's win and 0 for another's. A game that nobody wins is shared.
    """

    def __init__(self, view: MatatuView, seed: str = "") -> None:
        self.guesser = Guesser(view, seed)
        self.scores = sharp_scores(view)
        self.results: dict[Card, list[float]] = {}
        # After one of these moves, the viewer plays on in its own way, and not like `sharp`.
        self.styles: dict[Card, Callable[[Glance, list[Card]], Card]] = {}
        self.count = 0  # of playouts
        self.work = 0  # moves made in them
        self._glance = Glance(self.guesser.game)

    def run(self, moves: Sequence[Card], guesses: int) -> Iterator[None]:
        """Try each move on more guesses. Yields between slices of work."""
        view = self.guesser.view
        for _ in range(guesses):
            hidden = self.guesser.guess()
            for move in moves:
                game = self.guesser.deal(hidden)
                game.play(move)
                style = self.styles.get(move, quick_move)
                while not game.over:
                    choose = style if game.turn == view.player else quick_move
                    game.play(choose(self._glance, game.moves()))
                result = 1 / len(view.seats) if game.winner is None else game.winner == view.player
                self.results.setdefault(move, []).append(float(result))
                self.count += 1
                slices = self.work // _MOVES_A_SLICE
                self.work += game.move_number - view.move_number
                if self.work // _MOVES_A_SLICE > slices:
                    yield

    def chance(self, move: Card) -> float:
        return sum(self.results[move]) / len(self.results[move])

    def lead(self, move: Card, other: Card) -> tuple[float, float]:
        """How much more often `move` won than `other` on the same guesses, and its error."""
        gaps = [a - b for a, b in zip(self.results[move], self.results[other])]
        mean = sum(gaps) / len(gaps)
        # Add 1, as if one more guess had disagreed, so that a few guesses never look certain.
        spread = sum([gap * gap for gap in gaps]) + 1 - len(gaps) * mean * mean
        return mean, sqrt(spread) / len(gaps)

    def weighed_lead(self, move: Card, other: Card) -> tuple[float, float]:
        """A blend of `lead` and sharp's opinion of it. The more precise counts for more."""
        opinion = max(-0.1, min(0.1, (self.scores[move] - self.scores[other]) * _CHANCE_A_POINT))
        measured, error = self.lead(move, other)
        doubt = _DOUBT / len(self.guesser.view.seats)
        share = doubt**2 / (doubt**2 + error**2)
        return opinion + share * (measured - opinion), error * share**0.5
