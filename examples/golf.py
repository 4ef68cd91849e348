"""Golf patience: clear seven columns onto one pile, going up or down by one rank each time."""

import cardwidgets as cw

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


def greedy(view: cw.View) -> object:
    """Play a card whenever you can."""
    return view.moves[0]


@cw.game
class Golf(cw.Game):
    """Play the last card of a column if it is one above or below the top of the waste."""

    name = "golf"
    players = 1
    low_score_wins = True  # the score is the cards that are left in the columns
    opponents = [greedy]

    def start(self) -> None:
        self.stock = self.pile("stock", self.shuffled())
        self.waste = self.pile("waste", face_up=True, style="stack")
        self.columns = [
            self.pile(f"column {number}", face_up=True, style="column") for number in range(1, 8)
        ]
        for column in self.columns:
            self.draw(self.stock, column, 5)
        self.draw(self.stock, self.waste)
        self.scores[0] = 35

    def legal_moves(self) -> list[str]:
        top = RANKS.index(self.waste[-1].rank)
        last_cards = [column[-1] for column in self.columns if column]
        moves: list[str] = [card for card in last_cards if abs(RANKS.index(card.rank) - top) == 1]
        return moves + ["draw"] if self.stock else moves

    def why_not(self, move: object) -> str:
        return "Play the last card of a column, one above or below the top of the waste."

    def apply(self, move: str) -> None:
        if move == "draw":
            self.draw(self.stock, self.waste)
        for column in self.columns:
            if move in column:
                self.transfer(move, column, self.waste)
                self.scores[0] -= 1
        if not self.scores[0]:
            self.finish(0)
        elif not self.legal_moves():
            self.finish(None)
