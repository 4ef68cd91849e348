"""Drawing on the LCD with no frame buffer: each piece is made in one small buffer and sent."""

from struct import pack

from framebuf import MONO_VLSB, RGB565, FrameBuffer

from micropython import const

from . import FOLDER

if False:
    from typing import Any

# RGB565 with its bytes swapped: framebuf stores the low byte first, and the LCD wants it last.
WHITE = 0xFFFF
NAVY = 0xE610  # #101c30
FELT = 0x070B  # #086038
BLUE = 0x9822  # #2050c0
GOLD = 0x87FE  # #f8d038
GREY = 0xB7AD  # #a8b4b8
PINK = 0xB5FD  # #f8b4a8

_PIXELS = const(640)  # in the buffer
_CLEAR = const(1)  # a colour that nothing uses


def encode(text: str) -> bytes:
    """The font's codes: see font/glyphs.txt. A character that it lacks becomes a box."""
    codes = text.encode("utf-8", "replace")
    if len(codes) == len(text):
        return codes
    for code, last in enumerate(b"\xa0\xa5\xa6\xa3", 1):  # of ♠♥♦♣ in UTF-8
        codes = codes.replace(bytes((0xE2, 0x99, last)), bytes((code,)))
    if len(codes) == len(text):
        return codes
    return bytes(min(code, 127) for code in codes if code >> 6 != 2)


class Screen:
    """Text is 12 pixels high, or 24 at size 2."""

    def __init__(self, spi: "Any", dc: "Any", board: "dict[str, Any]") -> None:
        self.write = spi.write
        self.dc = dc
        self.width: int = board["width"]
        self.height: int = board["height"]
        self.tall = self.height >= 200
        self.offset = board["offset"]
        self.shown: dict[int, Any] = {}  # by place, what is there already
        self.buffer = memoryview(bytearray(2 * _PIXELS))
        self.palette = FrameBuffer(bytearray((_CLEAR, 0, 0, 0)), 2, 1, RGB565)
        self.font = open(FOLDER + "font.bin", "rb")  # noqa: SIM115 - see font/build.py
        self.widths = self.font.read(128)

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

    def measure(self, codes: bytes) -> int:
        widths, width = self.widths, 0
        for code in codes:
            width += widths[code]
        return width

    def stamp(
        self, tile: FrameBuffer, codes: bytes, x: int, y: int, colour: int, size: int = 1
    ) -> None:
        font, palette = self.font, self.palette
        palette.pixel(1, 0, colour)
        for code in codes:
            width = self.widths[code] * size
            if code != 32:
                font.seek(128 + 24 * code if size == 1 else 3200 + 72 * code)
                glyph = bytearray(font.read(48 * size - 24))
                tile.blit(
                    FrameBuffer(glyph, width - size, 12 * size, MONO_VLSB), x, y, _CLEAR, palette
                )
            x += width

    def run(self, x: int, y: int, codes: bytes, colour: int, paper: int, size: int = 1) -> int:
        """Send text in pieces that fit the buffer. Returns where it ends."""
        widths, height = self.widths, 12 * size
        start = width = 0
        for end in range(1, len(codes) + 1):
            width += widths[codes[end - 1]] * size
            if end == len(codes) or (width + widths[codes[end]] * size) * height > _PIXELS:
                self.stamp(self.tile(width, height, paper), codes[start:end], 0, 0, colour, size)
                self.send(x, y, width, height)
                x, start, width = x + width, end, 0
        return x

    def centre(self, x: int, y: int, text: str, colour: int, paper: int, size: int = 1) -> None:
        codes = encode(text)
        self.run(x - (self.measure(codes) - 1) * size // 2, y, codes, colour, paper, size)

    def text(self, x: int, y: int, width: int, text: str, colour: int, paper: int = NAVY) -> None:
        """Replace the text at this place, sending only the part that differs."""
        place = y << 9 | x
        old, old_colour, old_end = self.shown.get(place, (b"", colour, x))
        codes = encode(text[:80])
        if codes == old and (colour == old_colour or not codes):
            return
        if self.measure(codes) > width:
            while self.measure(codes) > width - 6:
                codes = codes[:-1]
            codes += b"\x13"  # an ellipsis
        same = 0
        for was, code in zip(old, codes):
            if was != code or colour != old_colour:
                break
            same += 1
        x = self.run(x + self.measure(codes[:same]), y, codes[same:], colour, paper)
        self.fill(x, y, old_end - x, 12, paper)
        if codes:
            self.shown[place] = codes, colour, x
        else:
            del self.shown[place]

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
            room -= size + self.widths[32]
        return lines
