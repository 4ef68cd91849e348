"""What a move did, and the piles that cards move between."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .cards import Card

ONLOOKER = -1  # in place of a seat, for someone who holds no cards

# One move. `card` is the card that it showed, and `drawn` is how many cards the player gained.
Event = namedtuple("Event", ("player", "kind", "move", "card", "drawn"))

# One card's journey from a pile to a pile, by their names. `card` is None if its face is hidden.
# A card that turns over where it lies has the same pile twice, and its index as `place`.
Transfer = namedtuple("Transfer", ("card", "source", "target", "place"))


def hand_name(seat: int) -> str:
    return "hand " + str(seat)


class Pile:
    """A list of cards that a game plays with, and who may see them. A hand has an `owner`."""

    style = "stack"  # how it lies on the table
    face_down: "list[Card]" = []  # cards that are hidden although their pile is face up

    def __init__(
        self, name: str, cards: "list[Card]", face_up: bool, owner: "int | None" = None
    ) -> None:
        self.name, self.cards, self.face_up, self.owner = name, cards, face_up, owner

    def shows_to(self, player: int, card: "Card | None" = None) -> bool:
        return self.owner == player or (self.face_up and card not in self.face_down)
