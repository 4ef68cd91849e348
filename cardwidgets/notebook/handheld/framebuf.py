"""The part of MicroPython's `framebuf` that the handheld uses."""

import functools

import numpy as np
from numpy.typing import NDArray

MONO_VLSB, RGB565, GS2_HMSB, GS8 = 0, 1, 5, 6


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

    def pixel(self, x: int, y: int, colour: int | None = None) -> int | None:
        if colour is not None:
            self.fill_rect(x, y, 1, 1, colour)
        area = self._area(x, y, 1, 1)
        return int(area[0, 0]) if area.size and colour is None else None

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
            np.copyto(area, colours, where=colours.astype(int) != key)

    def _area(self, x: int, y: int, width: int, height: int) -> NDArray[np.uint16]:
        return self._pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]


@functools.lru_cache(maxsize=512)
def _unpacked(content: bytes, width: int, height: int, format: int) -> NDArray[np.uint16]:
    if format == RGB565:
        return np.frombuffer(content, "<u2", width * height).reshape(height, width)
    if format in (GS2_HMSB, GS8):
        shifts = np.array([0, 2, 4, 6] if format == GS2_HMSB else [0], np.uint16)
        rows = np.frombuffer(content, "u1", -(-width // len(shifts)) * height).reshape(
            height, -1, 1
        )
        pixels = (rows >> shifts) & (3 if format == GS2_HMSB else 255)
        return np.array(pixels.reshape(height, -1)[:, :width], np.uint16)
    bands = np.frombuffer(content, "u1", -(-height // 8) * width).reshape(-1, width)
    return np.unpackbits(bands, axis=0, bitorder="little")[:height].astype(np.uint16)
