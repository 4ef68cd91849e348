"""Still pictures, drawn by Pillow: for a cell's last line, and for a saved notebook."""

import importlib.util
import io
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from cardwidgets.engine.match import Match
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.view import View
from cardwidgets.table.scene import Scene
from cardwidgets.table.text import still_of

from .art.cards import is_plain_back
from .art.looks import look_called
from .art.pen import Piece, Point, Rect, Type
from .layout.whole import lay_out

USUAL_SIZE = 800, 520
_SCALE = 2  # Pillow does not smooth polygons, so they are drawn large


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Matplotlib's font, which covers many alphabets, found without the cost of importing it."""
    spec = importlib.util.find_spec("matplotlib")
    if spec and spec.origin:
        name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
        path = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name
        if path.exists():
            return ImageFont.truetype(str(path), size)  # Pillow 10.1 takes no Path
    return ImageFont.load_default(size)


@lru_cache(maxsize=256)
def _lettering(text: str, size: int, bold: bool, room: int, upside_down: bool) -> Image.Image:
    font = _font(size, bold)
    if rare := [letter for letter in text if letter.isalpha() and letter >= "\u0900"]:
        from cardwidgets.decks.typesetting import NoFont, font_with  # it loads Matplotlib

        with suppress(NoFont):
            font = ImageFont.truetype(font_with(rare[0]).fname, size)
    mask = Image.new("L", (int(font.getlength(text)) + 2, 2 * size))
    ImageDraw.Draw(mask).text((1, 1.36 * size), text, 255, font, anchor="ls")
    if mask.width > room:
        mask = mask.resize((room, mask.height))
    return mask.rotate(180) if upside_down else mask


class ImagePen:
    def __init__(self, width: int, height: int, mode: str = "RGB") -> None:
        self.image = Image.new(mode, (width * _SCALE, height * _SCALE))
        self._draw = ImageDraw.Draw(self.image)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon([(round(x * _SCALE), round(y * _SCALE)) for x, y in points], colour)

    def text(self, text: str, at: Point, style: Type) -> None:
        size, room = round(style.size * _SCALE * 0.92), max(1, int(style.width * _SCALE))
        mask = _lettering(text, size, style.bold, room, style.upside_down)
        left = at[0] * _SCALE - mask.width * {"left": 0, "center": 0.5, "right": 1}[style.align]
        self.image.paste(style.colour, (round(left), round(at[1] * _SCALE) - size), mask)

    def picture(self, jpeg: bytes, box: Rect) -> None:
        x, y, width, height = (round(length * _SCALE) for length in box)
        photo = Image.open(io.BytesIO(jpeg)).resize((max(width, 1), max(height, 1)))
        self.image.paste(photo, (x, y))


@lru_cache(maxsize=16)
def _sprite(piece: Piece) -> Image.Image:
    """A table has up to 52 backs, and pasting one is much quicker than drawing it."""
    pen = ImagePen(math.ceil(piece.extent.width), math.ceil(piece.extent.height), "RGBA")
    piece.paint(pen)
    return pen.image


def png_of(pieces: Iterable[Piece], size: tuple[int, int], sharp: bool = False) -> bytes:
    """With `sharp`, the picture has two pixels for each of the table's."""
    pen = ImagePen(*size)
    for piece in pieces:
        if is_plain_back(piece):
            extent = piece.extent
            sprite = _sprite(piece._replace(box=piece.box._replace(x=piece.reach, y=piece.reach)))
            pen.image.paste(sprite, (round(extent.x * _SCALE), round(extent.y * _SCALE)), sprite)
        else:
            piece.paint(pen)
    file = io.BytesIO()
    (pen.image if sharp else pen.image.reduce(_SCALE)).save(file, "PNG", compress_level=3)
    return file.getvalue()


def picture_of(
    scene: Scene,
    caption: str = "",
    look: str = "classic",
    size: tuple[int, int] = USUAL_SIZE,
    sharp: bool = True,
) -> bytes:
    """A scene as a PNG."""
    return png_of(lay_out(scene, look_called(look), Rect(0, 0, *size), caption).pieces, size, sharp)


def repr_png(shown: Playable | View) -> tuple[bytes, dict[str, int]]:
    """A game or a view, as IPython wants it."""
    kind = "Match" if isinstance(shown, Match) else "Deal"
    caption = "" if isinstance(shown, View) else f"{kind} {shown.deal}"
    return picture_of(still_of(shown), caption), {"width": 640}
