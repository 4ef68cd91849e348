"""Waking the LCD."""

from time import sleep_ms  # type: ignore[attr-defined]

from framebuf import RGB565, FrameBuffer
from machine import SPI, Pin

from . import FOLDER
from .screen import CLEAR, PIXELS, Screen

if False:
    from typing import Any


def wake(board: "dict[str, Any]") -> Screen:
    """The ST7789 and the ILI9341 take the same commands, and the same waits."""
    cs = board["cs"]
    mode = int(cs is None)  # with no CS line to frame the bytes, the clock must idle high
    spi = SPI(
        board["spi"],
        board["baudrate"],
        polarity=mode,
        phase=mode,
        sck=Pin(board["sck"]),
        mosi=Pin(board["mosi"]),
        miso=None,  # its default pin is Pimoroni's DC
    )
    if cs is not None:  # a pulse drops any half-sent byte; after it, the LCD has the bus to itself
        Pin(cs, Pin.OUT, value=1)(0)
    screen = _screen(spi, board)
    if board["reset"] is None:
        sleep_ms(120)  # it may only just have been given power
        _command(screen, b"\x01")  # SWRESET
    else:
        reset = Pin(board["reset"], Pin.OUT, value=0)
        sleep_ms(1)  # 10 us at least
        reset(1)
    sleep_ms(121)  # 120 ms before SLPOUT
    _command(screen, b"\x11")  # SLPOUT
    sleep_ms(6)  # 5 ms before the next command
    _command(screen, b"\x3a", b"\x55")  # COLMOD: 16 bits a pixel
    _command(screen, b"\x36", bytes((board["madctl"],)))  # MADCTL
    _command(screen, b"\x21" if board["invert"] else b"\x20")  # INVON, INVOFF
    screen.fill(0, 0, screen.width, screen.height, 0)  # its memory starts as noise
    _command(screen, b"\x29")  # DISPON
    return screen


def _screen(spi: SPI, board: "dict[str, Any]") -> Screen:
    """Here, since a method would stay in the heap."""
    screen = Screen()
    screen.write, screen.dc = spi.write, Pin(board["dc"], Pin.OUT)
    screen.width, screen.height, screen.offset = board["width"], board["height"], board["offset"]
    screen.tall = screen.height >= 200
    screen.shown = {}
    screen.buffer = memoryview(bytearray(2 * PIXELS))
    screen.palette = FrameBuffer(bytearray((CLEAR, 0, 0, 0)), 2, 1, RGB565)
    screen.font = open(FOLDER + "font.bin", "rb")  # noqa: SIM115
    screen.widths = screen.font.read(128)
    return screen


def _command(screen: Screen, code: bytes, data: bytes = b"") -> None:
    for is_data, part in enumerate((code, data)):
        screen.dc(is_data)
        screen.write(part)
