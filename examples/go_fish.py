"""Go Fish: ask another player for a rank that you hold. If they have none, you draw."""

import cardwidgets as cw


@cw.game
class GoFish(cw.Game):
    """Ask for a rank that you hold, and collect all four."""

    name = "go-fish"
    choices = {"players": (2, range(2, 5))}

    def start(self) -> None:
        self.stock = self.pile("stock", self.shuffled())
        self.books = self.pile("books", face_up=True)
        for seat in self.seats:
            self.draw(self.stock, self.hands[seat], 7 if self.players == 2 else 5)
            self.lay_books(seat)

    def legal_moves(self) -> list[str]:
        ranks = sorted({card.rank for card in self.hands[self.turn]})
        others = [seat for seat in self.seats if seat != self.turn and self.hands[seat]]
        asks = [f"{rank}:ask @{seat} for {rank}s" for rank in ranks for seat in others]
        return asks or ["draw" if self.stock else "pass"]

    def apply(self, move: str) -> str:
        hand, caught = self.hands[self.turn], []
        if "@" in move:
            rank, other = move.split(":")[0], self.hands[int(move.split("@")[1][0])]
            caught = [card for card in other if card.rank == rank]
            for card in caught:
                self.transfer(card, other, hand)
        if not caught:
            self.draw(self.stock, hand)
        self.lay_books(self.turn)
        if len(self.books) == 52:
            self.finish(self.leader())
        elif not caught:
            self.next_turn()
        return f"That caught {len(caught)}." if caught else "Go fish!"

    def lay_books(self, seat: int) -> None:
        hand = self.hands[seat]
        for rank in sorted({card.rank for card in hand}):
            book = [card for card in hand if card.rank == rank]
            if len(book) == 4:
                self.scores[seat] += 1
                for card in book:
                    self.transfer(card, hand, self.books)

    def show(self, player: int) -> cw.View:
        view = super().show(player)
        view.status = "Pick a rank to ask for." if view.hand else "You have no cards."
        return view
