"""Ranking a class at a memory game: telling luck from having seen the cards."""

from collections import Counter

from ...classroom.results.scoring import Ranking
from ...engine.game import Game
from .rules import MemoryGame


class MemoryRanking(Ranking):
    def chance_of_luck(self, game: Game, seat: int) -> float:
        """How likely it is that guesses at unseen cards would match as often as this seat's did."""
        assert isinstance(game, MemoryGame)
        keys = list(map(game.view().key, game.cards))
        unseen = Counter(keys)
        seen: set[int] = set()
        chances, hits, previous = [], 0, 0
        for event in game.history:
            at = event.move - 1
            if at not in seen:
                if event.player == seat and event.kind != "first":
                    chances.append(unseen[keys[previous]] / (len(keys) - len(seen)))
                    hits += event.kind == "match"
                seen.add(at)
                unseen[keys[at]] -= 1
            previous = at
        return _chance_of_at_least(hits, chances)


def _chance_of_at_least(hits: int, chances: list[float]) -> float:
    exactly = [1.0] + [0.0] * hits  # by number of hits so far; the last is "that many or more"
    for chance in filter(None, chances):
        for count in reversed(range(hits)):
            moved = exactly[count] * chance
            exactly[count] -= moved
            exactly[count + 1] += moved
    return exactly[hits]
