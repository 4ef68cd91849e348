"""A piece as JSON, for browser/canvas.js to draw on a plain canvas."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .art.pen import Piece, Point, Rect, Type
from .easel import BASELINE, css_font, without_emoji

_GRAIN = 16  # a polygon's points are whole sixteenths, which are quicker to write than fractions


class Drawing(NamedTuple):
    strokes: str  # as JSON
    photos: tuple[bytes, ...]  # those that the strokes name


class JsonPen:
    def __init__(self) -> None:
        self.strokes: list[list[object]] = []
        self.photos: list[bytes] = []

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        lengths = [round(length * _GRAIN) for point in points for length in point]
        self.strokes.append(["polygon", colour, lengths])

    def text(self, text: str, at: Point, style: Type) -> None:
        lengths = [round(length, 2) for length in (*at, BASELINE * style.size, style.width)]
        font = css_font(style), style.align, style.upside_down
        self.strokes.append(["text", style.colour, without_emoji(text), *lengths, *font])

    def picture(self, jpeg: bytes, box: Rect) -> None:
        self.photos.append(jpeg)
        self.strokes.append(["photo", photo_name(jpeg), *box])


@lru_cache(maxsize=2048)
def drawing_of(piece: Piece) -> Drawing:
    """All visitors share these, so a card is drawn once for each size of screen."""
    pen = JsonPen()
    piece.paint(pen)
    return Drawing(compact(pen.strokes), tuple(pen.photos))


def photo_name(jpeg: bytes) -> str:
    return str(hash(jpeg))


# It escapes all but ASCII, so that half of an emoji in a name cannot stop a message being sent.
compact = json.JSONEncoder(separators=(",", ":")).encode
