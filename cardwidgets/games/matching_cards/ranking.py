"""Ranking a class at Matching Cards: by lives, and then by pairs."""

from ...classroom.results.scoring import Figure
from ...engine.game import Game
from ..memory.ranking import MemoryRanking
from .rules import MatchingCards


class MatchingCardsRanking(MemoryRanking):
    def figures(self, game: Game, seat: int) -> list[Figure]:
        assert isinstance(game, MatchingCards)
        return [Figure("Lives left", game.lives), Figure("Pairs", game.score)]

    def pairs(self, game: Game, seat: int) -> int:
        return self.figures(game, seat)[1].value
