"""The main loop: buttons in, one page at a time on the screen, and the backlight."""

import gc
import sys
from time import sleep_ms, ticks_diff, ticks_ms

from micropython import const

from . import load

if False:
    from typing import Any

    from .buttons import Buttons
    from .buzzer import Buzzer
    from .screen import Screen

_DIM_MS = const(30_000)
_DARK_MS = const(300_000)


class App:
    """A page has `key(job)` and `step()`, and paints itself."""

    screen: "Screen"
    buttons: "Buttons"
    buzzer: "Buzzer"
    backlight: "Any"

    def __init__(self) -> None:
        self.page: Any = None
        self.session: Any = None  # the game in play
        self.light = 0
        self.touched = ticks_ms()
        boot = load("boot")
        boot.start(self, boot.wiring())
        self.settings: dict[str, Any] = load("storage").read_settings()
        self.open("saves", "at_power_on")

    def open(self, module: str, name: str, *args: "Any") -> None:
        """Make `module.name(app, *args)` the page, once the present one is out of the heap."""
        self.next: Any = module, name, args

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:  # Ctrl-C: leave the REPL a quiet board, and lose no move
            for pin in self.buttons.pins:
                pin.irq(None)
            if self.buzzer.pwm:
                self.buzzer.pwm.duty_u16(0)
            if self.session:
                self.session.save()

    def step(self) -> None:
        """Do whatever is due, or else sleep a moment."""
        try:
            if self.next:
                (module, name, args), self.next, self.page = self.next, None, None
                gc.collect()
                self.page = getattr(load(module), name)(self, *args)
                return
            job = self.buttons.read()
            if job:
                self.touched = ticks_ms()
                if self.light or not self.backlight:  # a press in the dark only wakes the screen
                    self.page.key(job)
            self.buzzer.step(self.settings["sound"])
            if not self.next:
                self.page.step()
            self.dim()
            if not (job or self.next):
                sleep_ms(3)
        except Exception as error:
            sys.print_exception(error)  # type: ignore[attr-defined]
            self.open("notices", "crash", type(error).__name__, str(error)[:120])
            sleep_ms(3)

    def dim(self) -> None:
        idle = ticks_diff(ticks_ms(), self.touched)
        light = 65535 if 0 <= idle < _DIM_MS else 9000 if 0 <= idle < _DARK_MS else 0
        if light != self.light and self.backlight:
            self.backlight.duty_u16(light)
        self.light = light
