"""Old Maid: one Queen is left out of the deck, so another can never be paired."""

import cardwidgets as cw


@cw.game
class OldMaid(cw.Game):
    """Take a card from your neighbour, lay down pairs, and do not be left with the last Queen."""

    name = "old-maid"
    choices = {"players": (3, range(2, 7))}

    def start(self) -> None:
        self.stock = self.pile("stock", [card for card in self.shuffled() if card != "QC"])
        self.pairs = self.pile("pairs", face_up=True, style="stack")
        while self.stock:
            for seat in self.seats:
                self.draw(self.stock, self.hands[seat])
        for seat in self.seats:
            self.lay_pairs(seat)
        self.find_a_player()

    def neighbour(self) -> int:
        """The next seat that still holds cards."""
        seats = [(self.turn + step) % self.players for step in range(1, self.players + 1)]
        return [seat for seat in seats if self.hands[seat]][0]

    def legal_moves(self) -> list[str]:
        seat = self.neighbour()
        return [f"@{seat}#{place + 1}" for place in range(len(self.hands[seat]))]

    def apply(self, move: str) -> str | None:
        hand, other = self.hands[self.turn], self.hands[self.neighbour()]
        self.transfer(other[int(move.split("#")[1]) - 1], other, hand)
        made_a_pair = self.lay_pairs(self.turn)
        hand[:] = self.shuffled(hand)  # so that nobody knows where the new card is
        self.next_turn()
        self.find_a_player()
        return "That made a pair." if made_a_pair else None

    def lay_pairs(self, seat: int) -> bool:
        hand, before = self.hands[seat], len(self.hands[seat])
        single: dict[str, cw.Card] = {}  # by rank
        for card in hand[:]:
            if card.rank in single:
                self.transfer(single.pop(card.rank), hand, self.pairs)
                self.transfer(card, hand, self.pairs)
            else:
                single[card.rank] = card
        return len(hand) < before

    def find_a_player(self) -> None:
        """Pass over anyone who is out. When only the Old Maid is left, all the others have won."""
        if not self.hands[self.turn]:
            self.turn = self.neighbour()
        if self.neighbour() == self.turn:
            self.finish([seat for seat in self.seats if seat != self.turn])

    def show(self, player: int) -> cw.View:
        view = super().show(player)
        view.status = f"Take a card from @{self.neighbour()}."
        return view
