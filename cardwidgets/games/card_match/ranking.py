"""Ranking a class at Card Match: by tries for one player, and by pairs for more."""

from ...classroom.results.scoring import Figure, lead
from ...engine.game import Game
from ..memory.ranking import MemoryRanking
from .par import par
from .rules import CardMatch


class CardMatchRanking(MemoryRanking):
    def figures(self, game: Game, seat: int) -> list[Figure]:
        assert isinstance(game, CardMatch)
        if game.players == 1:
            return [Figure("Tries", game.tries[seat], fewer_is_better=True)]
        return [Figure("Pairs ahead", lead(game.pairs, seat, game.seats))]

    def pairs(self, game: Game, seat: int) -> int:
        return game.scores[seat]

    def par(self, game: Game) -> float | None:
        return par(game) if game.players == 1 else None
