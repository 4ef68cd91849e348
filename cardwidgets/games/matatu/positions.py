"""Where the cards lie when a game of Matatu starts."""

from ...engine.cards import SUITS, Card
from ...engine.reading import find
from ...engine.words import Refusal
from ..positions import spell, take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def set_up(
    rules: "Any", hands: object, top: object, cut_suit: object, stock: object, options: "Any"
) -> "Any":
    """The hands come as a list, or as "7H+2S/3C" from a record."""
    named = list(hands) if isinstance(hands, (list, tuple)) else list(str(hands).split("/"))
    if not 2 <= len(named) <= 6:
        raise Refusal("two-hands")
    options.setdefault("players", len(named))
    game = rules(**options)
    if game.players != len(named):
        raise Refusal("hands-for-players", len(named), game.players)
    game.arranged = Position(game.switches.deck, named, top, cut_suit, stock)
    game.position = game.arranged.fields()
    game.reset()
    return game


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

    def lay_out(self, game: "Any") -> None:
        for hand, cards in zip(game.hands, self.hands):
            hand += cards
        game.stock += game.shuffled(self.rest) if self.stock is None else self.stock
        game.discards += self.discards
        game.cutter = Card("7" + self.cut_suit)

    def fields(self) -> "dict[str, str]":
        """The position as a record spells it."""
        fields = {"hands": "/".join(map(spell, self.hands)), "cut_suit": self.cut_suit}
        if self.discards:
            fields["top"] = spell(self.discards)
        if self.stock is not None:
            fields["stock"] = spell(self.stock)
        return fields
