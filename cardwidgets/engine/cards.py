"""Cards. A card is its own text, so `card == "7H"` and `"7H" in hand` just work."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")
PIPS = dict(zip(SUITS, "♠♥♦♣"))
_POINTS = dict(zip(RANKS + ("joker",), (20, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 50)))


class Card(str):
    """Card("7H") has the rank "7" and the suit "H".

    Card("red-joker") has the rank "joker", and a letter is its own rank. Neither has a suit,
    which is then None. A move such as Card("draw") has no rank either.
    """

    __slots__ = ("rank", "suit")
    rank: str
    suit: str
    deck = ""  # for a card from a user's deck, the deck's name
    number = 0  # and which of that deck's faces it is

    def __init__(self, text: str) -> None:
        rank = suit = None
        face = text.split(":")[0]  # "AS:H" is the Ace of spades, standing for a heart
        if face[:-1] in RANKS and text[-1] in SUITS:
            rank, suit = RANKS[RANKS.index(face[:-1])], text[-1]  # the four 7s share one "7"
        elif "-" in text or len(text) == 1:
            rank = text.split("-")[-1]
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", suit)

    @property
    def colour(self) -> str:
        if "-" in self:
            return self.split("-")[0]
        return colour_of(self.suit)

    @property
    def points(self) -> int:
        """What the card usually counts against the hand that holds it."""
        return _POINTS[self.rank] if self.suit or self.rank == "joker" else 0

    def shown(self) -> str:
        """The card as players write it: 5♦."""
        if self.suit and ":" not in self:
            return self.rank + PIPS[self.suit]
        return self.replace("-", " ")

    def __repr__(self) -> str:
        return str(self)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)  # all games share these cards, so none may change one

    def __reduce__(self) -> "tuple[type, tuple[str]]":
        return Card, (str(self),)


def colour_of(suit: str) -> str:
    return "red" if suit in ("H", "D") else "black"


# Deals depend on this order.
DECK = [Card(rank + suit) for suit in SUITS for rank in RANKS]
JOKERS = [Card("red-joker"), Card("black-joker")]
