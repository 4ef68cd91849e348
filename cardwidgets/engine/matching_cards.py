"""Matching Cards, by Einar Saukas for the ZX Spectrum: find 26 pairs before 52 lives run out."""

from .cards import DECK, Card, make, shuffled
from .memory import MemoryGame, MemoryView

if False:
    from typing import Any


def spectrum_shuffled(cards: "list[Card]", deal: int) -> "list[Card]":
    """The order that a ZX Spectrum deals after RANDOMIZE deal."""
    order, seed = cards[:], deal
    for n, card in enumerate(cards):
        seed = 75 * (seed + 1) % 65537 - 1
        place = seed * (n + 1) // 65536
        order[n] = order[place]
        order[place] = card
    return order


class MatchingCards(MemoryGame):
    """Turn one card a move. Two cards match when rank and colour are the same.

    MatchingCards(deal=42, deck="standard"); the other deck is "letters".
    """

    name = "matching-cards"
    choices = {"deck": ("standard", ("standard", "letters"))}

    def start(self) -> None:
        pairs: list[Any] = []
        for n in range(26):
            if self.options["deck"] == "letters":
                letter = f"{65 + n:c}"  # chr would keep it in the Pico's heap for ever
                pairs += [make(letter, letter)] * 2
            else:  # a spade with a club, then a heart with a diamond
                pairs += DECK[n], DECK[n + (39 if n < 13 else 13)]
        shuffle: Any = spectrum_shuffled if self.deal < 65536 else shuffled
        self.lay_out(shuffle(pairs, self.deal))
        self.lives = 52
        self.score = 0

    def apply(self, move: object) -> None:
        if self.turn_card(move) == "match":
            self.score += 1
            self.lives += 1
        else:
            self.lives -= 1

        if all(self.matched):
            self.finish("cleared", 0)
        elif not self.lives:
            self.finish("no-lives", None)

    def show(self, player: int) -> MemoryView:
        return MemoryView(self, player, "lives score")
