"""The rules of Matching Cards: find 26 pairs before 52 lives run out."""

from ...engine.cards import Card
from ..memory.rules import TABLE, MemoryGame, MemoryView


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

    MatchingCards(deal=42, deck="standard"); the other deck is "letters", and `deck(...)` makes
    more. `pairs=8` is a shorter game.
    """

    name = "matching-cards"
    built_in = True
    choices = {
        "deck": ("standard", ("standard", "letters")),
        "pairs": (None, range(2, TABLE + 1)),
    }
    players = 1

    def deck_pairs(self) -> "list[tuple[Card, Card]]":
        if self.options["deck"] == "letters":
            return [(card, card) for card in map(Card, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")]
        return super().deck_pairs()

    def start(self) -> None:
        cards = self.cards_in_play()
        on_a_spectrum = self.deal < 65536
        self.lay_out(spectrum_shuffled(cards, self.deal) if on_a_spectrum else self.shuffled(cards))
        self.lives = 52
        self.score = 0

    def apply(self, position: int) -> str:
        kind = self.turn_card(position)
        if kind == "match":
            self.score += 1
            self.lives += 1
        else:
            self.lives -= 1

        if not self.unmatched:
            self.finish(0, "cleared")
        elif not self.lives:
            self.finish(None, "no-lives")
        return kind

    def show(self, player: int) -> "MatchingCardsView":
        return MatchingCardsView(self, player)


class MatchingCardsView(MemoryView):
    def __init__(self, game: MatchingCards, player: int) -> None:
        super().__init__(game, player)
        self.lives, self.score = game.lives, game.score
