"""The built-in games. Each folder holds all that is particular to one of them."""

from ..engine.register import GAMES
from .card_match import CardMatchBox
from .matatu import MatatuBox
from .matching_cards import MatchingCardsBox

BUILT_IN = (MatchingCardsBox(), CardMatchBox(), MatatuBox())


def register_built_in() -> None:
    for box in BUILT_IN:
        GAMES.add(box)
