"""Whist: two partnerships, thirteen tricks, and hearts are always trumps."""

import cardwidgets as cw

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
TRUMPS = "H"


def strength(card: str, suit_led: str) -> tuple[bool, bool, int]:
    """A trump beats any other suit, and only the suit that was led can beat the lead."""
    return card[-1] == TRUMPS, card[-1] == suit_led, RANKS.index(card[:-1])


def winning_card(trick: list[cw.Card]) -> cw.Card:
    return max(trick, key=lambda card: strength(card, trick[0].suit))


def careful(view: cw.View) -> cw.Card:
    """Win the trick as cheaply as you can, unless your partner is winning it."""
    trick = [card for card in view.piles["trick"] if card]
    cheapest_first: list[cw.Card] = sorted(view.moves, key=lambda card: strength(card, ""))
    if len(trick) in (0, 4):  # lead the highest card that is not a trump
        return ([card for card in cheapest_first if card.suit != TRUMPS] or cheapest_first)[-1]
    partner_is_winning = len(trick) > 1 and winning_card(trick) == trick[-2]
    winners = [card for card in cheapest_first if winning_card(trick + [card]) == card]
    return winners[0] if winners and not partner_is_winning else cheapest_first[0]


@cw.game
class Whist(cw.Game):
    """Follow suit, and win more tricks with your partner than the other pair."""

    name = "whist"
    players = 4
    partners = [(0, 2), (1, 3)]
    opponents = [careful]

    def start(self) -> None:
        self.stock = self.pile("stock", self.shuffled())
        self.trick = self.pile("trick", face_up=True)
        self.taken = self.pile("taken")
        for seat in self.seats:
            self.draw(self.stock, self.hands[seat], 13)

    def legal_moves(self) -> list[cw.Card]:
        hand = self.hands[self.turn]
        if len(self.trick) in (0, 4):
            return hand[:]
        return [card for card in hand if card.suit == self.trick[0].suit] or hand[:]

    def why_not(self, move: object) -> str:
        return "You must follow suit if you can."

    def apply(self, card: cw.Card) -> str | None:
        if len(self.trick) == 4:  # the last trick stayed, for all to see
            self.draw(self.trick, self.taken, 4)
        self.transfer(card, self.hands[self.turn], self.trick)
        self.next_turn()
        if len(self.trick) < 4:
            return None
        self.turn = (self.turn + self.trick.index(winning_card(self.trick))) % 4
        for seat in self.partners[self.turn % 2]:
            self.scores[seat] += 1
        if not any(self.hands):
            self.finish([0, 2] if self.scores[0] > self.scores[1] else [1, 3])
        return f"The trick goes to @{self.turn}."

    def show(self, player: int) -> cw.View:
        view = super().show(player)
        view.status = "Hearts are trumps. Play a card."
        return view
