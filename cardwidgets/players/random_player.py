"""A player for any game, and the dice that other players borrow."""

from ..engine.cards import scramble
from . import Player

if False:
    from typing import Any

    from . import Advice


def any_of(choices: "list[Any]", view: "Any") -> "Any":
    """A choice that looks random but follows from the view, so that results can be repeated."""
    count = len(view.played)
    clues = [view.event(index) for index in range(max(0, count - 3), count)]
    seed = count
    text = "".join([f"{clue.move}{clue.card}" for clue in clues]) + str(choices[0])
    for code in text.encode():  # MicroPython would keep each letter of a str for ever
        seed = (seed * 61 + code) % 16_777_213
    return choices[scramble(seed, count) % len(choices)]


class Random(Player):
    def decide(self, view: "Any") -> "Advice":
        return any_of(view.moves, view), ("why-random",)
