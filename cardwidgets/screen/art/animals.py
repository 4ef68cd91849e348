"""The faces of the computer players, each on a square that runs from -50 to 50."""

from typing import NamedTuple

from .pen import Pen, Piece, Point, Rect, Zoomed
from .shapes import arc, plate

HAPPY, SAD = "happy", "sad"  # moods. Any other is calm.

_DARK, _WHITE, _CREAM, _PINK = "#22201f", "#ffffff", "#fff1dc", "#f7a1b0"

Patch = tuple[str, list[Point]]  # a colour and an outline


def _oval(x: float, y: float, across: float, down: float = 0) -> list[Point]:
    circle = arc(0, 0, 1, 0, 360, 24 if across > 12 else 12)[1:]
    return [(x + across * dx, y + (down or across) * dy) for dx, dy in circle]


def _pair(colour: str, outline: list[Point]) -> list[Patch]:
    """One on each side of the face."""
    return [(colour, outline), (colour, [(-x, y) for x, y in outline])]


class Animal(NamedTuple):
    background: str
    patches: list[Patch]
    eye: Point = (15, 2)
    mouth: float | None = 26  # how far down it is


_ANIMALS = {
    "bear": Animal(
        "#bfe3c0",
        [
            *_pair("#8f5b34", _oval(28, -26, 14)),
            *_pair("#d9ab7c", _oval(28, -26, 7)),
            ("#a56c3f", _oval(0, 7, 40, 37)),
            ("#ecd0a8", _oval(0, 22, 18, 16)),
            (_DARK, _oval(0, 14, 7, 5)),
        ],
        eye=(17, -2),
    ),
    "panda": Animal(
        "#9ed27f",
        [
            *_pair(_DARK, _oval(29, -26, 14)),
            (_WHITE, _oval(0, 7, 41, 37)),
            *_pair(_DARK, _oval(18, 3, 12, 14)),
            *_pair(_WHITE, _oval(17, 1, 8)),
            (_DARK, _oval(0, 18, 6, 4)),
        ],
        eye=(17, 1),
        mouth=28,
    ),
    "pig": Animal(
        "#b6ddf5",
        [
            *_pair("#e97f95", [(12, -26), (41, -40), (38, -6)]),
            ("#f9b4c0", _oval(0, 7, 40, 37)),
            ("#e97f95", _oval(0, 14, 15, 11)),
            *_pair("#93364b", _oval(5.5, 14, 2.6, 4)),
        ],
        eye=(19, -4),
        mouth=32,
    ),
    "mouse": Animal(
        "#ffe38a",
        [
            *_pair("#8f949e", _oval(27, -22, 21)),
            *_pair(_PINK, _oval(28, -23, 13)),
            ("#b3b8c2", _oval(0, 13, 33, 31)),
            ("#d9587a", _oval(0, 19, 5.5, 4.5)),
        ],
        eye=(13, 6),
        mouth=29,
    ),
    "frog": Animal(
        "#c6ecf2",
        [
            *_pair("#55b04b", _oval(21, -19, 18)),
            ("#55b04b", _oval(0, 13, 44, 31)),
            *_pair(_WHITE, _oval(21, -20, 12)),
            *_pair(_PINK, _oval(29, 15, 7, 5)),
            *_pair("#25632b", _oval(5, 4, 2)),
        ],
        eye=(20, -20),
        mouth=20,
    ),
    "rabbit": Animal(
        "#b9a7ea",
        [
            *_pair(_CREAM, _oval(16, -23, 11, 25)),
            *_pair(_PINK, _oval(16, -24, 5, 18)),
            (_CREAM, _oval(0, 18, 35, 29)),
            *_pair("#fbcfd0", _oval(24, 26, 6.5, 5)),
            ("#e0708c", [(-5, 20), (5, 20), (0, 26)]),
        ],
        eye=(15, 13),
        mouth=32,
    ),
    "cat": Animal(
        "#ffc9a3",
        [
            *_pair("#76839a", [(6, -22), (36, -44), (39, -2)]),
            *_pair(_PINK, [(18, -22), (32, -33), (33, -12)]),
            ("#8e9bb3", _oval(0, 9, 41, 34)),
            *_pair("#5b667a", [(2, -25), (11, -24), (5, -10)]),
            (_WHITE, _oval(0, 24, 17, 14)),
            *_pair(_WHITE, [(20, 18), (47, 12), (47, 15), (20, 21), (46, 27), (45, 30), (20, 23)]),
            ("#e0708c", [(-5, 14), (5, 14), (0, 20)]),
        ],
        eye=(17, 2),
    ),
    "fox": Animal(
        "#a9dcd3",
        [
            *_pair("#e0691f", [(6, -20), (37, -46), (39, -2)]),
            *_pair("#5a2c16", [(20, -22), (33, -35), (33, -12)]),
            ("#f28430", _oval(0, 5, 39, 31)),
            ("#f28430", [(-37, -4), (37, -4), (48, 15), (-48, 15)]),
            (
                _CREAM,
                [(-48, 15), (-22, 9), (0, 20), (22, 9), (48, 15), (24, 37), (0, 45), (-24, 37)],
            ),
            (_DARK, _oval(0, 20, 6, 4.5)),
        ],
        eye=(16, 0),
        mouth=30,
    ),
    "owl": Animal(
        "#4a5aa8",
        [
            *_pair("#7d5536", [(8, -28), (41, -43), (36, -8)]),
            ("#a87a50", _oval(0, 6, 41, 39)),
            *_pair(_CREAM, _oval(17, 0, 19)),
            *_pair("#ffc933", _oval(17, 0, 11)),
            ("#f28430", [(0, 6), (7, 14), (0, 28), (-7, 14)]),
        ],
        eye=(17, 0),
        mouth=None,
    ),
    "elephant": Animal(
        "#ffd9a0",
        [
            *_pair("#7f93ad", _oval(30, -4, 19, 29)),
            *_pair("#dcb4c2", _oval(33, -4, 11, 19)),
            *_pair(_WHITE, [(9, 18), (19, 14), (22, 39)]),
            ("#a2b4cb", _oval(0, -6, 29, 31)),
            ("#a2b4cb", _oval(0, 21, 10, 26)),
            *[("#7f93ad", _oval(0, down, 6, 1.3)) for down in (18, 26, 34)],
        ],
        eye=(14, -6),
        mouth=None,
    ),
    "robot": Animal(
        "#ffe9b8",
        [
            ("#5c6b7d", [(-2, -38), (2, -38), (2, -20), (-2, -20)]),
            ("#e5484d", _oval(0, -39, 7)),
            *_pair("#5c6b7d", _oval(36, 8, 9, 13)),
            *_pair("#93a5b8", [(-1, -25), (29, -25), (36, -18), (36, 34), (29, 41), (-1, 41)]),
            *_pair("#d5fbff", _oval(16, 0, 12)),
        ],
        eye=(16, 0),
    ),
}


