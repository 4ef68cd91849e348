"""Holding an ipycanvas: how many pixels it has, drawing on it safely, and passing it on."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ipycanvas import Canvas, hold_canvas
from ipywidgets import Layout

DENSEST = 2  # canvas pixels for each of ours, which keeps a high-density screen sharp

# Callbacks and timers may come on different threads, and hold_canvas is global.
LOCK = threading.RLock()
# A canvas is reused and never closed: one command that reaches the browser after its canvas has
# gone stops all drawing on the page.
_SPARE_CANVASES: defaultdict[tuple[int, int], list[Canvas]] = defaultdict(list)
# Pixels across, by size. A new canvas will most likely be shown as the last one was.
_LAST_PIXELS: dict[tuple[int, int], int] = {}


@cache
def _hidden_canvas() -> Canvas:
    return Canvas(width=1, height=1)


@cache
def _full_width() -> Layout:
    return Layout(width="100%", height="auto")


class Easel:
    """`width` and `height` are in our pixels, however many the canvas has."""

    def __init__(self, width: int, height: int) -> None:
        self.size = self.width, self.height = width, height
        across = _LAST_PIXELS.get(self.size, DENSEST * width)
        if spare := _SPARE_CANVASES[self.size]:
            self.canvas = spare.pop()
            self._resize(across)
        else:
            self.canvas = Canvas(width=across, height=self._down(across), layout=_full_width())
        # Clicks come in the canvas's pixels, and a page hears of a new size late.
        self.pixels_on_page = across

    def match_screen(self, across: int) -> bool:
        """Have just the pixels that the screen shows, since a browser copies all of them for
        every frame. Returns whether that changed the canvas, which blanks it."""
        across = min(max(across, self.width // 4), DENSEST * self.width)
        _LAST_PIXELS[self.size] = across
        if across == self.canvas.width:
            return False
        self._resize(across)
        return True

    def clicked_at(self, x: float, y: float) -> tuple[float, float]:
        scale = self.pixels_on_page / self.width
        return x / scale, y / scale

    @property
    def scale(self) -> tuple[float, float]:
        return self.canvas.width / self.width, self.canvas.height / self.height

    @contextmanager
    def frame(self) -> Iterator[Canvas]:
        """Send everything drawn inside as one batch, in our pixels and not the canvas's."""
        failure = None
        with LOCK, hold_canvas():
            self.canvas.save()
            self.canvas.scale(*self.scale)
            try:
                yield self.canvas
            except BaseException as error:  # hold_canvas must end normally, or it holds for good
                failure = error
            self.canvas.restore()
            # After a reload the browser has forgotten the current canvas. Ending on another one
            # makes ipycanvas name ours in every frame, and copy it to the page once, not twice.
            _hidden_canvas().clear()
        if failure:
            raise failure

    def put_away(self) -> None:
        _SPARE_CANVASES[self.size].append(self.canvas)

    def _down(self, across: int) -> int:
        return round(across * self.height / self.width)

    def _resize(self, across: int) -> None:
        with self.canvas.hold_sync():
            self.canvas.width, self.canvas.height = across, self._down(across)
