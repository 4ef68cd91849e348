"""How Card Match appears: first and second cards, turns that beep, percentages and par."""

import sys

from ...engine.words import say
from ..memory.layout import MemoryLayout
from ..memory.rules import match_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.events import Event
    from ...engine.words import Message
    from ...table.layout import Tone
    from .rules import CardMatch, CardMatchView

# Par for each whole deck, by level. It is written out because par.py is too slow for a Pico.
_PAR = {"standard": (34.7, 39.9, 41.4), "shapes": (34.6, 33.8, 36.8)}
# Par for 2 to 26 pairs, where each card has one partner.
_PAR_FOR_TWOS = (
    "2.7 4.3 5.9 7.6 9.2 10.8 12.4 14.0 15.6 17.2 18.8 20.5 22.1 23.7 "
    "25.3 26.9 28.5 30.1 31.8 33.4 35.0 36.6 38.2 39.8 41.4"
)


def par_for_twos(pairs: int) -> float:
    return float(_PAR_FOR_TWOS.split()[pairs - 2])


def percentage(pairs: int, tries: int) -> int:
    return (200 * pairs + tries) // (2 * tries) if tries else 0


class CardMatchLayout(MemoryLayout):
    def columns(self, cards: int) -> int:
        return (cards + 3) // 4 if cards > 26 else min(cards, 8)

    def figures(self, view: "CardMatchView", seat: int) -> "list[Message]":
        pairs, tries = view.pairs[seat], view.tries[seat]
        return [("pairs", pairs), ("tries", tries), ("percent", percentage(pairs, tries))]

    def prompt(self, view: "CardMatchView", names: "Sequence[str]") -> "Message":
        if view.players > 1 and names[view.turn] != say(("you",)):
            return "second-of" if view.open else "first-of", names[view.turn]
        return ("pick-second" if view.open else "pick-first",)

    def sounds(self, event: "Event") -> "list[Tone]":
        return [(659, 80), (880, 140)] if event.kind == "match" else [(440, 20)]

    def turn_sounds(self, seat: int) -> "list[Tone]":
        """One beep calls the first player, two the second, and so on."""
        return [(784.0, 90), (0.0, 70)] * (seat + 1)

    def summary(self, game: "CardMatch", names: "Sequence[str]") -> "list[Message]":
        lines: list[Message] = [
            ("tries-line", name, pairs, tries, percentage(pairs, tries))
            for name, pairs, tries in zip(names, game.pairs, game.tries)
        ]
        figures = self.tries_and_par(game)
        if figures:
            lines.append(("par-line", figures[0], f"{figures[1]:.1f}"))
        return lines

    def tries_and_par(self, game: "CardMatch") -> "tuple[int, float] | None":
        if game.players > 1:
            return None
        if not (game.position or game.own_pairs or "pairs" in game.options):
            return game.tries[0], _PAR[game.options["deck"]][game.level - 1]
        if sys.implementation.name != "micropython":
            from .par import par

            return game.tries[0], par(game)
        pairs = len(game.grid) // 2
        if len({match_key(card, game.level) for card in game.grid}) == pairs > 1:
            return game.tries[0], par_for_twos(pairs)
        return None
