"""Matatu, the Ugandan game, as on Digital Monastery's C64 version or as played at home."""

from .cards import DECK, POINTS, SUITS, Card, cached, find, make, shuffled
from .game import Game, IllegalMove, View

if False:
    from typing import Any

# Every move is a Card, so each has a rank, a suit and points. An Ace's suit is the one it asks for.
DRAW = make("draw")
PASS = make("pass")

_SWITCH = (None, (True, False))


@cached
def ace_moves(suit: str) -> "list[Card]":
    return [make(f"A{suit}:{asked}", "A", asked) for asked in SUITS]


def card_of(move: Card) -> "Any":
    """The card that a move plays, if any."""
    if move.rank == "A":
        return DECK[13 * SUITS.index(move[1]) + 12]
    return move if move.rank else None


def points(hand: "list[Card]") -> int:
    return sum([POINTS[card.rank] for card in hand])


def cuts(game: "Any", hand: "list[Card]", move: Card) -> bool:
    """Whether the move is the cut 7, and the rest of the hand is low enough. Takes a view too."""
    return bool(move == "7" + game.cut_suit and 7 < points(hand) <= game.cut_limit + 7)


class Matatu(Game):
    """Follow the suit or the rank. Play your last card, or cut with the lower hand, to win.

    Matatu(deal=42, rules="c64"). rules="uganda" turns on cut_card_under, play_after_draw and
    reshuffle. Each can also be set on its own, and so can cut_limit.
    """

    name = "matatu"
    choices = {
        "rules": ("c64", ("c64", "uganda")),
        "cut_card_under": _SWITCH,
        "play_after_draw": _SWITCH,
        "reshuffle": _SWITCH,
        "cut_limit": (None, range(500)),
    }
    kinds = ("played", "drew", "again", "two", "took", "passed", "cut", "reshuffled")
    players = 2
    move_limit = 1000

    @classmethod
    def setup(cls, *args: "Any", **options: "Any") -> "Any":
        """A set position: `Matatu.setup(hands=["7H 2S", "3C"], top="9H", cut_suit="H")`.

        With no `stock`, it is the remaining cards, shuffled. top=None is the Ugandan opening.
        """
        from .positions import set_matatu

        return set_matatu(cls, *args, **options)

    def start(self) -> None:
        option = self.options.get
        uganda = option("rules") == "uganda"
        self.cut_card_under: bool = option("cut_card_under", uganda)
        self.play_after_draw: bool = option("play_after_draw", uganda)
        self.reshuffle: bool = option("reshuffle", uganda)
        self.cut_limit: int = option("cut_limit", 25)

        deck = shuffled(DECK, self.deal)
        while deck[14].rank == "7":  # the cut card is never a 7
            deck.append(deck.pop(14))
        cut = deck[14]
        dealt = deck[:7], deck[7:14], deck[15:], None if self.cut_card_under else cut, cut.suit, cut
        first, second, stock, top, self.cut_suit, self.cut_card = self.layout or dealt

        self.hands: list[list[Card]] = [first[:], second[:]]
        self.stock: list[Card] = stock[:]
        self.discards: list[Card] = [top] if top else []
        self.top: Any = top
        self.suit: Any = top and top.suit  # the suit to follow, which an Ace changes
        self.penalty = self.empty_draws = 0
        self.has_drawn = False

    def moves(self) -> "list[Card]":
        if self.over:
            return []
        hand, suit = self.hands[self.turn], self.suit
        moves: list[Card] = []
        if self.penalty:
            for card in hand:
                if card.rank == "2":
                    moves.append(card)
        else:
            rank = None if suit is None else self.top.rank  # None until the first card is played
            for card in hand:
                if card.rank == "A":
                    moves += ace_moves(card.suit)
                elif card.suit == suit or card.rank == rank or rank is None:
                    moves.append(card)
        moves.append(PASS if self.has_drawn else DRAW)
        return moves

    def apply(self, move: "Any") -> None:
        if type(move) is not Card:
            typed, aces = str(move), map(ace_moves, SUITS)
            move = find(typed, [DRAW, PASS] + DECK) or find(typed, sum(aces, []))
            if not move:
                raise IllegalMove("bad-move", typed)
        if move.rank is not None:
            self.discard(move)
        elif move == DRAW:
            self.draw()
        elif self.has_drawn:
            self.note(PASS, "passed")
            self.has_drawn = False
            self.turn = 1 - self.turn
        else:
            raise IllegalMove("draw-first" if self.play_after_draw else "no-pass")

    def discard(self, move: Card) -> None:
        hand, rank = self.hands[self.turn], move.rank
        card = card_of(move) if rank == "A" else move
        try:
            place = hand.index(card)
        except ValueError:
            raise IllegalMove("not-held", card) from None
        if self.penalty and rank != "2":
            raise IllegalMove("penalty", card, self.penalty)
        if rank == "A":
            if card == move:
                raise IllegalMove("ace-asks", card)
        elif move.suit != self.suit and self.top and rank != self.top.rank:
            raise IllegalMove("follow", card, (self.suit,), (self.top.rank,))

        kind = "two" if rank == "2" else "again" if rank in ("8", "J") else "played"
        if rank == "7" and cuts(self, hand, move):
            kind = "cut"
        del hand[place]
        self.discards.append(card)
        self.top = card
        self.suit = move.suit
        self.has_drawn = False
        self.empty_draws = 0
        self.note(move, kind if hand else "played")

        if not hand:
            self.finish("went-out", self.turn)
        elif kind == "cut":
            self.finish("was-cut", self.leader())
        elif kind != "again":
            if kind == "two":
                self.penalty += 2
            self.turn = 1 - self.turn

    def draw(self) -> None:
        if self.has_drawn:
            raise IllegalMove("one-draw")
        penalty, stock = self.penalty, self.stock
        wanted = penalty or 1
        kind = "took" if penalty else "drew"
        if self.reshuffle and len(stock) < wanted and len(self.discards) > 1:
            kind = "reshuffled"
            stock += shuffled(self.discards[:-1], self.deal, len(self.notes) + 1)
            self.discards = [self.top]

        drawn = 0
        while stock and drawn < wanted:
            self.hands[self.turn].append(stock.pop(0))
            drawn += 1
        self.note(DRAW, kind, drawn)
        self.empty_draws = 0 if drawn else self.empty_draws + 1
        self.penalty = 0

        if drawn < wanted and (not self.reshuffle or self.empty_draws == 2):
            self.finish("no-stock", self.leader())
        elif self.play_after_draw and drawn and not penalty:
            self.has_drawn = True
        else:
            self.turn = 1 - self.turn

    def leader(self) -> "int | None":
        """The lower hand wins, and a tie is a draw."""
        first, second = map(points, self.hands)
        return None if first == second else int(second < first)

    def show(self, player: int) -> "Any":
        view: Any = MatatuView(self, player)
        view.top, view.suit, view.discards = self.top, self.suit, self.discards[:]
        view.penalty, view.has_drawn = self.penalty, self.has_drawn
        view.cut_suit, view.cut_limit = self.cut_suit, self.cut_limit
        view.cut_card, view.cut_card_under = self.cut_card, self.cut_card_under
        view.hand = self.hands[player][:]
        view.opponent_cards = len(self.hands[1 - player])
        view.stock_size = len(self.stock)
        return view


class MatatuView(View):
    def card(self, move: Card) -> "Any":
        return card_of(move)

    def cuts(self, move: Card) -> bool:
        """Whether this move, if legal, ends the game with a cut."""
        return cuts(self, self.hand, move)
