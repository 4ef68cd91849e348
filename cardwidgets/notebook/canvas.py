"""Holding an ipycanvas: drawing on it safely, and passing it on."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from ipycanvas import Canvas, hold_canvas
from ipywidgets import Layout

from cardwidgets.screen.art.pen import Piece, Rect
from cardwidgets.screen.easel import Easel, Size

from .canvas_pen import CanvasPen

# Callbacks and timers may come on different threads, and hold_canvas is global.
LOCK = threading.RLock()
# A canvas is reused and never closed: one command that reaches the browser after its canvas has
# gone stops all drawing on the page.
_SPARE_CANVASES: list[Canvas] = []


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


class CanvasEasel(Easel):
    def __init__(self) -> None:
        spare = _SPARE_CANVASES.pop() if _SPARE_CANVASES else None
        self.canvas = spare or Canvas(width=1, height=1, layout=_plain_layout())
        super().__init__(self.canvas.model_id)

    def resize(self, size: Size, pixels: Size) -> None:
        super().resize(size, pixels)
        with self.canvas.hold_sync():
            self.canvas.width, self.canvas.height = pixels

    def draw(self, pieces: Sequence[Piece], clip: Sequence[Rect] = ()) -> None:
        with self.scaled() as canvas:
            if clip:
                canvas.begin_path()
                for area in clip:
                    canvas.rect(*area)
                canvas.clip()
            pen = CanvasPen(canvas)
            for piece in pieces:
                piece.paint(pen)
            pen.flush()

    def clear(self, area: Rect) -> None:
        self.canvas.clear_rect(*self.in_pixels(area))

    @contextmanager
    def scaled(self) -> Iterator[Canvas]:
        """Draw in our units, as part of a `batch`."""
        self.canvas.save()
        self.canvas.scale(*self.scale)
        try:
            yield self.canvas
        finally:
            self.canvas.restore()

    def put_away(self) -> None:
        _SPARE_CANVASES.append(self.canvas)
