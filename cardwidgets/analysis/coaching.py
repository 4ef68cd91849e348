"""What a coach gives to the Review screen. Each game's own coach is a subclass of `Coach`."""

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
    flags: list[tuple[int, float, float]]  # a step, its chance, and a better move's chance


class Lanes(NamedTuple):
    """A chart of rows, called lanes. Each step after the first puts a mark in one of them."""

    titles: list[str]
    marks: list[tuple[int, int]]  # for each step, who moved and which lane it goes in


SEAT_SIGNS = "●♦♠♣"  # how Lanes marks each seat


class Coach:
    """It goes through one deal step by step. This plain coach judges nothing.

    The deal is shown as `player` saw it. `pupils` are the seats whose mistakes it points out.
    """

    solitaire = SCORE  # what counts as doing well at this game alone
    one_at_a_time = False  # whether it judges only the moves of `player`
    jump = ""  # the label of a button that goes to the next notable step
    footnote = ""

    def __init__(
        self, game: Game, player: int, names: Sequence[str], pupils: Sequence[int] = ()
    ) -> None:
        self.game = game
        self.player = player
        self.names = names
        self.pupils = pupils or [player]
        self.stops: Sequence[int] = range(game.move_number + 1)  # moves so far, at each step
        self.done = True

    def think(self, seconds: float = math.inf) -> None:
        """Work for about this many seconds, or until `done` is true."""

    def caption(self, step: int) -> str:
        return f"Move {step} of {len(self.stops) - 1}"

    def annotate(self, scene: Scene, view: Any, step: int) -> None:
        """Add the coach's words and marks to the scene of one step."""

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
