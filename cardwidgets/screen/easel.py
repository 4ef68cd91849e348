"""Holding an ipycanvas: how many pixels it has, drawing on it safely, and passing it on."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ipycanvas import Canvas, hold_canvas
from ipywidgets import Layout

DENSEST = 2  # canvas pixels for each of the page's, which keeps a high-density screen sharp

# Callbacks and timers may come on different threads, and hold_canvas is global.
LOCK = threading.RLock()
# A canvas is reused and never closed: one command that reaches the browser after its canvas has
# gone stops all drawing on the page.
_SPARE_CANVASES: list[Canvas] = []

Size = tuple[int, int]


@cache
def _hidden_canvas() -> Canvas:
    return Canvas(width=1, height=1, layout=_plain_layout())


@cache
def _plain_layout() -> Layout:
    return Layout()


@contextmanager
def batch() -> Iterator[None]:
    """Send everything drawn inside, on any canvases, as one message."""
    failure = None
    with LOCK, hold_canvas():
        try:
            yield
        except BaseException as error:  # hold_canvas must end normally, or it holds for good
            failure = error
        # After a reload the browser has forgotten the current canvas. Ending on another one
        # makes ipycanvas name ours in every batch, and copy it to the page once, not twice.
        _hidden_canvas().clear()
    if failure:
        raise failure


class Easel:
    """`size` is in the units that we draw in, however many pixels the canvas has."""

    def __init__(self, size: Size, pixels: Size) -> None:
        self.size = size
        if _SPARE_CANVASES:
            self.canvas = _SPARE_CANVASES.pop()
            self.resize(size, pixels)
        else:
            self.canvas = Canvas(width=pixels[0], height=pixels[1], layout=_plain_layout())
        # Clicks come in the canvas's pixels, and a page hears of a new size late.
        self.pixels_on_page = pixels

    @property
    def pixels(self) -> Size:
        return self.canvas.width, self.canvas.height

    @property
    def scale(self) -> tuple[float, float]:
        return self.canvas.width / self.size[0], self.canvas.height / self.size[1]

    def resize(self, size: Size, pixels: Size) -> None:
        """A change of pixels blanks the canvas."""
        self.size = size
        with self.canvas.hold_sync():
            self.canvas.width, self.canvas.height = pixels

    def clicked_at(self, x: float, y: float) -> tuple[float, float]:
        (width, height), (across, down) = self.size, self.pixels_on_page
        return x * width / across, y * height / down

    @contextmanager
    def scaled(self) -> Iterator[Canvas]:
        """Draw in our units, as part of a `batch`."""
        self.canvas.save()
        self.canvas.scale(*self.scale)
        try:
            yield self.canvas
        finally:
            self.canvas.restore()

    @contextmanager
    def frame(self) -> Iterator[Canvas]:
        """A batch for this canvas alone."""
        with batch(), self.scaled() as canvas:
            yield canvas

    def put_away(self) -> None:
        _SPARE_CANVASES.append(self.canvas)
