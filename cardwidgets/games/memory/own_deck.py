"""Playing with a deck that someone made, such as words and their translations.

The rules need only the deck's name, as in "animals-30-3fa9c1": its title, how many pairs it has,
and a checksum. So a record loads where the deck is not.
"""

from ...engine.cards import Card
from ...engine.reading import whole_number
from ...engine.register import GAMES

MOST_PAIRS = 1000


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
        """It and its partner, in the deck's order."""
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


def size_of(deck: str) -> int:
    """How many pairs the deck of this name has, or 0 if no deck could have the name."""
    parts = deck.split("-")
    if len(parts) < 3 or len(deck) > 50 or deck.strip("abcdefghijklmnopqrstuvwxyz0123456789-"):
        return 0
    size = whole_number(parts[-2]) or 0
    return size if 2 <= size <= MOST_PAIRS and len(parts[-1]) == 6 else 0
