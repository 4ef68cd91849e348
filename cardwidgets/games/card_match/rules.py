"""The rules of Card Match: turn two cards a try, alone or in turns."""

from ...engine.cards import DECK, Card
from ..memory.rules import TABLE, MemoryGame, MemoryView


def shapes() -> "list[Card]":
    return [
        Card(colour + "-" + shape)
        for shape in ("plus", "equals", "rectangle")
        for colour in ("blue", "green", "red", "yellow")
    ]


class CardMatch(MemoryGame):
    """Level 1 matches colour, level 2 rank or shape, and level 3 both. Most pairs wins.

    CardMatch(deal=42, deck="standard", level=3, players=1); the other deck is "shapes", and
    `deck(...)` makes more. `pairs=8` is a shorter game.
    """

    name = "card-match"
    built_in = True
    choices = {
        "deck": ("standard", ("standard", "shapes")),
        "level": (3, range(1, 4)),
        "pairs": (None, range(2, TABLE + 1)),
        "players": (1, range(1, 5)),
    }
    in_tries = True

    def check_options(self) -> None:
        super().check_options()
        if self.own_pairs:  # a user's cards have no colours, so every level is the same game
            self.options["level"] = 3

    def deck_pairs(self) -> "list[tuple[Card, Card]]":
        """The shapes deck has two pairs of each card. A short game uses only one of them."""
        if self.options["deck"] == "shapes":
            pairs = [(shape, shape) for shape in shapes()]
            return pairs if self.options.get("pairs", TABLE) <= len(pairs) else pairs * 2
        return super().deck_pairs()

    def start(self) -> None:
        self.level = self.options["level"]
        if self.own_pairs or "pairs" in self.options:
            cards = self.cards_in_play()
        else:
            cards = shapes() * 4 if self.options["deck"] == "shapes" else DECK
        self.lay_out(self.shuffled(cards))
        self.pairs = self.scores
        self.tries = [0] * self.players

    def apply(self, position: int) -> str:
        kind = self.turn_card(position)
        if kind == "first":
            return kind

        self.open = None
        self.tries[self.turn] += 1
        if kind == "match":
            self.pairs[self.turn] += 1  # and the same player goes again
        else:
            self.next_turn()

        if not self.unmatched:
            self.finish(self.leader(), "cleared")
        return kind

    def leader(self) -> "int | None":
        """With one player, nobody leads: the only way to win is to clear the table."""
        return None if self.players == 1 and self.unmatched else super().leader()

    def show(self, player: int) -> "CardMatchView":
        return CardMatchView(self, player)


class CardMatchView(MemoryView):
    def __init__(self, game: CardMatch, player: int) -> None:
        super().__init__(game, player)
        self.pairs, self.tries = game.pairs[:], game.tries[:]
