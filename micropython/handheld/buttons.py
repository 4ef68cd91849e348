"""Buttons: debounced, repeating when held, and queued by interrupt so that a redraw loses none."""

from time import ticks_diff, ticks_ms  # type: ignore[attr-defined]

if False:
    from machine import Pin

_BOUNCE_MS = 20
_HOLD_MS = 400
_REPEAT_MS = 110

ARROWS = ("left", "up", "right", "down")


class Buttons:
    """boot.py sets it up, since a method would stay in the heap."""

    labels: str  # joined by "\0": a list takes more heap
    numbers: bytes
    pins: "list[Pin]"
    jobs: "list[str]"
    down: bytearray
    changed: "list[int]"  # when each last did
    queue: "list[int]"
    held: int  # the button that will repeat, once it has been down for `repeat_at` ms
    repeat_at: int
    busy: bool

    def sense(self, pin: "Pin") -> None:
        """A change of level counts at once, and the bounces after it do not."""
        if self.busy:  # an interrupt within `read`, which will look again
            return
        self.busy = True
        index, now, pressed = self.pins.index(pin), ticks_ms(), 1 - pin()
        bouncing = 0 <= ticks_diff(now, self.changed[index]) < _BOUNCE_MS
        if pressed != self.down[index] and not bouncing:
            self.down[index], self.changed[index] = pressed, now
            if pressed:
                self.held, self.repeat_at = index, _HOLD_MS
            # Where holding "choose" means "back", its press is not known until it ends.
            late = self.jobs[index] == "choose" and "back" not in self.jobs
            if pressed != late and self.held == index and len(self.queue) < 16:
                self.queue.append(index)
        self.busy = False

    def read(self) -> "str | None":
        """The job of the next press."""
        index, jobs = self.held, self.jobs
        if self.queue:
            job = jobs[self.queue.pop(0)]
            if job in ("left", "down") and "stick" in jobs:  # so "stick" is a joystick's middle
                jobs[jobs.index("stick")] = "choose"
            return "right" if job == "stick" else job
        for at in range(len(jobs)):  # not zip, which would make garbage all day
            if self.pins[at]() == self.down[at]:  # it changed while it was taken to be bouncing
                self.sense(self.pins[at])
        if index >= 0 and self.down[index]:
            elapsed = ticks_diff(ticks_ms(), self.changed[index])
            if elapsed >= self.repeat_at:
                self.repeat_at = elapsed + _REPEAT_MS
                if jobs[index] in ARROWS or jobs[index] == "stick":
                    self.queue.append(index)
                elif jobs[index] == "choose" and "back" not in jobs:
                    self.held = -1
                    return "back"
        return None
