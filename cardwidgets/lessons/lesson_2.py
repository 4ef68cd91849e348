"""Checks for "What counts as a pair?"."""

from fractions import Fraction
from itertools import permutations
from typing import Any

from cardwidgets.games.card_match.rules import CardMatch

from .verdicts import Checks, Wrong, chance, near, refuse_rounding, yes_or_no


def _partners(answer: Any, **options: Any) -> str:
    game = CardMatch(1, **options)
    keys = list(map(game.view().key, game.cards))
    alike, cards, value = keys.count(keys[0]), len(keys), chance(answer)
    if near(value, Fraction(alike - 1, cards - 1)):
        return f"{alike - 1} of the other {cards - 1} cards match the first."
    if near(value, Fraction(alike, cards)) or near(value, Fraction(alike, cards - 1)):
        raise Wrong("The first card is already face up, and it cannot be its own partner.")
    if near(value, Fraction(alike - 1, cards)):
        raise Wrong("That is the right number of partners. But how many cards are still face down?")
    refuse_rounding(value, Fraction(alike - 1, cards - 1))
    raise Wrong(
        "Turn one card. How many of the others match it? Divide that by how many others there are."
    )


def same_rank_chance(answer: Any) -> str:
    return _partners(answer, level=2)


def level_3(function: Any) -> str:
    game = CardMatch(1, level=3)
    key, tries = game.view().key, list(permutations(sorted(game.cards), 2))
    for first, second in tries:
        said = yes_or_no(function, first, second)
        if said != (key(first) == key(second)):
            raise Wrong(
                f"Your function says that {first} and {second} {'are' if said else 'are not'} a "
                f"pair. Their ranks are {first.rank} and {second.rank}, and their colours are "
                f"{first.colour} and {second.colour}."
            )
    return f"It agrees with the engine on all {len(tries):,} ways to turn two cards."


def shapes_chances(answer: Any) -> str:
    if not isinstance(answer, (list, tuple)) or len(answer) != 3:
        raise Wrong("Give a list of three chances, for levels 1, 2 and 3.")
    for level, value in enumerate(answer, 1):
        try:
            _partners(value, deck="shapes", level=level)
        except Wrong as wrong:
            raise Wrong(f"Level {level}: {wrong}") from None
    return "With shapes, level 2 is easier than level 1: there are fewer shapes than colours."


CHECKS: Checks = {"2a": same_rank_chance, "2b": level_3, "2c": shapes_chances}
