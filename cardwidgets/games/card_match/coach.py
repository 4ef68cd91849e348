"""The coach for Card Match, where a try is two cards."""

from collections.abc import Iterator

from ...analysis.coaching import Finding
from ...analysis.measures import Measure
from ..memory.coach import DISCOVERY, MISSED, WAIT, MemoryCoach, Try, named, partners, second_card
from ..memory.perfect import Perfect, new_cards_to_turn
from ..memory.rules import MemoryView
from .par import par

_NEW_CARD_FIRST = "Turn a new card first, since you may know where its partner is."


class CardMatchCoach(MemoryCoach):
    solitaire = Measure("Tries", lambda game, _: game.tries[0], None, lower_is_better=True)

    def judge(self, views: list[MemoryView], played: list[int], keys: list[str]) -> Iterator[Try]:
        for start in range(0, len(played) - 1, 2):
            before, view = views[start], views[start + 1]
            first, second = played[start : start + 2]
            kind, comment, overlooked, odds = second_card(view, second, keys)
            if kind in (DISCOVERY, MISSED) and not overlooked:
                if view.players > 1 and (pair := _known_pair(before)):  # alone, a pair can wait
                    kind, overlooked = MISSED, tuple(pair)
                    comment = f"Both {named(view, pair)} had been seen, and that pair was left."
                elif first not in before.seen:
                    new = [at for at in (first, second) if at not in before.seen]
                    kind = DISCOVERY
                    comment = f"No partner had been seen. New: {named(views[start + 2], new)}."
                elif kind == DISCOVERY:
                    comment = f"Card {first} had been seen before. {_NEW_CARD_FIRST}"
                elif _should_wait(before):
                    kind = WAIT
                    comment = "Two old cards are best here. A new one would help the other player."
            yield Try(view.turn, start, start + 2, kind, comment, (first, second), overlooked, odds)

    def findings(self) -> list[Finding]:
        findings = super().findings()
        for seat in self.pupils:
            own = [attempt.comment for attempt in self.tries if attempt.player == seat]
            if (count := sum(_NEW_CARD_FIRST in comment for comment in own)) >= 3:
                words = f"{self.names[seat]} guessed at an old card's partner on {count} tries."
                findings.append(Finding("A habit: guessing.", f"{words} {_NEW_CARD_FIRST}"))
        return findings

    def summary(self, player: int) -> str:
        words = super().summary(player)
        if self.game.players == 1 and self.game.ending == "cleared":
            words += f" Tries: {len(self.tries)}. Par: {par(self.game):.1f}."
        return words


def _known_pair(view: MemoryView) -> list[int]:
    return next(([at, others[0]] for at in view.seen if (others := partners(view, at))), [])


def _should_wait(view: MemoryView) -> bool:
    if len(view.seats) != 2 or not Perfect().only_twos(view):
        return False
    return new_cards_to_turn(len(view.moves) // 2, len(view.seen)) == 0
