"""The coach for Matching Cards, where a try is one card, or two to fetch a known pair."""

from collections.abc import Iterator

from ...analysis.measures import Measure
from ..memory.coach import DISCOVERY, MemoryCoach, Try, named, partners, second_card
from ..memory.rules import MemoryView


class MatchingCardsCoach(MemoryCoach):
    solitaire = Measure("Lives left", lambda game, _: game.lives, 0, least=0)

    def judge(self, views: list[MemoryView], played: list[int], keys: list[str]) -> Iterator[Try]:
        start = 0
        while start < len(played):
            view, last = views[start], start
            has_partner = view.open and partners(view, view.open)
            if not has_partner and played[start] in view.seen and partners(view, played[start]):
                last += not views[start + 1].over
                if last == len(played):
                    return
            view, pick = views[last], played[last]
            kind, comment, overlooked, odds = second_card(view, pick, keys)
            if kind == DISCOVERY:
                comment = f"This showed {named(views[last + 1], [pick])} for the first time."
            positions = (view.open, pick) if view.open else (pick,)
            yield Try(0, start, last + 1, kind, comment, positions, overlooked, odds)
            start = last + 1
