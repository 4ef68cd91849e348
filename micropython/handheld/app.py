"""The main loop: buttons in, one page at a time on the screen, and the backlight."""

import gc
import sys
from time import sleep_ms, ticks_diff, ticks_ms  # type: ignore[attr-defined]

from . import forget, load
from .screen import GOLD

if False:
    from typing import Any

    from .buttons import Buttons
    from .screen import Screen

_DIM_MS = 30_000
_DARK_MS = 300_000

_SMALL_HEAP = gc.mem_free() < 150_000  # type: ignore[attr-defined]
# In a small heap, garbage between lasting objects would leave the free space in fragments.
if _SMALL_HEAP:
    gc.threshold(512)  # type: ignore[attr-defined]
# For the same reason, what lasts is loaded first.
load("buttons")
load("session")
forget("handheld.")
load("old_table.table", "cardwidgets.")
load("engine.cards", "cardwidgets.")


class App:
    """A page paints itself, and has `key(job)` and `step()`, which is True if it made room."""

    screen: "Screen"
    buttons: "Buttons"
    buzzer: "Any"  # a PWM, or None
    backlight: "Any"
    settings: "dict[str, Any]"
    page: "Any"
    session: "Any"  # the game in play
    light: int
    idle: int  # ms since the last press
    touched: int

    def __init__(self) -> None:
        load("boot").power_on(self)

    def open(self, *page: "Any") -> None:
        """Given (module, name, *args), make `module.name(app, *args)` the page.

        That waits for the next step, when the present page is out of the heap.
        """
        self.next: Any = page

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:  # Ctrl-C: leave the REPL a quiet board, and lose no move
            for pin in self.buttons.pins:
                pin.irq(None)
            self.clear_away()
            if self.session:
                self.session.save()

    def clear_away(self) -> None:
        self.page, self.screen.shown = None, {}
        self.beep(0)
        if self.session:
            self.session.painter = None
        forget("handheld.", True, ("handheld.lists", "handheld.page"))  # most pages want those

    def step(self) -> None:
        """Do whatever is due, or else sleep a moment."""
        job = None
        try:
            if self.next:
                page, self.next = self.next, None
                self.screen.fill(0, 0, self.screen.width, 2, GOLD)  # until the page has loaded
                self.clear_away()
                if _SMALL_HEAP:
                    gc.collect()
                self.page = getattr(load(page[0]), page[1])(self, *page[2:])
                if self.page and self.page is not self.session:  # so it is painted already
                    gc.collect()
                return
            job = self.buttons.read()
            if job:
                self.touched = ticks_ms()
                if self.light or not self.backlight:  # a press in the dark only wakes the screen
                    self.page.key(job)
            self.dim()
            while not self.next and self.page.step():
                gc.collect()  # here, where few stale words on the C stack can pass for pointers
        except Exception as error:
            self.page = None
            sys.print_exception(error)  # type: ignore[attr-defined]
            self.open("notices", "crash", type(error).__name__ + ": " + str(error)[:120])
        if not job:
            sleep_ms(3)

    def dim(self) -> None:
        idle = self.idle = ticks_diff(ticks_ms(), self.touched)
        light = 65535 if 0 <= idle < _DIM_MS else 9000 if 0 <= idle < _DARK_MS else 0
        if light != self.light and self.backlight:
            self.backlight.duty_u16(light)
        self.light = light

    def beep(self, hz: float) -> None:
        """Sound a tone until the next call. 0 Hz is silence."""
        if self.buzzer:
            if hz:
                self.buzzer.freq(int(hz))
            self.buzzer.duty_u16(32768 if hz else 0)
