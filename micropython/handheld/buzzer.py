"""Tones, one after another, on a buzzer that may not be there."""

from time import ticks_add, ticks_diff, ticks_ms

if False:
    from typing import Any


class Buzzer:
    def __init__(self, pwm: "Any") -> None:
        self.pwm = pwm
        self.queue: list[tuple[float, int]] = []
        self.due: int | None = None
        self.unheard = False  # a tone is due now, but there is no buzzer or it is muted

    def step(self, sound: bool) -> None:
        if self.due is not None and ticks_diff(ticks_ms(), self.due) < 0:
            return
        if self.due is None and not self.queue:
            return
        hz, ms = self.queue.pop(0) if self.queue else (0, 0)
        self.due = ticks_add(ticks_ms(), ms) if ms else None
        self.unheard = bool(hz and not (sound and self.pwm))
        if self.pwm:
            if hz:
                self.pwm.freq(int(hz))
            self.pwm.duty_u16(32768 if hz and sound else 0)
