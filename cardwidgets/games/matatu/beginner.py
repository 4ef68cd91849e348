"""The Matatu player that the others are measured against."""

from ...table.players import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table.players import Advice
    from .view import MatatuView


class Beginner(Player):
    """Cuts whenever it can. Otherwise plays the card held longest, and draws only when it must."""

    def decide(self, view: "MatatuView") -> "Advice":
        moves = view.moves  # in the order that the cards were received, then draw or pass
        for move in moves:
            if view.cuts(move):
                return move, ("why-can-cut",)
        first = moves[0]
        if not first.rank:
            return first, ("why-no-card",)
        if ":" in first:  # an Ace asks for the suit of the oldest other card in the hand
            ace = view.card(first)
            suits = [card.suit for card in view.hand if card.suit and card != ace] + [first[-3]]
            first = [move for move in moves[:4] if move.suit == suits[0]][0]
        return first, ("why-held-longest",)
