"""Saying why a move of Matatu was refused. Only rules.py decides what is allowed."""

from ...engine.cards import DECK, JOKERS
from ...engine.reading import find
from ...table.layout import SUIT_NAMES
from .naming import same_colour, same_rank
from .specials import DRAW, PASS, asks, card_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.cards import Card
    from ...engine.words import Message
    from .view import MatatuView


def refusal(
    view: "MatatuView", typed: object, usually_follows: "Callable[[Card], bool]"
) -> "Message":
    move = find(typed, [DRAW, PASS] + DECK + JOKERS) or _find_asking(view, typed)
    if not move:
        return "bad-move", str(typed)
    card = card_of(move)
    if not card:
        if move == DRAW:
            return ("one-draw",)
        return ("draw-first" if view.play_after_draw else "no-pass",)
    if card.rank == "joker" and not view.jokers:
        return ("no-jokers",)
    if card not in view.hand:
        return "not-held", card

    if view.penalty and view.blocks(card):
        return "block-asks", card, str(card)
    if view.penalty and view.picks(card):
        return "answer-follows", card, view.top, view.penalty
    if view.penalty:
        return "penalty", card, view.penalty

    if view.effect(card) == "ask":
        return "ace-asks", card, str(card)
    if not view.top or usually_follows(card):
        return "house-rule", card
    if not view.suit:
        return "follow-joker", card, same_colour(view.top)
    if card.rank == "joker":
        return "joker-colour", card, SUIT_NAMES[view.suit]
    return "follow", card, SUIT_NAMES[view.suit], same_rank(view.top)


def _find_asking(view: "MatatuView", typed: object) -> "Card | None":
    return find(typed, [move for card in DECK if view.effect(card) == "ask" for move in asks(card)])
