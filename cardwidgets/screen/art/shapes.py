"""Outlines: suits, Card Match's shapes and small signs. None needs a font."""

import math
from collections.abc import Sequence
from functools import lru_cache

from .pen import Pen, Point, Rect

Outline = Sequence[Point]


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> list[Point]:
    """Angles are in degrees, clockwise from three o'clock."""
    angles = [math.radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _curve(a: Point, b: Point, c: Point, d: Point) -> list[Point]:
    """A cubic Bézier curve."""
    points = []
    for step in range(9):
        t = step / 8
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (sum(w * p[axis] for w, p in zip(weights, (a, b, c, d))) for axis in (0, 1))
        points.append((x, y))
    return points


def _mirrored(right_half: Outline) -> list[Point]:
    return [*right_half, *[(-x, y) for x, y in reversed(right_half)]]


_STEM = _curve((0.035, 0.2), (0.04, 0.36), (0.1, 0.45), (0.19, 0.5))

# Each fits a unit square around the origin.
OUTLINES: dict[str, Outline] = {
    "H": _mirrored(
        _curve((0, -0.24), (0.08, -0.56), (0.49, -0.53), (0.48, -0.18))
        + _curve((0.48, -0.18), (0.47, 0.08), (0.16, 0.24), (0, 0.5))
    ),
    "D": _mirrored(
        _curve((0, -0.52), (0.11, -0.33), (0.25, -0.15), (0.4, 0))
        + _curve((0.4, 0), (0.25, 0.15), (0.11, 0.33), (0, 0.52))
    ),
    "S": _mirrored(
        _curve((0, -0.52), (0.14, -0.28), (0.45, -0.14), (0.45, 0.1))
        + _curve((0.45, 0.1), (0.45, 0.36), (0.13, 0.38), (0.035, 0.2))
        + _STEM
    ),
    "C": _mirrored(
        arc(0, -0.28, 0.225, -90, 58, 9) + arc(0.265, 0.1, 0.225, -125, 158, 16) + _STEM
    ),
    "plus": _mirrored(
        [(0.16, -0.5), (0.16, -0.16), (0.5, -0.16), (0.5, 0.16), (0.16, 0.16), (0.16, 0.5)]
    ),
    "bar": _mirrored([(0.5, -0.13), (0.5, 0.13)]),
    "rectangle": _mirrored([(0.36, -0.5), (0.36, 0.5)]),
    "disc": arc(0, 0, 0.5, 0, 360, 28),
    "pointer": [(-0.35, -0.5), (0.5, 0), (-0.35, 0.5)],
    "down": [(-0.5, -0.35), (0.5, -0.35), (0, 0.45)],
    "tick": [
        (-0.5, 0.05),
        (-0.32, -0.13),
        (-0.13, 0.07),
        (0.33, -0.42),
        (0.5, -0.24),
        (-0.13, 0.42),
    ],
    "cross": _mirrored(
        [(0, -0.17), (0.3, -0.47), (0.47, -0.3), (0.17, 0), (0.47, 0.3), (0.3, 0.47), (0, 0.17)]
    ),
    "shoulders": _mirrored(_curve((0.12, -0.3), (0.42, -0.26), (0.5, -0.05), (0.5, 0.36))),
    "K": _mirrored([(0, -0.46), (0.2, -0.06), (0.5, -0.36), (0.38, 0.26)]),
    "Q": _mirrored([(0, -0.36), (0.1, 0), (0.26, -0.26), (0.29, 0.04), (0.5, -0.1), (0.36, 0.26)]),
    "J": _curve((-0.46, 0.28), (-0.56, -0.16), (0, -0.24), (0.2, -0.04))
    + [(0.56, -0.42), (0.36, 0.06), (0.5, 0.28)],
    "beard": _mirrored([(0, -0.23), (0.5, -0.36), (0.32, 0.14), (0, 0.41)]),
    "cap": _mirrored(
        _curve((0, -0.5), (0.08, -0.35), (0.12, -0.2), (0.11, -0.06))
        + _curve((0.11, -0.06), (0.25, -0.36), (0.52, -0.3), (0.46, 0))
        + _curve((0.46, 0), (0.36, -0.1), (0.3, 0.1), (0.33, 0.32))
    ),
    "ruff": _mirrored([(0.22, -0.26), (0.44, 0.2), (0.14, 0.08), (0, 0.44)]),
    "smile": arc(0, -0.15, 0.5, 5, 175, 12),
    "star": [
        arc(0, 0.04, 0.22 if point % 2 else 0.54, 36 * point - 90, 0, 1)[0] for point in range(10)
    ],
    "clockwise": arc(0, 0, 0.46, 20, 290, 18)
    + [(0.2, -0.56), (0.46, -0.2), (0.04, -0.14)]
    + arc(0, 0, 0.3, 290, 20, 18),
}
OUTLINES["anticlockwise"] = [(-x, y) for x, y in OUTLINES["clockwise"]]


def stamp(pen: Pen, name: str, at: Point, size: float, colour: str) -> None:
    """Draw an outline centred on a point. A negative size turns it upside down."""
    pen.polygon(_placed(name, *at, size), colour)


@lru_cache(maxsize=512)
def _placed(name: str, x: float, y: float, size: float) -> list[Point]:
    return [(x + size * dx, y + size * dy) for dx, dy in OUTLINES[name]]


@lru_cache(maxsize=512)
def _rounded(box: Rect, radius: float) -> list[Point]:
    left, top, right, bottom = (
        box.x + radius,
        box.y + radius,
        box.right - radius,
        box.bottom - radius,
    )
    corners = (right, bottom), (left, bottom), (left, top), (right, top)
    steps = 5 if radius else 1
    return [
        point
        for quarter, (x, y) in enumerate(corners)
        for point in arc(x, y, radius, 90 * quarter, 90 * quarter + 90, steps)
    ]


def plate(pen: Pen, box: Rect, radius: float, colour: str) -> None:
    pen.polygon(_rounded(box, radius), colour)


def ring(pen: Pen, box: Rect, radius: float, width: float, colour: str) -> None:
    """A band just outside a plate."""
    outer, inner = _rounded(box.grown(width), radius + width), _rounded(box, radius)
    pen.polygon([*outer, outer[0], inner[0], *reversed(inner)], colour)
