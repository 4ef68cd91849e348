"""Positions from real games of Matatu, to try students' functions on."""

from collections.abc import Iterator
from typing import Any

from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.table.players import bot


def beginners_positions(deals: int) -> Iterator[Any]:
    """The game before each move. It is one object, which moves on."""
    beginner = bot("beginner")
    for deal in range(1, deals + 1):
        game = Matatu(deal)
        while not game.over:
            yield game
            game.play(beginner(game.view()))
