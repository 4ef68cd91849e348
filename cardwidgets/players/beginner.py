"""The Matatu player that the others are measured against."""

from . import Player

if False:
    from typing import Any

    from . import Advice


class Beginner(Player):
    """Cuts whenever it can. Otherwise plays the card held longest, and draws only when it must."""

    games = ("matatu",)

    def decide(self, view: "Any") -> "Advice":
        moves = view.moves  # in the order that the cards were received, then draw or pass
        for move in moves:
            if move.rank == "7" and view.cuts(move):
                return move, ("why-can-cut",)
        first = moves[0]
        if not first.rank:
            return first, ("why-no-card",)
        if first.rank == "A":
            kept = [card for card in view.hand if card != view.card(first)] or view.hand
            first = [move for move in moves[:4] if move.suit == kept[0].suit][0]
        return first, ("why-held-longest",)
