"""Where the cards lie when a game of Matatu starts."""

from ...engine.cards import SUITS
from ...engine.reading import find
from ...engine.words import Refusal
from ..positions import spell, take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.cards import Card


def split_hands(hands: object) -> "list[object]":
    """They come as a list, or as "7H+2S/3C" from a record."""
    named = list(hands) if isinstance(hands, (list, tuple)) else list(str(hands).split("/"))
    if not 2 <= len(named) <= 6:
        raise Refusal("two-hands")
    return named


class Position:
    """A set position. With no `stock` named, `rest` holds every card that is left."""

    def __init__(
        self,
        deck: "list[Card]",
        hands: "list[object]",
        top: object,
        cut_suit: object,
        stock: object,
    ) -> None:
        self.rest = deck[:]
        self.hands = [take(hand, self.rest) for hand in hands]
        if not all(self.hands):
            raise Refusal("two-hands")
        self.discards = [] if top is None else take([top], self.rest)
        self.cut_suit = find(cut_suit, SUITS) or ""
        if not self.cut_suit:
            raise Refusal("bad-choice", "cut_suit", str(cut_suit), list(SUITS))
        self.stock = None if stock is None else take(stock, self.rest)

    def fields(self) -> "dict[str, str]":
        """As a record spells it."""
        fields = {"hands": "/".join(map(spell, self.hands)), "cut_suit": self.cut_suit}
        if self.discards:
            fields["top"] = spell(self.discards)
        if self.stock is not None:
            fields["stock"] = spell(self.stock)
        return fields