def portrait(box: Rect, animal: str, mood: str = "", radius: float = 6) -> Piece:
    """`animal` is one of those in table/cast.py, and the box is square."""
    return Piece(_draw_portrait, box, (animal, mood, radius))


def _draw_portrait(pen: Pen, box: Rect, name: str, mood: str, radius: float) -> None:
    animal = _ANIMALS[name]
    plate(pen, box, radius, animal.background)
    zoomed = Zoomed(pen, box.at(0.5, 0.5), box.width / 100)
    for colour, outline in animal.patches + _expression(animal, mood):
        zoomed.polygon(outline, colour)


def _expression(animal: Animal, mood: str) -> list[Patch]:
    x, y = animal.eye
    if mood == HAPPY:
        patches = _pair(_DARK, _bow(x, y + 3, 7, 180))
    else:
        patches = _pair(_DARK, _oval(x, y, 5.2, 6))
        patches += [(_WHITE, _oval(side * x + 1.6, y - 2.2, 1.8)) for side in (-1, 1)]
    if mood == SAD:
        patches.append(("#4db8ff", [(x + 5, y + 5), *arc(x + 5, y + 15, 4.5, -30, 210, 8)]))
    if animal.mouth is None:
        return patches
    if mood == HAPPY:
        return [*patches, ("#8c2332", arc(0, animal.mouth - 2, 9, 0, 180, 8))]
    is_sad = mood == SAD
    return [*patches, (_DARK, _bow(0, animal.mouth + (8 if is_sad else -4), 8, 180 * is_sad))]


def _bow(x: float, y: float, radius: float, start: float) -> list[Point]:
    """A curved stroke: a smile if `start` is 0, or an arch if it is 180."""
    first, last = start + 15, start + 165
    return arc(x, y, radius, first, last, 6) + arc(x, y, radius - 3.2, last, first, 6)
