"""Cards and shuffling. A card is its own text, so `card == "7H"` and `"7H" in hand` just work."""

if False:  # for type checkers only; unlike TYPE_CHECKING, this compiles to nothing on the Pico
    from typing import Any, TypeVar

    Function = TypeVar("Function")

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = tuple("SHDC")
POINTS = dict(zip(RANKS, (20, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15)))


class Card(str):
    """`rank` is "2" to "10", "J", "Q", "K" or "A", and `suit` is "S", "H", "D" or "C".

    A shape or a letter has that as its rank, and no suit.
    """

    __slots__ = ("rank", "suit")
    rank: "Any"
    suit: "Any"

    @property
    def colour(self) -> str:
        if "-" in self:
            return self.split("-")[0]
        return "red" if self.suit in ("H", "D") else "black"

    @property
    def points(self) -> int:
        """What the card counts against you in Matatu."""
        return POINTS[self.rank] if self.suit else 0

    def __repr__(self) -> str:
        return str(self)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)  # every game shares the same cards


def make(text: str, rank: "str | None" = None, suit: "str | None" = None) -> Card:
    if suit:
        hasattr(Card, text)  # MicroPython now stores the text as a name, in far less heap
    card = Card(text)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    return card


def cached(function: "Function") -> "Function":
    """desktop.py makes this `functools.cache`. A Pico has no room to keep the results."""
    return function


# Deals depend on this order.
DECK = [make(rank + suit, rank, suit) for suit in SUITS for rank in RANKS]


def find(text: object, cards: "Any") -> "Any":
    """The one of `cards` that someone means by " 7h " or "7♥", or None."""
    text = "".join(str(text).upper().split()).replace("\ufe0f", "")  # that makes ♥ an emoji
    for symbol, suit in zip("♠♥♦♣", SUITS):
        text = text.replace(symbol, suit)
    spellings = text, text.lower()
    for card in cards:
        if card in spellings:
            return card


# Never change the arithmetic below: every stored record depends on it. No value reaches 2**30,
# where the Pico would start to allocate.


def scramble(value: int, key: int) -> int:
    """Map 30-bit numbers one to one, so that neighbours end up unrelated (a Feistel network)."""
    left, right = value >> 15, value & 32767
    for step in range(1, 7):
        product = (right + 7919 * step + key & 32767) * 27109
        left, right = right, left ^ (product >> 15 ^ product) & 32767
    return left << 15 | right


def shuffled(cards: "Any", deal: int, key: int = 0) -> "list[Any]":
    """A Fisher-Yates shuffle, driven by two multiply-with-carry generators of full period."""
    order = list(cards)
    x = scramble(deal, 2 * key) % 1073479678 + 1
    y = scramble(deal, 2 * key + 1) % 1072496638 + 1
    for last in range(len(order) - 1, 0, -1):
        x = 32760 * (x & 32767) + (x >> 15)
        y = 32730 * (y & 32767) + (y >> 15)
        other = (x ^ y) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order
