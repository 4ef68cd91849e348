"""Refusing a house rule's `effects` and `points` when they make no sense."""

from ...engine.cards import DECK, JOKERS, RANKS
from ...engine.words import Refusal

_OTHER_EFFECTS = ["none", "skip", "reverse", "ask", "block"]


def check(
    effects: "dict[str, str]", points: "dict[str, int]", picks: "dict[str, int]", jokers: bool
) -> None:
    for key, effect in effects.items():
        if effect not in _OTHER_EFFECTS and effect not in picks:
            raise Refusal("bad-effect", str(effect), _OTHER_EFFECTS)
        if jokers and effect == "ask" and str(key).endswith("joker"):
            raise Refusal("joker-asks")
    for key in list(effects) + list(points):
        if key not in RANKS and key != "joker" and key not in DECK + JOKERS:
            raise Refusal("bad-key", str(key))
    for count in points.values():
        if type(count) is not int or not 0 <= count <= 1000:
            raise Refusal("bad-number", "points of a card", repr(count), 0, 1000, "")
