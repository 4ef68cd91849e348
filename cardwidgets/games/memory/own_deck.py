"""Playing with a deck that someone made, such as words and their translations.

The rules need only the deck's name, as in "animals-30-3fa9c1": its title, how many pairs it has,
and a checksum. So a record loads even on a computer that lacks the deck.

A long deck, or one in which pairs share a card, is split into heaps. "sums-9x3-3fa9c1" has 9 heaps
of 3 pairs, and a deal takes one pair from each heap. See also decks/sharing.py.
"""

from ...engine.cards import Card
from ...engine.reading import whole_number
from ...engine.register import GAMES
from ...engine.shuffling import scramble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MOST_HEAPS = 1000
_last_dealt: "list[Card]" = []


class OwnCard(Card):
    """Cards "12a" and "12b" are the deck's twelfth pair. Their rank is "12"."""

    suit = None  # type: ignore[assignment]

    def __init__(self, text: str) -> None:
        pass  # the rest is worked out when it is asked for, which spares the Pico's memory

    @property
    def rank(self) -> str:  # type: ignore[override]
        return self[:-1]

    @property
    def number(self) -> int:  # type: ignore[override]
        return 2 * int(self.rank) - (2 if self[-1] == "a" else 1)

    def pair(self) -> "list[Card]":
        """This card and its partner, in the deck's order."""
        return [own_card(self.rank + side, self.deck) for side in "ab"]

    def shown(self) -> str:
        deck = GAMES.decks.get(self.deck)
        return deck.words(self.number) if deck else self.rank

    def __repr__(self) -> str:
        return self.shown()

    def __reduce__(self) -> "tuple[object, tuple[str, str]]":  # type: ignore[override]
        return own_card, (str(self), self.deck)


def own_card(text: str, deck: str) -> Card:
    card = OwnCard(text)
    object.__setattr__(card, "deck", deck)
    return card


def size_of(deck: str) -> "tuple[int, int]":
    """How many heaps this deck has, and how many pairs a heap. (0, 0) if it names no deck."""
    parts = deck.split("-")
    if len(parts) < 3 or len(deck) > 50 or deck.strip("abcdefghijklmnopqrstuvwxyz0123456789-"):
        return 0, 0
    across, times, down = parts[-2].partition("x")
    heaps, depth = whole_number(across) or 0, (whole_number(down) or 0) if times else 1
    return (heaps, depth) if 2 <= heaps <= MOST_HEAPS and depth and len(parts[-1]) == 6 else (0, 0)


def pairs_from(deck: str, heaps: "Iterable[int]", deal: int) -> "list[Card]":
    """One pair from each of these heaps, which are counted from 1. The deal picks which."""
    count, depth = size_of(deck)
    numbers = [heap + count * (scramble(deal, 100 + heap) % depth) for heap in heaps]
    texts = [f"{number}{side}" for number in numbers for side in "ab"]
    # A match deals again while its last deal is on the table. A Pico W has no room for both
    # sets of cards, so those that they have in common are shared.
    known = {str(card): card for card in _last_dealt if card.deck == deck}
    _last_dealt[:] = cards = [known.get(text) or own_card(text, deck) for text in texts]
    return cards
