"""Buttons: debounced, repeating when held, and queued by interrupt so that a repaint loses none."""

from machine import Pin

from .clock import now, since

_BOUNCE_MS = 20
_HOLD_MS = 400
_REPEAT_MS = 110
_LONGEST_QUEUE = 16

ARROWS = ("left", "up", "right", "down")


class Button:
    """A switch between a pin and ground. Its job is what it does: "left", "choose" and so on."""

    def __init__(self, label: str, number: int, job: str) -> None:
        self.label, self.number, self.job = label, number, job
        self.pin = Pin(number, Pin.IN, Pin.PULL_UP)
        self.down = False
        self.changed_at = now()

    def pressed(self) -> bool:
        return not self.pin()

    def bouncing(self) -> bool:
        return since(self.changed_at) < _BOUNCE_MS


class Buttons:
    def __init__(self, wiring: "list[tuple[str, int, str]]") -> None:
        self.all = [Button(*button) for button in wiring]
        self.queue: list[tuple[str, int]] = []  # the presses that are yet to be read
        self.stalled = False  # by a chore: see `_interrupt`
        self._hold_for_back = not self.label("back")
        self._held: Button | None = None
        self._repeat_after = 0
        self._looking = False
        for button in self.all:
            button.pin.irq(self._interrupt)

    def label(self, job: str) -> str:
        """What is printed on the button for a job, if there is one."""
        for button in self.all:
            if button.job == job:
                return button.label
        return ""

    def settled(self) -> bool:
        return not any(button.bouncing() for button in self.all)

    def read(self, stick_job: str = "right") -> "tuple[str, int]":
        """The job of the next press, and when that press began. With no press, the job is empty.

        `stick_job` is what the button "stick" does on this board: see menus/settings.py.
        """
        self._looking = True
        for button in self.all:  # one may have changed while it was taken to be bouncing
            if button.pressed() != button.down and not button.bouncing():
                self._change(button)
        self._looking = False
        self._repeat(stick_job)
        job, began = self.queue.pop(0) if self.queue else ("", 0)
        return stick_job if job == "stick" else job, began

    def stop(self) -> None:
        for button in self.all:
            button.pin.irq(None)

    def _interrupt(self, pin: Pin) -> None:
        """A change of level counts at once, and the bounces after it do not."""
        for button in self.all:
            if button.pin is pin and not (self._looking or button.bouncing()):
                # Interrupts wait while the flash is erased or garbage is collected. A late one may
                # find the press over, or the contact bouncing: `read` will see which it was.
                late = self.stalled and not button.down
                if late or button.pressed() != button.down:
                    self._change(button)

    def _change(self, button: Button) -> None:
        before = button.changed_at
        button.down, button.changed_at = not button.down, now()
        if button.down:
            self._held, self._repeat_after = button, _HOLD_MS
        if button.job != "choose" or not self._hold_for_back:
            if button.down:
                self._add(button.job, button.changed_at)
        elif not button.down and button is self._held:  # let go too soon to mean "back"
            self._add("choose", before)

    def _add(self, job: str, began: int) -> None:
        if len(self.queue) < _LONGEST_QUEUE:
            self.queue.append((job, began))

    def _repeat(self, stick_job: str) -> None:
        held = self._held
        if self.queue or not held or not held.down or since(held.changed_at) < self._repeat_after:
            return
        self._repeat_after = since(held.changed_at) + _REPEAT_MS
        if (stick_job if held.job == "stick" else held.job) in ARROWS:
            self._add(held.job, held.changed_at)
        elif held.job == "choose" and self._hold_for_back:
            self._held = None
            self._add("back", held.changed_at)
