"""The two things that a picture is made of, polygons and text, and pieces built from them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple, Protocol

Point = tuple[float, float]
Align = Literal["left", "center", "right"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + across * self.width, self.y + down * self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


class Type(NamedTuple):
    """How text is set. It is squeezed to fit `width`, since fonts differ between machines."""

    size: float
    colour: str
    width: float
    bold: bool = False
    align: Align = "center"
    upside_down: bool = False


class Pen(Protocol):
    def polygon(self, points: Sequence[Point], colour: str) -> None: ...

    def text(self, text: str, at: Point, style: Type) -> None:
        """`at` is level with the middle of a capital letter."""


class Piece(NamedTuple):
    """Something drawn by `draw(pen, box, *details)`, within `reach` of its box.

    Equal pieces look the same, which is how a canvas knows what not to draw again.
    """

    draw: Callable[..., None]
    box: Box
    details: tuple[Hashable, ...]
    reach: float = 1

    @property
    def extent(self) -> Box:
        return self.box.grown(self.reach)

    def paint(self, pen: Pen) -> None:
        self.draw(pen, self.box, *self.details)
