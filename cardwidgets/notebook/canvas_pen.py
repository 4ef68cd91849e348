"""Drawing pieces on an ipycanvas."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np
from ipycanvas import Canvas
from ipywidgets import Image

from cardwidgets.screen.art.pen import Point, Rect, Type
from cardwidgets.screen.easel import BASELINE, css_font, without_emoji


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
        self._set("font", css_font(style))
        self._set("text_align", style.align)
        x, y = at
        if style.upside_down:
            self._canvas.scale(-1)
            x, y = -x, -y
        self._canvas.fill_text(without_emoji(text), x, y + BASELINE * style.size, style.width)
        if style.upside_down:
            self._canvas.scale(-1)

    def picture(self, jpeg: bytes, box: Rect) -> None:
        self.flush()
        self._canvas.draw_image(_in_the_browser(jpeg), *box)

    def _set(self, name: str, value: str) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._canvas, name, value)
