"""Klondike, the hardest test of a screen: thirteen piles, and columns of up to 19 cards."""

import cardwidgets as cw

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


def is_next(lower, higher):
    return RANKS.index(higher.rank) - RANKS.index(lower.rank) == 1


@cw.game
class Klondike(cw.Game):
    name = "klondike"
    players = 1

    def start(self):
        deck = self.shuffled()
        dealt = [[deck.pop() for _ in range(size)] for size in range(1, 8)]
        self.stock = self.pile("stock", deck)
        self.waste = self.pile("waste", face_up=True, style="stack")
        self.homes = {
            suit[0].upper(): self.pile(suit, face_up=True, style="stack")
            for suit in ("spades", "hearts", "clubs", "diamonds")
        }
        self.columns = [
            self.pile(f"column {at + 1}", cards, face_up=True, style="column", face_down=at)
            for at, cards in enumerate(dealt)
        ]

    def legal_moves(self):
        moves = []
        for pile in [self.waste, *self.columns]:
            for card in pile[-1:] if pile is self.waste else pile:
                if card not in self.pile_of(pile).face_down:
                    goals = self.goals_of(card, card == pile[-1])
                    moves += [f"{card}:{self.pile_of(goal).name}" for goal in goals]
        return moves + ["draw" if self.stock else "give up"]

    def goals_of(self, card, is_last):
        home = self.homes[card.suit]
        if is_last and len(home) == RANKS.index(card.rank):
            yield home
        for column in self.columns:
            top = column[-1] if column else None
            if (top.colour != card.colour and is_next(card, top)) if top else card.rank == "K":
                yield column

    def apply(self, move):
        if move == "draw":
            self.draw(self.stock, self.waste)
        elif move == "give up":
            self.finish(None)
        else:
            card, name = move.split(":")
            [source] = [pile for pile in [self.waste, *self.columns] if card in pile]
            [goal] = [pile.cards for pile in self.piles_and_hands if pile.name == name]
            for moved in source[source.index(card) :]:
                self.transfer(moved, source, goal)
            if source:
                self.turn_up(source)
            self.scores[0] = sum(map(len, self.homes.values()))
            if self.scores[0] == 52:
                self.finish(0)
