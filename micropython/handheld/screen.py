"""Drawing on the LCD with no frame buffer: each piece is made in one small buffer and sent."""

from struct import pack

from framebuf import MONO_VLSB, RGB565, FrameBuffer
from micropython import const

from . import FOLDER

if False:
    from typing import Any

_PIXELS = const(960)  # in the buffer
_LARGE_AT = const(1728)  # see font/build.py
_CLEAR = const(1)  # a colour that nothing uses

# What stands for U+00C0 to U+00FF, the letters with accents.
_PLAIN = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"


def encode(text: str) -> bytes:
    """The font's codes. Accents are dropped, and any other stranger becomes a box."""
    codes = text.encode()
    if len(codes) == len(text):
        return codes
    return bytes([_PLAIN[c - 192] if 192 <= c < 256 else min(c, 127) for c in map(ord, text)])


class Screen:
    """Text is 12 pixels high."""

    def __init__(self, spi: "Any", dc: "Any", width: int, height: int, offset: "Any") -> None:
        self.write = spi.write
        self.dc = dc
        self.width = width
        self.height = height
        self.offset = offset
        self.buffer = memoryview(bytearray(2 * _PIXELS))
        self.palette = FrameBuffer(bytearray((_CLEAR, 0, 0, 0)), 2, 1, RGB565)
        self.font = memoryview(bytearray(_LARGE_AT))
        with open(FOLDER + "font.bin", "rb") as file:
            file.readinto(self.font)

    def command(self, code: bytes, data: "Any" = b"") -> None:
        self.dc(0)
        self.write(code)
        self.dc(1)
        self.write(data)

    def tile(self, width: int, height: int, colour: int) -> FrameBuffer:
        """The buffer, as a rectangle to draw in and then `send`."""
        tile = FrameBuffer(self.buffer, width, height, RGB565)
        tile.fill(colour)
        return tile

    def send(self, x: int, y: int, width: int, height: int) -> None:
        """Fill a rectangle of the LCD from the buffer, over and over if need be."""
        x += self.offset[0]
        y += self.offset[1]
        self.command(b"\x2a", pack(">HH", x, x + width - 1))  # CASET
        self.command(b"\x2b", pack(">HH", y, y + height - 1))  # RASET
        self.command(b"\x2c", self.buffer[: 2 * (width * height % _PIXELS)])  # RAMWR
        for _ in range(width * height // _PIXELS):
            self.write(self.buffer)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self.tile(min(width * height, _PIXELS), 1, colour)
            self.send(x, y, width, height)

    def clear(self, colour: int) -> None:
        self.shown: dict[int, Any] = {}  # by place, what is there already
        self.fill(0, 0, self.width, self.height, colour)

    def measure(self, codes: bytes) -> int:
        font, width = self.font, 0
        for code in codes:
            width += font[code]
        return width

    def stamp(self, tile: FrameBuffer, codes: bytes, x: int, y: int, colour: int) -> None:
        font, palette = self.font, self.palette
        palette.pixel(1, 0, colour)
        for code in codes:
            if code != 32:
                at = font[128 + 2 * code] | font[129 + 2 * code] << 8
                glyph = FrameBuffer(font[at:], font[code] - 1, 12, MONO_VLSB)
                tile.blit(glyph, x, y, _CLEAR, palette)
            x += font[code]

    def text(self, x: int, y: int, width: int, text: str, colour: int, paper: int) -> None:
        """Replace the text at this place, sending only the part that differs."""
        place = y << 9 | x
        old, old_colour, old_end = self.shown.get(place, (b"", colour, x))
        codes, font = encode(text[:80]), self.font
        if codes == old and colour == old_colour:
            return
        if self.measure(codes) > width:
            while codes and self.measure(codes) > width - 6:
                codes = codes[:-1]
            codes += b"\x13"
        start = 0
        while colour == old_colour and start < min(len(old), len(codes)):
            if old[start] != codes[start]:
                break
            x += font[codes[start]]
            start += 1
        width = 0
        for index in range(start, len(codes)):
            width += font[codes[index]]
            if width > _PIXELS // 12 - 13 or index == len(codes) - 1:
                self.stamp(self.tile(width, 12, paper), codes[start : index + 1], 0, 0, colour)
                self.send(x, y, width, 12)
                x, start, width = x + width, index + 1, 0
        self.fill(x, y, old_end - x, 12, paper)
        self.shown[place] = codes, colour, x

    def large(self, middle: int, y: int, text: str, colour: int, paper: int) -> None:
        """Centred text of twice the size, straight from the flash."""
        codes = encode(text)
        x = middle - self.measure(codes) + 1
        self.palette.pixel(1, 0, colour)
        with open(FOLDER + "font.bin", "rb") as file:
            for code in codes:
                file.seek(_LARGE_AT + 72 * code)
                width = 2 * self.font[code] - 2
                glyph = FrameBuffer(bytearray(file.read(72)), width, 24, MONO_VLSB)
                self.tile(width, 24, paper).blit(glyph, 0, 0, _CLEAR, self.palette)
                self.send(x, y, width, 24)
                x += width + 2

    def wrap(self, text: str, width: int) -> "list[str]":
        lines: list[str] = []
        room = 0
        for word in text[:400].split(" "):
            size = self.measure(encode(word))
            if lines and size <= room:
                lines[-1] += " " + word
            else:
                lines.append(word)
                room = width
            room -= size + 4
        return lines
