"""The part of MicroPython's `framebuf` that the handheld uses."""

from typing import Any

import numpy as np

MONO_VLSB, RGB565 = 0, 1


class FrameBuffer:
    def __init__(self, buffer: Any, width: int, height: int, format: int) -> None:
        if width < 1 or height < 1:
            raise ValueError
        self._pixels: Any
        if format == RGB565:
            self._pixels = np.frombuffer(buffer, "<u2", width * height).reshape(height, width)
        else:  # only ever read, so a copy will do
            bands = np.frombuffer(buffer, "u1", -(-height // 8) * width).reshape(-1, width)
            self._pixels = np.unpackbits(bands, axis=0, bitorder="little")[:height]

    def fill(self, colour: int) -> None:
        self._pixels[:] = colour

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._area(x, y, width, height)[:] = colour

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in (y, y + height - 1):
            self.fill_rect(x, row, width, 1, colour)
        for column in (x, x + width - 1):
            self.fill_rect(column, y, 1, height, colour)

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int, palette: "FrameBuffer") -> None:
        height, width = source._pixels.shape
        area = self._area(x, y, width, height)
        visible = source._pixels[max(-y, 0) :, max(-x, 0) :][: area.shape[0], : area.shape[1]]
        colours = palette._pixels[0][visible]
        np.copyto(area, colours, where=colours != key)

    def _area(self, x: int, y: int, width: int, height: int) -> Any:
        return self._pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
