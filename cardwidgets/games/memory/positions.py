"""Set positions for the memory games."""

from ...engine.words import Refusal
from ..positions import spell, take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def arrange(game: "Any", cards: object) -> None:
    """Start the game again with only these cards, in this order."""
    game.arranged = take(cards, list(game.cards))
    keys = list(map(game.view().key, game.arranged))
    if not keys:
        raise Refusal("no-cards")
    for card, key in zip(game.arranged, keys):
        if keys.count(key) % 2:
            raise Refusal("unpaired", card)
    game.position = {"cards": spell(game.arranged)}
    game.reset()
