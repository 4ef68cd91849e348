"""What a game brings for learning it. None of this goes on a Pico."""

from collections.abc import Callable
from typing import Any

from ..engine.register import GAMES, Box


class Teaching:
    """A game's Box names its own. A part is imported only when it is asked for."""

    def coach(self) -> type | None:
        """What reviews a game of it, or None for the plain Coach."""
        return None

    def ranking(self) -> type | None:
        """What ranks a class's games of it, or None for the plain Ranking."""
        return None

    def tutor(self) -> type | None:
        """What asks a walkthrough's questions about it, or None for the plain Tutor."""
        return None

    def walkthroughs(self) -> dict[str, Callable[[], list[Any]]]:
        """What makes the steps of each, by its name."""
        return {}


def teaching_of(game_name: str) -> Teaching:
    box = GAMES.find(game_name)
    teaching: type[Teaching] = (box and box.teaching()) or Teaching
    return teaching()


def taught_by() -> dict[str, Box]:
    """The name of each walkthrough, and its game. A house rule only borrows those of its game."""
    boxes: dict[str, Box] = {}
    for box in GAMES.boxes:
        for name in teaching_of(box.name).walkthroughs():
            boxes.setdefault(name, box)
    return boxes
