"""Going back through a game without touching it."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar, cast

from ..engine.playable import Playable

Played = TypeVar("Played", bound=Playable)


def rewound(game: Played, moves: int = 0) -> Played:
    """A separate game, as this one stood after so many moves."""
    earlier = game.same_deal()
    for move in islice(game.each_move(), moves):
        earlier.play(move)
    return cast(Played, earlier)


def positions_of(game: Played) -> Iterator[Played]:
    """The game before each move, and at the end. One object is reused, so take views from it."""
    position = rewound(game)
    for move in list(game.each_move()):
        yield position
        position.play(move)
    yield position
