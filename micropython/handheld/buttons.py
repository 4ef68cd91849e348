"""Buttons: debounced, repeating when held, and queued by interrupt so that a redraw loses none."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin
from micropython import const

if False:
    from typing import Any

_BOUNCE_MS = const(15)
_HOLD_MS = const(400)
_REPEAT_MS = const(110)

ARROWS = ("left", "right", "up", "down")


class Buttons:
    def __init__(self, wiring: "Any") -> None:
        self.wiring = wiring  # (label, pin, job)
        self.pins = [Pin(button[1], Pin.IN, Pin.PULL_UP) for button in wiring]
        self.down = bytearray(len(wiring))
        self.edges = [ticks_add(ticks_ms(), -_BOUNCE_MS)] * len(wiring)
        self.queue: list[int] = []
        self.held = -1  # the button that may repeat, at the time `due`
        self.due = 0
        self.has_back = "back" in [button[2] for button in wiring]
        self.stick = "right"
        handler = self.edge
        for pin in self.pins:
            pin.irq(handler)

    def edge(self, pin: Pin) -> None:
        """The first edge after a quiet spell counts at once, and its bounces do not."""
        index = self.pins.index(pin)
        if self.quiet(index):
            self.toggle(index)
        self.edges[index] = ticks_ms()

    def quiet(self, index: int) -> bool:
        return not 0 <= ticks_diff(ticks_ms(), self.edges[index]) < _BOUNCE_MS

    def toggle(self, index: int) -> None:
        self.down[index] ^= 1
        # Where holding it means "back", a press of "choose" is not known until it ends.
        waits = not self.has_back and self.wiring[index][2] == "choose"
        if self.down[index]:
            self.held, self.due = index, ticks_add(ticks_ms(), _HOLD_MS)
        counts = not self.down[index] and self.held == index if waits else self.down[index]
        if counts and len(self.queue) < 16:
            self.queue.append(index)

    def read(self) -> "str | None":
        """The job of the next press."""
        for index, pin in enumerate(self.pins):  # mend what a very short pulse left wrong
            if pin() == self.down[index] and self.quiet(index):
                self.edge(pin)
        index, repeat = self.held, not self.queue
        if not repeat:
            index = self.queue.pop(0)
        elif index < 0 or not self.down[index] or ticks_diff(ticks_ms(), self.due) < 0:
            return None
        job: str = self.wiring[index][2]
        if job == "stick":
            job = self.stick
        elif job in ("left", "down"):  # so there is a joystick, and "stick" is its middle
            self.stick = "choose"
        if repeat:
            self.due = ticks_add(ticks_ms(), _REPEAT_MS)
            if job not in ARROWS:
                self.held = -1
                return "back" if job == "choose" and not self.has_back else None
        return job
