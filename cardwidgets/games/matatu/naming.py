"""What to call the cards that may follow the top one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.cards import Card
    from ...engine.words import Message

_RANKS = {"8": "an-eight", "J": "a-jack", "Q": "a-queen", "K": "a-king", "A": "an-ace"}


def same_rank(card: "Card") -> "Message":
    return _RANKS.get(card.rank, "a-number"), card.rank


def same_colour(card: "Card") -> "Message":
    return ("a-red-card" if card.colour == "red" else "a-black-card",)
