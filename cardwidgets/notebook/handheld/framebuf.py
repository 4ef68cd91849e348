"""The part of MicroPython's `framebuf` that the handheld uses."""

import functools

import numpy as np
from numpy.typing import NDArray

MONO_VLSB, RGB565 = 0, 1


class FrameBuffer:
    """Only an RGB565 one can be drawn in. The others are pictures to blit from."""

    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, format: int
    ) -> None:
        if width < 1 or height < 1:
            raise ValueError
        self._buffer, self._layout = buffer, (width, height, format)
        if format == RGB565:
            self._pixels = np.frombuffer(buffer, "<u2", width * height).reshape(height, width)

    def fill(self, colour: int) -> None:
        self._pixels[:] = colour

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self._area(x, y, width, height)[:] = colour

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in (y, y + height - 1):
            self.fill_rect(x, row, width, 1, colour)
        for column in (x, x + width - 1):
            self.fill_rect(column, y, 1, height, colour)

    def blit(
        self, source: "FrameBuffer", x: int, y: int, key: int, palette: "FrameBuffer | None" = None
    ) -> None:
        area = self._area(x, y, *source._layout[:2])
        if area.size:
            pixels = _unpacked(bytes(source._buffer), *source._layout)
            visible = pixels[max(-y, 0) :, max(-x, 0) :][: area.shape[0], : area.shape[1]]
            colours = palette._pixels[0][visible] if palette else visible
            np.copyto(area, colours, where=colours != key)

    def _area(self, x: int, y: int, width: int, height: int) -> NDArray[np.uint16]:
        return self._pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]


@functools.lru_cache(maxsize=512)
def _unpacked(content: bytes, width: int, height: int, format: int) -> NDArray[np.uint16]:
    if format == RGB565:
        return np.frombuffer(content, "<u2", width * height).reshape(height, width)
    bands = np.frombuffer(content, "u1", -(-height // 8) * width).reshape(-1, width)
    return np.unpackbits(bands, axis=0, bitorder="little")[:height].astype(np.uint16)
