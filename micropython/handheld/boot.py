"""What happens once, at power-on: reading the wiring, waking the LCD, and finding a saved game."""

from time import ticks_ms  # type: ignore[attr-defined]

import machine
from machine import PWM, Pin

from . import boards, forget, load, settings, storage
from .buttons import Buttons
from .lcd import Lcd
from .screen import Screen

if False:
    from typing import Any

    from .app import App


def power_on(app: "App") -> None:
    app.page = app.session = None
    app.light = app.idle = 0
    app.touched = ticks_ms()
    board = _wiring()
    try:  # otherwise SPI is clocked from the 48 MHz USB source, and stops at 24 MHz
        machine.freq(machine.freq(), machine.freq())
    except TypeError:  # older firmware, which has no such choice
        pass
    app.screen = Screen(Lcd(board))
    for pin in board["leds"]:
        Pin(pin, Pin.OUT, value=1)  # dark
    app.backlight = _pwm(board["backlight"])
    app.buzzer = _pwm(board["buzzer"])
    app.buttons = _buttons(board["buttons"])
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


def _buttons(wiring: "Any") -> Buttons:
    """Each button is (label, pin, job)."""
    buttons = Buttons()
    buttons.labels = "\0".join([button[0] for button in wiring])
    buttons.numbers = bytes([button[1] for button in wiring])
    buttons.pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in buttons.numbers]
    buttons.jobs = [button[2] for button in wiring]
    buttons.down = bytearray(len(wiring))
    buttons.changed = [ticks_ms()] * len(wiring)
    buttons.queue = []
    buttons.held, buttons.repeat_at, buttons.busy = -1, 0, False
    handler = buttons.sense
    for pin in buttons.pins:
        pin.irq(handler)
    return buttons


def _pwm(pin: "int | None") -> "Any":
    if pin is None:
        return None
    pwm = PWM(Pin(pin))
    pwm.freq(1000)
    pwm.duty_u16(0)
    return pwm
