"""What a picture is made of, polygons, text and photos, and pieces built from them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple, Protocol

Point = tuple[float, float]
Align = Literal["left", "center", "right"]


class Rect(NamedTuple):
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

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float) -> "Rect":
        """A box of this size with the same middle."""
        x, y = self.at(0.5, 0.5)
        return Rect(round(x - width / 2), round(y - height / 2), width, height)

    def split_down(self, height: float) -> tuple["Rect", "Rect"]:
        """The top `height` of it, and the rest."""
        rest = Rect(self.x, self.y + height, self.width, self.height - height)
        return self._replace(height=height), rest

    def split_across(self, width: float) -> tuple["Rect", "Rect"]:
        """The left `width` of it, and the rest."""
        rest = Rect(self.x + width, self.y, self.width - width, self.height)
        return self._replace(width=width), rest

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


def around(boxes: Sequence[Rect]) -> Rect:
    """The smallest box that holds them all."""
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Rect(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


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

    def picture(self, jpeg: bytes, box: Rect) -> None: ...


class Zoomed:
    """A pen that draws on another, larger or smaller and somewhere else."""

    def __init__(self, pen: Pen, origin: Point, zoom: float) -> None:
        self._pen, self._origin, self._zoom = pen, origin, zoom

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        (left, top), zoom = self._origin, self._zoom
        self._pen.polygon([(left + zoom * x, top + zoom * y) for x, y in points], colour)

    def text(self, text: str, at: Point, style: Type) -> None:
        (left, top), zoom = self._origin, self._zoom
        zoomed = style._replace(size=style.size * zoom, width=style.width * zoom)
        self._pen.text(text, (left + zoom * at[0], top + zoom * at[1]), zoomed)

    def picture(self, jpeg: bytes, box: Rect) -> None:
        self._pen.picture(jpeg, Rect(*(length * self._zoom for length in box)).moved(*self._origin))


class Piece(NamedTuple):
    """Something drawn by `draw(pen, box, *details)`, within `reach` of its box.

    Equal pieces look the same, which is how a canvas knows what not to draw again.
    """

    draw: Callable[..., None]
    box: Rect
    details: tuple[Hashable, ...]
    reach: float = 1

    @property
    def extent(self) -> Rect:
        return self.box.grown(self.reach)

    def touches(self, areas: Sequence[Rect]) -> bool:
        """Whether its extent overlaps any of them. This is asked of every piece at every move."""
        (x, y, width, height), reach = self.box, self.reach
        for left, top, across, down in areas:
            if (
                -width - reach < x - left < across + reach
                and -height - reach < y - top < down + reach
            ):
                return True
        return False

    def at_origin(self) -> "Piece":
        _, _, width, height = self.box
        return Piece(self.draw, Rect(0, 0, width, height), self.details, self.reach)

    def paint(self, pen: Pen) -> None:
        self.draw(pen, self.box, *self.details)
