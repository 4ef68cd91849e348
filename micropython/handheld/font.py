"""Two sizes of one font. font/glyphs.txt is its drawing, and font/build.py tells the format."""

from io import BytesIO

from framebuf import MONO_VLSB, RGB565, FrameBuffer

from . import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# The font is ASCII, with these as codes 1 to 19, and faces from 20. Any other character is a box.
SYMBOLS = "♠♥♦♣✚≡■☺⊘★←→□◀▶▲▼♪…"
_SYMBOL_BYTES = SYMBOLS.encode()  # three each
FIRST_FACE, _BOX = 20, 127
_SEE_THROUGH = 1  # a colour that nothing is drawn in


def _codes(text: str) -> "bytes | bytearray":
    utf8 = text.encode("utf-8", "replace")
    if len(utf8) == len(text):
        return utf8
    codes, at = bytearray(), 0
    for byte in utf8:
        if byte < 0x80:
            codes.append(byte)
        elif byte > 0xBF:  # those between only carry on a character that such a byte began
            codes.append(_SYMBOL_BYTES.find(utf8[at : at + 3]) // 3 + 1 or _BOX)
        at += 1  # noqa: SIM113
    return codes


class Font:
    def __init__(self, file: "BinaryIO", height: int) -> None:
        self.height = height
        self._file = file
        self._widths = file.read(128)
        self._gap = height // 12
        # One glyph at a time is read into `_dots`, and seen through the picture of its width.
        self._dots = bytearray(height * ((height + 7) // 8))
        self._pictures = {
            width: FrameBuffer(self._dots, width, height, MONO_VLSB) for width in set(self._widths)
        }
        self._palette = FrameBuffer(bytearray(4), 2, 1, RGB565)
        self._palette.fill(_SEE_THROUGH)

    def width(self, text: str) -> int:
        widths, gap = self._widths, self._gap
        width = -gap
        for code in _codes(text):
            width += widths[code] + gap
        return width

    def draw(self, canvas: FrameBuffer, x: int, y: int, text: str, colour: int) -> None:
        file, dots, palette = self._file, self._dots, self._palette
        palette.pixel(1, 0, colour)
        for code in _codes(text):
            width = self._widths[code]
            file.seek(128 + code * len(dots))
            file.readinto(dots)  # type: ignore[attr-defined]
            canvas.blit(self._pictures[width], x, y, _SEE_THROUGH, palette)
            x += width + self._gap

    def cut(self, text: str, room: int) -> str:
        """As much of the text as fits."""
        if self.width(text) <= room:
            return text
        room -= self.width("…")
        for count, code in enumerate(_codes(text)):
            room -= self._widths[code] + self._gap
            if room < 0:
                return text[:count].rstrip() + "…"
        return text

    def wrap(self, text: str, room: int) -> "list[str]":
        if self.width(text) <= room:
            return [text] if text else []
        lines: list[str] = []
        left, space = 0, self.width(" ") + 2 * self._gap
        for word in text.split():
            width = self.width(word)
            if lines and space + width <= left:
                lines[-1] += " " + word
                left -= space + width
            else:
                lines.append(word)
                left = room - width
        return lines


# The small font is in constant use, so it is kept in memory. The large one stays in its file.
with open(FOLDER + "font-small.bin", "rb") as _small:
    SMALL = Font(BytesIO(_small.read()), 12)
LARGE = Font(open(FOLDER + "font-large.bin", "rb"), 24)  # noqa: SIM115
