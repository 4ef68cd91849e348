"""Reading the cards of a set position, in which someone chooses where the cards lie."""

from ..engine.reading import find
from ..engine.words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.cards import Card


def take(cards: object, deck: "list[Card]") -> "list[Card]":
    """Take cards out of the deck. They are named in a list, or as "7H 2S" or "7H+2S"."""
    names = cards if isinstance(cards, (list, tuple)) else str(cards).replace("+", " ").split()
    taken = []
    for name in names:
        card = find(name, deck)
        if card is None:
            raise Refusal("bad-card", str(name))
        deck.remove(card)
        taken.append(card)
    return taken


def spell(cards: "list[Card]") -> str:
    return "+".join(map(str, cards)).replace(" ", "_")
