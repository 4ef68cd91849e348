"""Going back through a game without touching it."""

from collections.abc import Iterator
from copy import copy
from typing import Any


def rewound(game: Any, moves: int = 0) -> Any:
    """A separate game, as this one stood after so many moves."""
    earlier = copy(game)
    earlier.replay(game.played[:moves])  # which replaces everything that play changes
    return earlier


def positions_of(game: Any) -> Iterator[Any]:
    """The game before each move, and at the end. One object is reused, so take views from it."""
    position = rewound(game)
    for move in list(game.played):
        yield position
        position.play(move)
    yield position
