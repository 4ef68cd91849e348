"""The screen shows a list of shapes, and repaints only where it differs from the last list.

A whole frame would take half of a Pico's memory, so the picture is made a tile at a time.
"""

from framebuf import RGB565, FrameBuffer

from . import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lcd import Lcd
    from .shapes import Shape

_TILE_PIXELS = 240 * (6 if memory.SHORT else 16)  # the larger, the quicker
_TALLEST_CARD = 52


class Screen:
    def __init__(self, lcd: "Lcd") -> None:
        self.width, self.height = lcd.width, lcd.height
        self.tall = self.height >= 200
        self.shapes: list[Shape] = []
        self._lcd = lcd
        self._tile = memoryview(bytearray(2 * _TILE_PIXELS))

    def forget(self) -> None:
        """Have the next list painted whole, which is quicker when little will stay the same."""
        self.shapes = []

    def show(self, shapes: "list[Shape]") -> None:
        """Later shapes go over earlier ones. Together they must cover the screen."""
        if self.shapes:
            strips = _strips(_differences(self.shapes, shapes))
        else:
            strips = [[0, 0, self.width, self.height]]
        self.shapes = shapes
        for left, top, right, bottom in strips:
            self._paint(max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.height))

    def _paint(self, left: int, top: int, right: int, bottom: int) -> None:
        """In rows that end between the cards, since a card is drawn for each tile that it is in."""
        while left < right and top < bottom:
            end = min(_clear_line(self.shapes, top + _TILE_PIXELS // (right - left)), bottom)
            row = [shape for shape in self.shapes if shape[1] < end and shape[3] > top]
            width = _TILE_PIXELS // (end - top)
            for x in range(left, right, width):
                self._paint_tile(row, x, top, min(x + width, right), end)
            top = end

    def _paint_tile(
        self, shapes: "list[Shape]", left: int, top: int, right: int, bottom: int
    ) -> None:
        canvas = FrameBuffer(self._tile, right - left, bottom - top, RGB565)
        for x, y, x_end, y_end, draw, look in shapes:
            if x < right and x_end > left:
                draw(canvas, x - left, y - top, x_end - x, y_end - y, *look)
        self._lcd.show(left, top, right - left, bottom - top, self._tile)


def _clear_line(shapes: "list[Shape]", y: int) -> int:
    """The foot of any card or text that crosses this line."""
    return max([y] + [s[3] for s in shapes if s[1] < y < s[3] <= s[1] + _TALLEST_CARD])


def _differences(old: "list[Shape]", new: "list[Shape]") -> "set[Shape]":
    """Most shapes keep their places in the list, and to pass over those is quick."""
    pairs = [(one, other) for one, other in zip(old, new) if one != other]
    gone = [one for one, _ in pairs] + old[len(new) :]
    come = [other for _, other in pairs] + new[len(old) :]
    return set(gone) ^ set(come)


def _strips(changed: "set[Shape]") -> "list[list[int]]":
    """Rectangles that cover these shapes. Shapes that are side by side share one."""
    strips: list[list[int]] = []
    for top, bottom, left, right in sorted([(s[1], s[3], s[0], s[2]) for s in changed if s[2]]):
        if strips and top < strips[-1][3]:
            last = strips[-1]
            strips[-1] = [min(last[0], left), last[1], max(last[2], right), max(last[3], bottom)]
        else:
            strips.append([left, top, right, bottom])
    return strips
