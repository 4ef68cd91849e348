"""A canvas in a browser, however it is reached, and painting only what has changed on it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from .art.pen import Piece, Rect, Type

DENSEST = 2  # canvas pixels for each of the page's, which keeps a high-density screen sharp
BASELINE = 0.355  # how far below the middle of a capital letter it is, as a share of the size

_FONTS = '"Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif'
_NOT_EMOJI = {ord(pip): pip + "\ufe0e" for pip in "♠♥♦♣"}  # a phone would draw its own pictures
_MANY_CHANGES = 24  # past this, clipping costs more than it saves

Size = tuple[int, int]


class Easel(ABC):
    """`size` is in the units that we draw in, however many `pixels` the canvas has."""

    def __init__(self, name: str) -> None:
        self.name = name  # by which the browser's scripts find the canvas
        self.size: Size = (1, 1)
        self.pixels: Size = (1, 1)

    @property
    def scale(self) -> tuple[float, float]:
        return self.pixels[0] / self.size[0], self.pixels[1] / self.size[1]

    def resize(self, size: Size, pixels: Size) -> None:
        """A change of pixels blanks the canvas."""
        self.size, self.pixels = size, pixels

    def paint(self, pieces: Sequence[Piece], areas: Sequence[Rect]) -> None:
        """Bring these areas up to date. The first piece must be a background."""
        if len(areas) > _MANY_CHANGES:
            self.draw(pieces)
        elif areas:
            clip = list({self.whole_pixels(area) for area in areas})
            self.draw([piece for piece in pieces if piece.touches(clip)], clip)

    def whole_pixels(self, box: Rect) -> Rect:
        """The box, grown to the canvas's own pixels. Otherwise the edge of a clip would show."""
        across, down = self.scale
        x, y = math.floor(box.x * across) / across, math.floor(box.y * down) / down
        right, bottom = math.ceil(box.right * across) / across, math.ceil(box.bottom * down) / down
        return Rect(x, y, right - x, bottom - y)

    def in_pixels(self, box: Rect) -> list[int]:
        """The same box as `whole_pixels`, but counted in them."""
        return [round(length * by) for length, by in zip(self.whole_pixels(box), self.scale * 2)]

    @abstractmethod
    def draw(self, pieces: Sequence[Piece], clip: Sequence[Rect] = ()) -> None:
        """Draw the pieces in order. With `clip`, nothing outside those areas changes."""

    @abstractmethod
    def clear(self, area: Rect) -> None:
        """Make an area transparent."""


def changed_areas(before: Sequence[Piece], after: Sequence[Piece]) -> list[Rect]:
    return [piece.extent for piece in set(before) ^ set(after)]


def css_font(style: Type) -> str:
    return f"{700 if style.bold else 400} {style.size:.1f}px {_FONTS}"


def without_emoji(text: str) -> str:
    return text.translate(_NOT_EMOJI)
