"""What every coach gives to Review. A game's own comes from its Box, and refines this one."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.playable import Playable
from ..table.scene import Scene
from .measures import SCORE, Measure
from .teaching import teaching_of


class Finding(NamedTuple):
    heading: str
    words: str


class Chances(NamedTuple):
    """A chart of one player's chance of winning."""

    line: list[tuple[int, float, float]]  # a step, the chance, and its margin
    flags: list[tuple[int, float, float]]  # a step, the chance, and that of a better move


class Lanes(NamedTuple):
    """A chart with a mark for each step after the first."""

    titles: list[str]
    marks: list[tuple[int, int]]  # a seat, and a lane


SEAT_SIGNS = "●♦♠♣"  # how Lanes marks each seat


class Coach:
    """It goes through one deal in steps. This one has no opinions.

    `player` is the seat that looks on, and `pupils` are those whose slips are worth a stop.
    """

    solitaire = SCORE  # what counts as doing well at this game alone
    one_at_a_time = False  # it judges only the moves of `player`
    jump = ""  # the label of a button that goes to the next notable step
    footnote = ""

    def __init__(
        self, game: Game, player: int, names: Sequence[str], pupils: Sequence[int] = ()
    ) -> None:
        self.game = game
        self.player = player
        self.names = names
        self.pupils = pupils or [player]
        self.stops: Sequence[int] = range(game.move_number + 1)  # the moves made by each step
        self.done = True

    def think(self, seconds: float = math.inf) -> None:
        """Work for about this long, or until `done`."""

    def caption(self, step: int) -> str:
        return f"Move {step} of {len(self.stops) - 1}"

    def annotate(self, scene: Scene, view: Any, step: int) -> None:
        """Add to the scene of a step."""

    def notable(self) -> list[int]:
        """The steps worth a second look."""
        return []

    def findings(self) -> list[Finding]:
        return []

    def chart(self) -> Chances | Lanes | None:
        return None


def coach_for(game_name: str) -> type[Coach]:
    return teaching_of(game_name).coach() or Coach


def measure_of(game: Playable) -> Measure:
    """What counts as doing well at a game."""
    return coach_for(game.name).solitaire if game.players == 1 else SCORE
