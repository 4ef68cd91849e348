"""Drawing pieces on an ipycanvas, and only those that changed."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np
from ipycanvas import Canvas
from ipywidgets import Image

from .art.pen import Piece, Point, Rect, Type

_FONTS = '"Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif'
_NOT_EMOJI = {ord(pip): pip + "\ufe0e" for pip in "♠♥♦♣"}  # a phone would draw its own pictures
_MANY_CHANGES = 24  # past this, clipping costs more than it saves


@cache
def _in_the_browser(jpeg: bytes) -> Image:
    """A picture is sent once, when it is first turned. Like a canvas, it is never closed."""
    return Image(value=jpeg, format="jpeg")


class CanvasPen:
    """For one frame. Commands are slow in the browser, so a run of polygons goes as one."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._settings: dict[str, str] = {}
        self._points: list[Point] = []
        self._sizes: list[int] = []
        self._colours = bytearray()

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._points += points
        self._sizes.append(len(points))
        self._colours += bytes.fromhex(colour[1:])

    def flush(self) -> None:
        if self._sizes:
            self._canvas.fill_styled_polygons(
                np.fromiter(chain.from_iterable(self._points), np.float32),
                np.array(self._colours, np.uint8),
                points_per_polygon=np.array(self._sizes, np.int32),
            )
            self._points, self._sizes, self._colours = [], [], bytearray()

    def text(self, text: str, at: Point, style: Type) -> None:
        self.flush()
        self._set("fill_style", style.colour)
        self._set("font", f"{700 if style.bold else 400} {style.size:.1f}px {_FONTS}")
        self._set("text_align", style.align)
        x, y = at
        if style.upside_down:
            self._canvas.scale(-1)
            x, y = -x, -y
        self._canvas.fill_text(text.translate(_NOT_EMOJI), x, y + 0.355 * style.size, style.width)
        if style.upside_down:
            self._canvas.scale(-1)

    def picture(self, jpeg: bytes, box: Rect) -> None:
        self.flush()
        self._canvas.draw_image(_in_the_browser(jpeg), *box)

    def _set(self, name: str, value: str) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._canvas, name, value)


def changed_areas(before: Sequence[Piece], after: Sequence[Piece]) -> list[Rect]:
    return [piece.extent for piece in set(before) ^ set(after)]


def paint(canvas: Canvas, pieces: Sequence[Piece], areas: Sequence[Rect], scale: Point) -> None:
    """Bring these areas up to date. The first piece must be a background."""
    if len(areas) <= _MANY_CHANGES:
        areas = list({whole_pixels(area, *scale) for area in areas})
        canvas.begin_path()
        for area in areas:
            canvas.rect(*area)
        canvas.clip()
        pieces = [piece for piece in pieces if any(map(piece.extent.overlaps, areas))]
    pen = CanvasPen(canvas)
    for piece in pieces:
        piece.paint(pen)
    pen.flush()


def whole_pixels(box: Rect, across: float, down: float) -> Rect:
    """Grown to the canvas's own pixels, or the edge of a clip would show."""
    x, y = math.floor(box.x * across) / across, math.floor(box.y * down) / down
    right, bottom = math.ceil(box.right * across) / across, math.ceil(box.bottom * down) / down
    return Rect(x, y, right - x, bottom - y)
