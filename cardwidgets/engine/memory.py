"""What Matching Cards and Card Match share: cards face down, and a move that turns one."""

from .cards import Card
from .game import Game, IllegalMove, View, choose

if False:
    from typing import Any


def match_key(card: Card, level: int) -> "Any":
    """Two cards match when their keys are equal. Level 1 is colour, 2 is rank, and 3 is both."""
    return (card.colour, card.rank, card.colour + card.rank)[level - 1]


class MemoryGame(Game):
    kinds = ("first", "match", "miss")
    level = 3

    @classmethod
    def setup(cls, cards: "Any", **options: "Any") -> "Any":
        """A set position, such as `CardMatch.setup("AH AS 2D 2C", level=2, players=2)`."""
        from .positions import set_memory

        return set_memory(cls, cards, options)

    def lay_out(self, cards: "list[Card]") -> None:
        self.cards = tuple(self.layout or cards)
        self.faces: list[Any] = [None] * len(self.cards)  # filled in as cards are turned
        self.matched = bytearray(len(self.cards))
        self.open: Any = None  # the position that waits for a partner
        self.played = bytearray()

    def moves(self) -> "list[int]":
        return [
            position
            for position, matched in enumerate(self.matched, 1)
            if not (matched or position == self.open or self.over)
        ]

    def turn_card(self, move: object) -> str:
        """Turn one card, which is then open unless it matched. Returns the kind of move."""
        position = choose("position", move, range(1, len(self.cards) + 1), IllegalMove)
        if position == self.open:
            raise IllegalMove("is-open", position)
        if self.matched[position - 1]:
            raise IllegalMove("is-matched", position)

        card = self.faces[position - 1] = self.cards[position - 1]
        kind = "miss" if self.open else "first"
        if self.open and match_key(card, self.level) == match_key(
            self.cards[self.open - 1], self.level
        ):
            kind = "match"
            self.matched[position - 1] = self.matched[self.open - 1] = True
        self.open = None if kind == "match" else position
        self.note(position, kind)
        return kind


class MemoryView(View):
    def __init__(self, game: Game, player: int, names: str) -> None:
        super().__init__(game, player, "open level faces matched " + names)

    @property
    def seen(self) -> "dict[int, Card]":
        """Each unmatched position turned so far, and its card."""
        return {i + 1: card for i, card in enumerate(self.faces) if card and not self.matched[i]}

    def key(self, card: Card) -> "Any":
        """Two cards make a pair in this game when their keys are equal."""
        return match_key(card, self.level)

    def card(self, move: int) -> "Any":
        return self.faces[move - 1]
