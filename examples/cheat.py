"""Cheat: lay cards face down, say that they are the next rank, and hope that nobody checks.

Here the cards of one move must share a rank, which keeps the list of moves short enough for a Pico.
"""

import cardwidgets as cw

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
CLAIMS = "Aces twos threes fours fives sixes sevens eights nines tens Jacks Queens Kings".split()


def groups_of(cards: list[cw.Card]) -> list[list[cw.Card]]:
    """Every way to choose one or more of the cards."""
    groups: list[list[cw.Card]] = [[]]
    for card in cards:
        groups += [group + [card] for group in groups]
    return groups[1:]


@cw.game
class Cheat(cw.Game):
    """Be first to lose your cards. Whoever is wrong about a claim takes the pile."""

    name = "cheat"
    choices = {"players": (3, range(3, 7))}

    def start(self) -> None:
        self.stock = self.pile("stock", self.shuffled()[: 7 * self.players])
        self.heap = self.pile("pile")
        self.claimed = self.pile("claim")  # the cards that the next player may doubt
        self.claims, self.claimant = 0, self.turn
        for seat in self.seats:
            self.draw(self.stock, self.hands[seat], 7)

    def legal_moves(self) -> list[str]:
        if self.claimed:
            return ["believe it", "doubt it"]
        hand = self.hands[self.turn]
        ranks = [[card for card in hand if card.rank == rank] for rank in RANKS]
        return ["+".join(map(str, group)) for cards in ranks for group in groups_of(cards)]

    def apply(self, move: str) -> str | None:
        rank = RANKS[self.claims % 13]
        if not self.claimed:
            for name in move.split("+"):
                self.transfer(name, self.hands[self.turn], self.claimed)
            self.claimant = self.turn
            self.next_turn()
            return f"The claim is {CLAIMS[self.claims % 13]}."

        is_lie = any([card.rank != rank for card in self.claimed])
        for place in range(len(self.claimed) if move == "doubt it" else 0):
            self.turn_up(self.claimed, place)
        shown = " ".join([card.shown() for card in self.claimed])
        self.draw(self.claimed, self.heap, 4)
        self.claims += 1
        taker = self.claimant if is_lie else self.turn
        if move == "doubt it":
            self.draw(self.heap, self.hands[taker], 52)
        if not self.hands[self.claimant]:
            self.finish(self.claimant)
        return f"It was {shown}, so the pile goes to @{taker}." if move == "doubt it" else None

    def show(self, player: int) -> cw.View:
        view = super().show(player)
        claim = CLAIMS[self.claims % 13]
        view.status = f"Really {claim}?" if self.claimed else f"Lay down {claim}, or bluff."
        return view
