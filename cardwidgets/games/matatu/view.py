"""What a player of Matatu may know."""

from ...engine.cards import Card
from ...engine.view import View
from .specials import Specials, card_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MatatuView(View):
    def __init__(self, game: "Any", player: int) -> None:
        super().__init__(game, player)
        self.top: Card | None = game.top
        self.suit: str | None = game.suit  # the suit to follow
        self.discards: list[Card] = game.discards[:]
        self.stock_size = len(game.stock)
        self.penalty: int = game.penalty
        self.has_drawn: bool = game.has_drawn
        self.cut_suit: str = game.cut_suit
        self.cut_card: Card | None = game.cut_card
        self.cutter: Card = game.cutter
        self.cut_limit: int = game.switches.cut_limit
        self.cut_card_under: bool = game.switches.cut_card_under
        self.play_after_draw: bool = game.switches.play_after_draw
        self.reshuffle: bool = game.switches.reshuffle
        self.jokers: bool = game.switches.jokers
        self.penalties_add: bool = game.switches.penalties == "add"
        self._specials: Specials = game.specials

    def card(self, move: Card) -> "Card | None":
        """The card that a move plays, if any."""
        return card_of(move)

    def points(self, cards: "list[Card]") -> int:
        """What these cards count under this game's rules."""
        return self._specials.points(cards)

    def effect(self, card: Card) -> str:
        """One of "none", "skip", "reverse", "ask", and "pick 2" or another number."""
        return self._specials.effects.get(card, "none")

    def picks(self, card: Card) -> int:
        return self._specials.picks(card)

    def blocks(self, card: Card) -> bool:
        return card in self._specials.blockers

    def cuts(self, move: Card) -> bool:
        """Whether this move, if legal, ends the game with a cut."""
        if str(move).split(":")[0] != self.cutter:
            return False
        rest = [card for card in self.hand if card != self.cutter]
        return bool(rest) and self.points(rest) <= self.cut_limit
