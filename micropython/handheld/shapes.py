"""What pages are made of.

A shape is the tuple (left, top, right, bottom, draw, look), and is painted by the call
`draw(canvas, x, y, width, height, *look)`. Equal tuples look alike, so the screen can tell what
has changed by comparing them.
"""

from .colours import WHITE
from .font import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from framebuf import FrameBuffer

    from .font import Font

    Shape = tuple[int, int, int, int, Callable[..., None], tuple[object, ...]]

LINE = 14  # from one line of small text to the next


def box(x: int, y: int, width: int, height: int, colour: int) -> "Shape":
    return x, y, x + width, y + height, draw_box, (colour,)


def rounded(x: int, y: int, width: int, height: int, colour: int) -> "Shape":
    return x, y, x + width, y + height, draw_rounded, (colour,)


def text(
    x: int, y: int, words: str, colour: int = WHITE, room: int = 0, font: "Font" = SMALL
) -> "Shape":
    """Text from x rightwards, cut short if it is wider than `room`."""
    width = font.width(words)
    if 0 < room < width:
        words = font.cut(words, room)
        width = font.width(words)
    return x, y, x + width, y + font.height, draw_text, (words, colour, font)


def centred(
    middle: int, y: int, words: str, colour: int = WHITE, room: int = 0, font: "Font" = SMALL
) -> "Shape":
    shape = text(0, y, words, colour, room, font)
    return moved(shape, middle - shape[2] // 2, y)


def ending_at(right: int, y: int, words: str, colour: int = WHITE, room: int = 0) -> "Shape":
    shape = text(0, y, words, colour, room)
    return moved(shape, right - shape[2], y)


def moved(shape: "Shape", x: int, y: int) -> "Shape":
    left, top, right, bottom, draw, look = shape
    return x, y, x + right - left, y + bottom - top, draw, look


def draw_box(canvas: "FrameBuffer", x: int, y: int, width: int, height: int, colour: int) -> None:
    canvas.fill_rect(x, y, width, height, colour)


def draw_rounded(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, colour: int
) -> None:
    canvas.fill_rect(x + 1, y, width - 2, height, colour)
    canvas.rect(x, y + 1, width, height - 2, colour)


def draw_text(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    words: str,
    colour: int,
    font: "Font",
) -> None:
    font.draw(canvas, x, y, words, colour)
