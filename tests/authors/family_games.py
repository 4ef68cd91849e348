"""Small games that end in ways that ours never do."""

import cardwidgets as cw


def highest(view):
    return max(view.moves, key=lambda card: card.points)


def easy(view):
    return min(view.moves, key=lambda card: card.points)


@cw.game
class Partners(cw.Game):
    """Everyone plays a card, and scores its points. The better pair of partners wins."""

    name = "partners"
    players = 4
    opponents = [highest, easy]

    def start(self):
        self.played = self.pile("played", face_up=True)
        self.pile = self.pile("stock", self.shuffled())
        for seat in self.seats:
            self.draw(self.pile, self.hands[seat], 2)

    def legal_moves(self):
        return self.hands[self.turn][:]

    def apply(self, card):
        self.transfer(card, self.hands[self.turn], self.played)
        self.score(card)
        self.next_turn()
        if len(self.played) == 4:
            self.finish(self.leader())

    def score(self, card):
        self.scores[self.turn] += card.points
        self.scores[(self.turn + 2) % 4] += card.points

    def leader(self):
        ours, theirs = self.scores[:2]
        return [0, 2] if ours > theirs else [1, 3] if theirs > ours else None


@cw.game
class Fewest(Partners):
    name = "fewest"
    low_score_wins = True
    leader = cw.Game.leader

    def score(self, card):
        self.scores[self.turn] += card.points


@cw.game
class Unsaid(Fewest):
    """The lowest score wins, but its author did not say so."""

    name = "unsaid"
    low_score_wins = False

    def leader(self):
        return self.scores.index(min(self.scores))


@cw.game
class OneLoser(Fewest):
    name = "one-loser"

    def leader(self):
        loser = self.scores.index(max(self.scores))
        return [seat for seat in self.seats if seat != loser]


@cw.game
class Columns(cw.Game):
    """Take cards off a column, and say so in odd ways."""

    name = "columns"
    players = 1
    low_score_wins = True

    def start(self):
        deck = self.shuffled()
        self.piles = [self.pile("column", deck[:4], face_up=True, style="column", face_down=3)]
        self.waste = self.pile("waste", face_up=True)
        self.stock = self.pile("stock", deck[4:])

    def legal_moves(self):
        return [f"{self.piles[0][-1]}:yes, please", "don't (100%)", "Turn 1 12", "Turn 11 2"]

    def apply(self, move):
        column = self.piles[0]
        self.scores[0] += self.legal_moves().index(move) / 3
        self.transfer(column[-1], column, self.waste)
        if column:
            self.turn_up(column)
        else:
            self.finish(0)
