"""Drawing on the LCD with no frame buffer: each piece is made in one small buffer and sent."""

from struct import pack

from framebuf import MONO_VLSB, RGB565, FrameBuffer

from . import FOLDER

if False:
    from typing import Any

    from .lcd import Lcd

# RGB565 with its bytes swapped: framebuf stores the low byte first, and the LCD wants it last.
WHITE = 0xFFFF
NAVY = 0xE610  # #101c30
FELT = 0x070B  # #086038
BLUE = 0x9822  # #2050c0
GOLD = 0x87FE  # #f8d038
GREY = 0xB7AD  # #a8b4b8
PINK = 0xB5FD  # #f8b4a8
RED = 0xA4D8  # #d81420

PIXELS = 616  # in the buffer: room for a card
CLEAR = 1  # a colour that nothing uses
_PIPS = b"\xe2\x99\xa0\xe2\x99\xa5\xe2\x99\xa6\xe2\x99\xa3"  # ♠♥♦♣ in UTF-8


def encode(text: str) -> bytes:
    """The font's codes: see font/glyphs.txt. A character that it lacks becomes a box."""
    codes = text.encode("utf-8", "replace")
    while len(codes) > len(text):  # some character takes several bytes
        at = 0
        while codes[at] < 128:
            at += 1
        size = 2 + (codes[at] > 0xDF) + (codes[at] > 0xEF)
        code = _PIPS.find(codes[at : at + size]) // 3 + 1 or 127
        codes = codes[:at] + bytes((code,)) + codes[at + size :]
    return codes


class Screen:
    """Text is 12 pixels high, or 24 at size 2."""

    def __init__(self, lcd: "Lcd") -> None:
        self.lcd = lcd
        self.width, self.height = lcd.width, lcd.height
        self.tall = self.height >= 200
        self.shown: dict[int, Any] = {}  # by place, what is there already
        self.buffer = memoryview(bytearray(2 * PIXELS))
        self.palette = FrameBuffer(bytearray((CLEAR, 0, 0, 0)), 2, 1, RGB565)
        self.font = open(FOLDER + "font.bin", "rb")  # noqa: SIM115  (see font/build.py)
        self.widths = self.font.read(128)

    def tile(self, width: int, height: int, colour: int) -> FrameBuffer:
        """The buffer, as a rectangle to draw in and then `send`."""
        tile = FrameBuffer(self.buffer, width, height, RGB565)
        tile.fill(colour)
        return tile

    def send(self, x: int, y: int, width: int, height: int) -> None:
        """Fill a rectangle of the LCD from the buffer, over and over if need be."""
        self.lcd.show(x, y, width, height, self.buffer)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self.tile(min(width * height, PIXELS), 1, colour)
            self.send(x, y, width, height)

    def measure(self, codes: bytes) -> int:
        widths, width = self.widths, 0
        for code in codes:
            width += widths[code]
        return width

    def stamp(
        self, tile: FrameBuffer, codes: bytes, x: int, y: int, colour: int, size: int = 1
    ) -> None:
        font, palette, widths = self.font, self.palette, self.widths
        palette.pixel(1, 0, colour)
        glyph = bytearray(48 * size - 24)
        for code in codes:
            width = widths[code] * size
            if code != 32:
                font.seek(128 + 24 * code if size == 1 else 3200 + 72 * code)
                font.readinto(glyph)
                tile.blit(
                    FrameBuffer(glyph, width - size, 12 * size, MONO_VLSB), x, y, CLEAR, palette
                )
            x += width

    def run(self, x: int, y: int, codes: bytes, colour: int, paper: int, size: int = 1) -> int:
        """Send text in pieces that fit the buffer. Returns where it ends."""
        widths, height, count = self.widths, 12 * size, len(codes)
        start = width = 0
        for end in range(1, count + 1):
            width += widths[codes[end - 1]] * size
            if end == count or (width + widths[codes[end]] * size) * height > PIXELS:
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
        if not (text or place in self.shown):
            return
        new = pack("H", colour) + encode(text)[:80]
        old = self.shown.pop(place, new[:2])  # two bytes of colour, then the codes
        if new != old:
            size, old_size = self.measure(new[2:]), self.measure(old[2:])
            while size > width:
                new = new[: -1 - (new[-1] == 19)] + b"\x13"  # an ellipsis
                size = self.measure(new[2:])
            first, last = 2, len(new)
            if new[:2] == old[:2]:
                while first < min(last, len(old)) and new[first] == old[first]:
                    first += 1
                if size == old_size and last == len(old):
                    while first < last and new[last - 1] == old[last - 1]:
                        last -= 1
            self.run(x + self.measure(new[2:first]), y, new[first:last], colour, paper)
            self.fill(x + size, y, old_size - size, 12, paper)
        if text:
            self.shown[place] = new

    def wrap(self, text: str, width: int) -> "list[str]":
        if 9 * len(text) <= width:  # no letter is wider than that
            return [text]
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
