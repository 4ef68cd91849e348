"""The coach for Matatu: the chance of winning at each turn, and the moves that cost most.

Everything is worked out from the views that the player had, so hindsight plays no part.
"""

from __future__ import annotations

import math
import time
from collections.abc import Generator, Iterator
from statistics import NormalDist
from typing import Any, NamedTuple

from cardwidgets.games.matatu.sharp import features, reason, score, way_out
from cardwidgets.table.players import bot

from ...analysis.rewinding import positions_of
from ...engine.cards import Card
from ...engine.words import say
from .expert_playouts import Playouts

_RIVALS = 4  # other moves tried at each turn
_GLANCE = 40  # guesses for each of them
_LOOK = 160  # and for the move played and the best two of them
_CHECK = 600  # fresh guesses for a suspect: those that made it one would overstate its cost
_SUSPECTS = 5
_SHOWN = 3
_WORTH_SAYING = 0.02
_SURE_ENOUGH = 0.9


class Turn(NamedTuple):
    """The move `game.played[at]`, and the chance of winning after it (a draw counts half)."""

    at: int
    move: Card
    chance: float
    margin: float  # of a 95% interval
    choices: int


class Mistake(NamedTuple):
    """`sureness` is the probability that `better` really wins more often in such playouts."""

    at: int
    move: Card
    better: Card
    cost: float
    margin: float
    sureness: float
    why: str


class MatatuCoach:
    """`think` fills in `turns`, and then `mistakes`, costliest first."""

    def __init__(self, game: Any, player: int) -> None:
        self._moves = list(game.played)
        self._views = {
            index: position.view(player)
            for index, position in enumerate(positions_of(game))
            if position.turn == player and index < len(self._moves)
        }
        self._begin()

    @property
    def progress(self) -> float:
        """Roughly how much of the work is done, from 0 to 1."""
        weight = _CHECK / _LOOK
        done = len(self.turns) + weight * self._checked
        return 1.0 if self.done else done / (len(self._views) + weight * _SUSPECTS)

    def think(self, seconds: float = math.inf) -> MatatuCoach:
        """Work for about this long. The findings are the same however the work is divided."""
        deadline = time.monotonic() + seconds
        try:
            for _ in self._slices:
                if time.monotonic() >= deadline:
                    break
        except BaseException:  # an interrupt ends the generator, so the next call starts afresh
            self._begin()
            raise
        return self

    def _begin(self) -> None:
        self.turns: list[Turn] = []
        self.mistakes: list[Mistake] = []
        self.done = False
        self._checked = 0
        self._slices = self._work()

    def _work(self) -> Iterator[None]:
        suspects = []
        for index, view in self._views.items():
            move, trial = self._moves[index], Playouts(view)
            rival = yield from _best_rival(trial, view, move)
            self.turns.append(Turn(index, move, *_chance(trial, move), len(view.moves)))
            if rival and trial.lead(rival, move)[0] > 0:
                suspects.append((trial.weighed_lead(rival, move)[0], index, rival))
            yield

        found = []
        for _, index, better in sorted(suspects, reverse=True)[:_SUSPECTS]:
            view, move = self._views[index], self._moves[index]
            trial = Playouts(view, "check")
            yield from trial.run([move, better], _CHECK)
            self._checked += 1
            at = list(self._views).index(index)
            self.turns[at] = Turn(index, move, *_chance(trial, move), len(view.moves))
            cost, error = trial.lead(better, move)
            sureness = NormalDist().cdf(cost / error)
            if cost >= _WORTH_SAYING and sureness >= _SURE_ENOUGH:
                why = _why(view, better, move)
                found.append(Mistake(index, move, better, cost, 1.96 * error, sureness, why))
        self.mistakes = sorted(found, key=lambda mistake: -mistake.cost)[:_SHOWN]
        self.done = True


def likely_person(game: Any) -> int:
    """A record does not say who sat where, but a built-in player always repeats itself."""
    suspects = [[bot(name) for name in ("sharp", "beginner", "random")] for _ in (0, 1)]
    for position, move in zip(positions_of(game), game.played):
        view = position.view()
        suspects[view.turn] = [player for player in suspects[view.turn] if player(view) == move]
    return int(bool(suspects[0]) and not suspects[1])


def _best_rival(trial: Playouts, view: Any, move: Card) -> Generator[None, None, Card | None]:
    """Play out `move` and the likeliest others. Returns the best of the others, if any."""
    winner = way_out(view.hand, view.moves)
    rivals = [winner] if winner else list(trial.scores)
    rivals = [other for other in rivals if other != move][:_RIVALS]
    for guesses, kept in (_GLANCE, 2), (_LOOK - _GLANCE, 1):
        yield from trial.run([move, *rivals], guesses)
        rivals = sorted(rivals, key=lambda other: -trial.weighed_lead(other, move)[0])[:kept]
    return rivals[0] if rivals else None


def _chance(trial: Playouts, move: Card) -> tuple[float, float]:
    chance = trial.chance(move)
    return chance, 1.96 * (chance * (1 - chance) / len(trial.results[move])) ** 0.5


def _why(view: Any, better: Card, move: Card) -> str:
    """A rule of thumb that points the same way as the playouts, or nothing."""
    if way_out(view.hand, [better]):
        return "it goes out this turn, and wins"
    rows = list(features(view, view.hand, view.opponent_cards, view.stock_size, [better, move]))
    return say((reason(*rows), move)) if score(rows[0]) > score(rows[1]) else ""
