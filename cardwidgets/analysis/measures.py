"""What counts as doing well at each game, for tournaments and class results."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NamedTuple

from ..engine.match import Match
from ..engine.playable import Playable
from ..engine.register import GAMES


class Measure(NamedTuple):
    label: str
    of: Callable[[Any, int], float]  # a game and a seat
    forfeit: float | None  # None: a forfeited game has no value
    least: float = -inf
    most: float = inf
    lower_is_better: bool = False

    def merit(self, value: float) -> float:
        """The value, turned so that more is better."""
        return -value if self.lower_is_better else value


def _score(game: Playable, seat: int) -> float:
    return {"won": 100, "drawn": 100 / game.players, "lost": 0}[result_of(game, seat)]


SCORE = Measure("Score %", _score, forfeit=0, least=0, most=100)


def result_of(game: Playable, seat: int) -> str:
    """How a finished game went for one seat: "won", "drawn" or "lost"."""
    if not game.winners and game.players > 1:
        return "drawn"
    return "won" if seat in game.winners else "lost"


def describe(game: Playable) -> str:
    """The game and its options, such as "Card Match (deck=shapes, level=2, players=1)"."""
    box = GAMES.find(game.name)
    title = box.title if box else game.name
    details = [f"{name}={value}" for name, value in sorted(game.options.items())]
    details += ["set position"] * bool(game.position)
    if isinstance(game, Match):
        details.append(f"match={game.style}" + f", to={game.to}" * bool(game.to))
    return f"{title} ({', '.join(details)})" if details else title


def ranks(keys: Sequence[object]) -> list[int]:
    """Places for keys that are already in order. Equal keys share a place: 1, 2, 2, 4."""
    places: list[int] = []
    for index, key in enumerate(keys):
        places.append(places[-1] if index and key == keys[index - 1] else index + 1)
    return places
