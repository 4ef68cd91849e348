"""Waking the LCD."""

from time import sleep_ms  # type: ignore[attr-defined]

from machine import SPI, Pin

from .screen import Screen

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
    screen = Screen(spi, Pin(board["dc"], Pin.OUT), board)
    if board["reset"] is None:
        sleep_ms(120)  # it may only just have been given power
        screen.command(b"\x01")  # SWRESET
    else:
        reset = Pin(board["reset"], Pin.OUT, value=0)
        sleep_ms(1)  # 10 us at least
        reset(1)
    sleep_ms(121)  # 120 ms before SLPOUT
    screen.command(b"\x11")  # SLPOUT
    sleep_ms(6)  # 5 ms before the next command
    screen.command(b"\x3a", b"\x55")  # COLMOD: 16 bits a pixel
    screen.command(b"\x36", bytes((board["madctl"],)))  # MADCTL
    screen.command(b"\x21" if board["invert"] else b"\x20")  # INVON, INVOFF
    screen.fill(0, 0, screen.width, screen.height, 0)  # its memory starts as noise
    screen.command(b"\x29")  # DISPON
    return screen
