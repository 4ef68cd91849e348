"""What a win brings: a cup, and confetti."""

import random

from .looks import Look, mix
from .pen import Pen, Piece, Rect, Zoomed
from .shapes import arc, plate, stamp

_COLOURS = "#ff6b6b", "#ffd166", "#7ff0ff", "#ffffff", "#ff9ff3", "#ffa94d"
_SHAPES = "star", "D", "disc", "H", "star"


def confetti(room: Rect, across: int, down: int) -> list[Piece]:
    """One piece somewhere in each cell of a grid. It is the same each time that it is drawn."""
    dice, pieces = random.Random(across * down), []
    for at in range(across * down):
        row, column = divmod(at, across)
        x, y = room.at((column + dice.random()) / across, (row + dice.random()) / down)
        size = dice.randint(11, 20)
        box = Rect(round(x - size / 2), round(y - size / 2), size, size)
        pieces.append(Piece(_draw_confetto, box, (_SHAPES[at % 5], dice.choice(_COLOURS))))
    return pieces


def _draw_confetto(pen: Pen, box: Rect, shape: str, colour: str) -> None:
    stamp(pen, shape, box.at(0.5, 0.5), box.width * (0.6 if shape == "disc" else 0.9), colour)


def draw_cup(pen: Pen, box: Rect, look: Look) -> None:
    """In gold, on a dark disc."""
    gold, cup = "#ffc933", Zoomed(pen, box.at(0.5, 0.5), box.width / 100)
    stamp(cup, "disc", (0, 0), 100, look.bar)
    for side in (-1, 1):
        stamp(cup, "disc", (22 * side, -12), 26, gold)
        stamp(cup, "disc", (22 * side, -12), 14, look.bar)
    plate(cup, Rect(-4, 10, 8, 16), 0, mix(gold, "#000000", 0.2))
    plate(cup, Rect(-17, 24, 34, 9), 3, gold)
    cup.polygon([(-22, -29), (22, -29), *arc(0, -8, 22, 0, 180, 12)], gold)
    stamp(cup, "star", (0, -10), 22, "#ffffff")
