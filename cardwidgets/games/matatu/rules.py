"""The rules of Matatu. The special cards are in specials.py."""

from ...engine.cards import DECK, JOKERS, Card, colour_of
from ...engine.game import Game
from ...engine.seats import lowest
from ...engine.words import Refusal
from .positions import Position, split_hands
from .refusals import refusal
from .specials import DRAW, PASS, Specials, asks, card_of
from .view import MatatuView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...engine.playable import Fields
    from ...engine.words import Message

# What each switch is under rules="c64", "uganda" and "joker", unless it is set on its own.
RULES = ("c64", "uganda", "joker")
SWITCHES: "Fields" = {
    "players": (2, 2, 2),
    "hand": (7, 7, 7),
    "cut_card_under": (False, True, True),
    "play_after_draw": (False, True, True),
    "reshuffle": (False, True, True),
    "jokers": (False, False, True),
    "penalties": ("add", "add", "last"),
    "cut_limit": (25, 25, 25),
}
SMALLEST_STOCK = 5
NO_LIMIT = 100_000  # more than any hand


class Matatu(Game):
    """Follow the suit or the rank. Play your last card, or cut with the lowest hand, to win.

    Matatu(deal=42, rules="c64", players=2). The other rules are "uganda" and "joker". Each sets
    hand, jokers, penalties, cut_limit, cut_card_under, play_after_draw and reshuffle, which can
    also be set one by one.
    """

    name = "matatu"
    choices = {
        "rules": ("c64", RULES),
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

    # The switches

    def check_options(self) -> None:
        column = RULES.index(self.options["rules"])
        switch = {name: values[column] for name, values in SWITCHES.items()}
        for name in "players", "hand", "jokers", "penalties":
            if self.options.get(name) == switch[name]:
                del self.options[name]  # so that the record is the same with it as without
        switch.update(self.options)

        self.hand_size: int = switch["hand"]
        self.cut_card_under: bool = switch["cut_card_under"]
        self.play_after_draw: bool = switch["play_after_draw"]
        self.reshuffle: bool = switch["reshuffle"]
        self.jokers: bool = switch["jokers"]
        self.penalties_add: bool = switch["penalties"] == "add"
        self.cut_limit: int = NO_LIMIT if switch["cut_limit"] == "none" else switch["cut_limit"]
        self.deck = DECK + JOKERS if self.jokers else DECK
        self.specials = Specials(self.deck, self.jokers, self.effects, self.points)

        most = (len(self.deck) - 1 - SMALLEST_STOCK) // self.players
        if self.hand_size > most:
            raise Refusal("small-stock", self.players, self.hand_size, SMALLEST_STOCK, most)

    # The deal

    def start(self) -> None:
        self.stock = self.pile("stock")
        self.discards = self.pile("discards", face_up=True)
        self.cut_card: Card | None = None
        if self.arranged:
            self.arrange(self.arranged)
        else:
            self.deal_cards()
        self.cutter = Card("7" + self.cut_suit)
        self.top = self.discards[-1] if self.discards else None
        self.suit = self.top.suit if self.top else None  # the suit to follow
        self.penalty = 0  # how many cards the player to move owes
        self.has_drawn = False
        self.empty_draws = 0  # in a row

    def deal_cards(self) -> None:
        """Each player gets a hand. The next card is the cut card, which is never a 7 or a joker."""
        deck = self.shuffled(self.deck)
        for seat in self.seats:
            self.hands[seat] += deck[: self.hand_size]
            deck = deck[self.hand_size :]
        while deck[0].rank in ("7", "joker"):
            deck.append(deck.pop(0))
        self.cut_card = deck.pop(0)
        self.cut_suit = self.cut_card.suit
        self.stock += deck
        if self.cut_card_under:
            self.pile("cut", [self.cut_card], face_up=True)
        else:
            self.discards.append(self.cut_card)

    # What may be played

    def legal_moves(self) -> "list[Card]":
        hand, moves = self.hands[self.turn], []
        if self.penalty:
            moves = [card for card in hand if self.answers(card)]
        else:
            for card in hand:
                if card in self.specials.asking:  # an Ace goes on anything
                    moves += asks(card)
                elif self.follows(card):
                    moves.append(card)
        moves.append(PASS if self.has_drawn else DRAW)
        return moves

    def follows(self, card: Card) -> bool:
        """A card follows the suit or the rank on top. A joker goes by its colour."""
        top, suit = self.top, self.suit
        if top and suit:
            if card.rank == "joker":
                return card.colour == colour_of(suit)
            return card.suit == suit or card.rank == top.rank
        if top and top.rank == "joker":
            return card.colour == top.colour or card.rank == "joker"
        return True  # the first card of the game, or the first after a block

    def answers(self, card: Card) -> bool:
        """A penalty is answered by a card that blocks it, or by a penalty card that follows."""
        if card in self.specials.blockers:
            return True
        return self.specials.picks(card) > 0 and self.follows(card)

    # What a move does

    def apply(self, move: Card) -> str:
        card = card_of(move)
        if card:
            return self.discard(card, move.suit)
        if move == DRAW:
            return self.draw_from_stock()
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
        if card == self.cutter and self.specials.points(hand) <= self.cut_limit:
            self.finish(self.leader(), "was-cut")
            return "cut"
        if self.penalty and card in self.specials.blockers:
            self.penalty, self.suit = 0, None
            self.next_turn()
            return "blocked"

        effect = self.specials.effects.get(card, "none")
        if effect in ("skip", "reverse"):
            return self.change_order(effect)
        if effect.startswith("pick"):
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
        """Penalties add up. Or the last one counts, and a smaller one costs the difference."""
        amount = self.specials.picks(card)
        if self.penalties_add:
            self.penalty += amount
        elif amount >= self.penalty:
            self.penalty = amount
        else:
            self.pick(self.penalty - amount)
            self.end_turn()
            return "eased"
        self.next_turn()
        return "two" if card.rank == "2" else "pick"

    def draw_from_stock(self) -> str:
        """Draw one card, or all that is owed."""
        owed = self.penalty
        kind = "reshuffled" if self.must_reshuffle(owed or 1) else "took" if owed else "drew"
        picked = self.pick(owed or 1)
        if self.play_after_draw and picked and not owed:
            self.has_drawn = True
        else:
            self.end_turn()
        return kind

    def pick(self, wanted: int) -> int:
        """Take cards from the stock. When they run out for good, the lowest hand wins."""
        if self.must_reshuffle(wanted):
            for card in self.shuffled(self.discards[:-1]):
                self.transfer(card, self.discards, self.stock)
        picked = self.draw(self.stock, self.hands[self.turn], wanted)
        self.penalty = 0
        self.empty_draws = 0 if picked else self.empty_draws + 1
        if picked < wanted and (not self.reshuffle or self.empty_draws == len(self.seats)):
            self.finish(self.leader(), "no-stock")
        return picked

    def must_reshuffle(self, wanted: int) -> bool:
        return self.reshuffle and len(self.stock) < wanted and len(self.discards) > 1

    def end_turn(self) -> None:
        if not self.over:
            self.next_turn()

    # Who wins

    def counts(self) -> "list[int]":
        return [self.specials.points(hand) for hand in self.hands]

    def leader(self) -> "int | None":
        """The lowest hand wins, and a tie has no winner."""
        return lowest(self.counts(), self.seats)

    def why_not(self, typed: object) -> "Message":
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
    ) -> "Any":
        """A set position: `Matatu.setup(hands=["7H 2S", "3C"], top="9H", cut_suit="H")`.

        With no `stock`, it is the remaining cards, shuffled. top=None is the Ugandan opening.
        """
        hands = split_hands(hands)
        options.setdefault("players", len(hands))
        game = cls(**options)
        if game.players != len(hands):
            raise Refusal("hands-for-players", len(hands), game.players)
        game.arranged = Position(game.deck, hands, top, cut_suit, stock)
        game.position = game.arranged.fields()
        game.reset()
        return game

    def arrange(self, position: Position) -> None:
        for hand, cards in zip(self.hands, position.hands):
            hand += cards
        self.stock += self.shuffled(position.rest) if position.stock is None else position.stock
        self.discards += position.discards
        self.cut_suit = position.cut_suit

    def show(self, player: int) -> MatatuView:
        return MatatuView(self, player)
