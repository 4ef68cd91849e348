"""Crazy Eights, using only what the manual tells."""

import cardwidgets as cw

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


@cw.game
class CrazyEights(cw.Game):
    name = "crazy-eights"
    choices = {"players": (2, range(2, 6))}

    def start(self):
        self.stock = self.pile("stock", self.shuffled())
        self.discards = self.pile("discards", face_up=True)
        for seat in self.seats:
            self.draw(self.stock, self.hands[seat], 5)
        self.draw(self.stock, self.discards)
        self.suit = self.discards[-1].suit
        self.passes = 0

    def legal_moves(self):
        moves = []
        for card in self.hands[self.turn]:
            if card.rank == "8":
                moves += [f"{card}:{suit}" for suit in "SHDC"]
            elif card.suit == self.suit or card.rank == self.discards[-1].rank:
                moves.append(card)
        return moves or ["draw" if self.stock else "pass"]

    def apply(self, move):
        hand = self.hands[self.turn]
        self.passes = self.passes + 1 if move == "pass" else 0
        if move == "draw":
            self.draw(self.stock, hand)
            return
        if move != "pass":
            self.transfer(move.split(":")[0], hand, self.discards)
            self.suit = move[-1]
        if not hand:
            self.finish(self.turn)
        elif self.passes == len(self.seats):
            self.finish(None)
        else:
            self.next_turn()

    def counts(self):
        return [len(hand) for hand in self.hands]

    def why_not(self, move):
        return f"Play {SUITS[self.suit]}, the same rank or an 8."

    def show(self, player):
        view = super().show(player)
        view.status = f"Follow {SUITS[self.suit]}."
        return view
