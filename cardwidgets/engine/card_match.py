"""Card Match, by Castle Oaks Computer Services for DOS: turn two cards a try, alone or in turns."""

from .cards import DECK, make, shuffled
from .memory import MemoryGame, MemoryView

SHAPES = [
    make(colour + "-" + shape, shape)
    for shape in ("plus", "equals", "rectangle")
    for colour in ("blue", "green", "red", "yellow")
]


class CardMatch(MemoryGame):
    """Level 1 matches colour, level 2 rank or shape, and level 3 both.

    CardMatch(deal=42, deck="standard", level=3, players=1); the other deck is "shapes".
    """

    name = "card-match"
    choices = {
        "deck": ("standard", ("standard", "shapes")),
        "level": (3, range(1, 4)),
        "players": (1, range(1, 3)),
    }

    def start(self) -> None:
        self.level = self.options["level"]
        self.players = self.options["players"]
        self.lay_out(shuffled(SHAPES * 4 if self.options["deck"] == "shapes" else DECK, self.deal))
        self.pairs = [0] * self.players
        self.tries = [0] * self.players

    def apply(self, move: object) -> None:
        kind = self.turn_card(move)
        if kind == "first":
            return

        self.open = None
        self.tries[self.turn] += 1
        if kind == "match":
            self.pairs[self.turn] += 1  # and the same player goes again
        else:
            self.turn = (self.turn + 1) % self.players

        if all(self.matched):
            self.finish("cleared", self.leader() if self.players == 2 else 0)

    def leader(self) -> "int | None":
        """Most pairs wins, and a tie is a draw."""
        first, last = self.pairs[0], self.pairs[-1]
        return None if first == last else int(last > first)

    def show(self, player: int) -> MemoryView:
        return MemoryView(self, player, "pairs tries")
