"""The rules of Matatu. specials.py has the special cards, and switches.py the variations."""

from ...engine.cards import DECK, Card, colour_of
from ...engine.game import Game
from ...engine.seats import lowest
from .specials import DRAW, PASS, PICKS, asks, card_of, specials_for
from .switches import Switches, without_defaults
from .view import MatatuView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Self

    from ...engine.words import Message
    from .positions import Position

SEVENS = {card.suit: card for card in DECK if card.rank == "7"}


class Matatu(Game):
    """Follow the suit or the rank. Play your last card, or cut with the lowest hand, to win.

    Matatu(deal=42, rules="c64", players=2). The other rules are "uganda" and "joker". Each sets
    hand, jokers, penalties, cut_limit, cut_card_under, play_after_draw and reshuffle, which can
    also be set one by one.
    """

    name = "matatu"
    built_in = True
    choices = {
        "rules": ("c64", ("c64", "uganda", "joker")),
        "players": (None, range(2, 7)),
        "hand": (None, range(3, 11)),
        "cut_card_under": (None, (True, False)),
        "play_after_draw": (None, (True, False)),
        "reshuffle": (None, (True, False)),
        "jokers": (None, (True, False)),
        "penalties": (None, ("add", "last")),
        "cut_limit": (None, ("none", range(500))),
    }
    move_limit = 1000
    position_field = "hands"
    arranged: "Position | None" = None

    # House rules: a subclass may say effects = {"K": "pick 4"} or points = {"QS": 50}.
    effects: "dict[str, str]" = {}
    points: "dict[str, int]" = {}

    def check_options(self) -> None:
        self.options = without_defaults(self.options)
        self.switches = switches = Switches(self.options)
        self.specials = specials_for(switches.deck, switches.jokers, self.effects, self.points)

    # The deal

    def start(self) -> None:
        self.stock = self.pile("stock")
        self.discards = self.pile("discards", face_up=True)
        self.cut_card: Card | None = None
        if self.arranged:
            self.arranged.lay_out(self)
        else:
            self.deal_cards()
        self.top: Any = self.discards[-1] if self.discards else None
        self.suit = self.top.suit if self.top else None  # the suit to follow
        self.penalty = 0  # how many cards the player to move owes
        self.has_drawn = False
        self.empty_draws = 0  # how many draws in a row have found no card

    def deal_cards(self) -> None:
        """Each player gets a hand. The next card is the cut card, which is never a 7 or a joker."""
        deck, size = self.shuffled(self.switches.deck), self.switches.hand
        for seat in self.seats:
            self.hands[seat] += deck[:size]
            deck = deck[size:]
        while deck[0].rank in ("7", "joker"):
            deck.append(deck.pop(0))
        self.cut_card = deck.pop(0)
        self.cutter = SEVENS[self.cut_card.suit]
        self.stock += deck
        if self.switches.cut_card_under:
            self.pile("cut", [self.cut_card], face_up=True)
        else:
            self.discards.append(self.cut_card)

    @property
    def cut_suit(self) -> str:
        return self.cutter.suit

    # What may be played

    def legal_moves(self) -> "list[Card]":
        hand, aces, moves = self.hands[self.turn], self.specials.asking, []
        if self.penalty:
            moves = [card for card in hand if self.answers(card)]
        else:
            for card in hand:
                if card in aces:  # an Ace goes on anything, and asks for a suit
                    moves += asks(card)
                elif self.follows(card):
                    moves.append(card)
        moves.append(PASS if self.has_drawn else DRAW)
        return moves

    def follows(self, card: Card) -> bool:
        """A card follows the suit or the rank on top. A joker goes by its colour."""
        if self.suit is not None and card.suit is not None:
            return card.suit == self.suit or card.rank == self.top.rank
        if self.suit:
            return card.colour == colour_of(self.suit)
        if self.top and self.top.rank == "joker":
            return card.colour == self.top.colour or card.rank == "joker"
        return True  # the first card of the game, or the first after a block

    def answers(self, card: Card) -> bool:
        """A penalty is answered by a card that blocks it, or by a penalty card that follows."""
        if card in self.specials.blockers:
            return True
        return self.specials.picks(card) > 0 and self.follows(card)

    # What a move does

    def apply(self, move: Card) -> str:
        if move == DRAW:
            return self.draw_from_stock()
        card = card_of(move)
        if card is not None:
            return self.discard(card, move.suit)
        self.has_drawn = False
        self.next_turn()
        return "passed"

    def discard(self, card: Card, suit_to_follow: str) -> str:
        hand = self.hands[self.turn]
        self.transfer(card, hand, self.discards)
        self.top, self.suit = card, suit_to_follow
        self.has_drawn, self.empty_draws = False, 0

        if not hand:
            self.finish(self.turn, "went-out")
            return "played"
        if card == self.cutter and self.specials.points(hand) <= self.switches.cut_limit:
            self.finish(self.leader(), "was-cut")
            return "cut"
        if self.penalty and card in self.specials.blockers:
            self.penalty, self.suit = 0, None
            self.next_turn()
            return "blocked"

        effect = self.specials.effects.get(card, "none")
        if effect in ("skip", "reverse"):
            return self.change_order(effect)
        if effect in PICKS:
            return self.pass_on_penalty(card)
        self.next_turn()
        return "played"

    def change_order(self, effect: str) -> str:
        """An 8 skips the next player, and a Jack reverses. Between two, each is another move."""
        if len(self.seats) == 2:
            return "again"
        if effect == "skip":
            self.next_turn()
        else:
            self.direction = -self.direction
        self.next_turn()
        return effect

    def pass_on_penalty(self, card: Card) -> str:
        """Penalties add up, or else only the last counts and a smaller one picks the difference."""
        amount = self.specials.picks(card)
        if self.switches.penalties == "add":
            self.penalty += amount
        elif amount >= self.penalty:
            self.penalty = amount
        else:
            return self.pick_difference(self.penalty - amount)
        self.next_turn()
        return "two" if card.rank == "2" else "pick"

    def pick_difference(self, wanted: int) -> str:
        if len(self.stock) < wanted:
            self.refill_stock()
        self.pick(wanted)
        if not self.over:
            self.next_turn()
        return "eased"

    def draw_from_stock(self) -> str:
        """Draw one card, or all that is owed. After one card, some tables let you play on."""
        owed = self.penalty
        kind = "took" if owed else "drew"
        if len(self.stock) < (owed or 1) and self.refill_stock():
            kind = "reshuffled"
        picked = self.pick(owed or 1)
        if picked and not owed and self.switches.play_after_draw:
            self.has_drawn = True
        elif not self.over:
            self.next_turn()
        return kind

    def refill_stock(self) -> bool:
        """If the rules allow it, shuffle every discard but the top one back into the stock."""
        cards = self.shuffled(self.discards[:-1]) if self.switches.reshuffle else []
        for card in cards:
            self.transfer(card, self.discards, self.stock)
        return bool(cards)

    def pick(self, wanted: int) -> int:
        """Take cards from the stock. When they run out for good, the lowest hand wins."""
        picked = self.draw(self.stock, self.hands[self.turn], wanted)
        self.penalty = 0
        self.empty_draws = 0 if picked else self.empty_draws + 1
        if picked < wanted and (not self.switches.reshuffle or self.empty_draws == len(self.seats)):
            self.finish(self.leader(), "no-stock")
        return picked

    # Who wins

    def counts(self) -> "list[int]":
        return [self.specials.points(hand) for hand in self.hands]

    def leader(self) -> "int | None":
        """The lowest hand wins, and a tie has no winner."""
        return lowest(self.counts(), self.seats)

    def why_not(self, typed: object) -> "Message":
        from .refusals import refusal

        return refusal(self.show(self.turn), typed, lambda card: Matatu.follows(self, card))

    # Set positions and views

    @classmethod
    def setup(
        cls,
        hands: object,
        top: object = None,
        cut_suit: object = None,
        stock: object = None,
        **options: "Any",
    ) -> "Self":
        """A set position: `Matatu.setup(hands=["7H 2S", "3C"], top="9H", cut_suit="H")`.

        The stock is the other cards, shuffled, unless you give it. With no `top`, any card leads.
        """
        from .positions import set_up

        game: Self = set_up(cls, hands, top, cut_suit, stock, options)
        return game

    def show(self, player: int) -> MatatuView:
        return MatatuView(self, player)
