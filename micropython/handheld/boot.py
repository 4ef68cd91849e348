"""What happens once, at power-on: reading the wiring, waking the LCD, and finding a saved game."""

import gc
from time import sleep_ms  # type: ignore[attr-defined]

import machine
from machine import PWM, SPI, Pin

from . import boards, forget, load, settings, storage
from .buttons import Buttons
from .screen import Screen

if False:
    from typing import Any

    from .app import App


def power_on(app: "App") -> None:
    # In a small heap, garbage between lasting objects would leave the free space in fragments.
    if gc.mem_free() < 150_000:  # type: ignore[attr-defined]
        gc.threshold(1024)  # type: ignore[attr-defined]
    board = _wiring()
    try:  # otherwise SPI is clocked from the 48 MHz USB source, and stops at 24 MHz
        machine.freq(machine.freq(), machine.freq())
    except TypeError:  # older firmware, which has no such choice
        pass
    app.backlight = _pwm(board["backlight"])
    app.buzzer = _pwm(board["buzzer"])
    app.screen = _wake_lcd(board)
    app.buttons = Buttons(board["buttons"])
    app.settings = settings.read()
    if not all([pin() for pin in app.buttons.pins]):  # a button is held, or wired wrong
        app.open("selftest", "SelfTest")
    elif storage.size("save.txt") >= 0:
        app.open("resume", "resume")
    else:
        app.open("menu", "Home")


def _wiring() -> "Any":
    try:
        board = load("cardwidgets_board", "").BOARD
        forget("cardwidgets_board")
    except ImportError as error:
        if "cardwidgets_board" not in str(error):
            raise
        board = "waveshare-1.3"
    return boards.profile(board)


def _pwm(pin: "int | None") -> "Any":
    if pin is None:
        return None
    pwm = PWM(Pin(pin))
    pwm.freq(1000)
    pwm.duty_u16(0)
    return pwm


def _wake_lcd(board: "dict[str, Any]") -> Screen:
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
