"""The backlight and the buzzer. A board may lack either."""

from machine import PWM, Pin

from .clock import Alarm, now, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_FULL, _DIM = 65535, 9000
_DIM_AFTER_MS, _DARK_AFTER_MS = 30_000, 300_000


def _pwm(pin: "int | None") -> "PWM | None":
    if pin is None:
        return None
    pwm = PWM(Pin(pin))
    pwm.freq(1000)
    pwm.duty_u16(0)
    return pwm


class Backlight:
    """It dims, and then goes out, when nothing is happening."""

    def __init__(self, pin: "int | None") -> None:
        self._pwm = _pwm(pin)
        self._level = 0
        self._woken_at = now()

    @property
    def dark(self) -> bool:
        return bool(self._pwm) and not self._level

    def wake(self) -> None:
        self._woken_at = now()
        self._set(_FULL)

    def tick(self) -> None:
        idle = since(self._woken_at)
        if idle >= _DIM_AFTER_MS and self._level:
            self._set(_DIM if idle < _DARK_AFTER_MS else 0)

    def _set(self, level: int) -> None:
        if self._pwm and level != self._level:
            self._pwm.duty_u16(level)
        self._level = level


class Speaker:
    """It plays a tune while the program carries on. A note is (Hz, ms), and 0 Hz is a rest."""

    def __init__(self, pin: "int | None") -> None:
        self._pwm = _pwm(pin)
        self.tune: list[tuple[float, int]] = []
        self._notes: list[tuple[float, int]] = []
        self._next_note = Alarm()
        self.aloud = False
        self.cue = False  # a note is playing that cannot be heard, so the screen should show it

    def play(self, tune: "Iterable[tuple[float, int]]", aloud: bool) -> None:
        self.tune, self.aloud = list(tune), aloud
        self._notes = self.tune[:]  # those still to come
        self._next_note.set(0)

    @property
    def silent(self) -> bool:
        return not self._next_note.is_set

    def stop(self) -> None:
        self.play((), False)
        self.tick()

    def tick(self) -> None:
        if not self._next_note.rings():
            return
        hz, ms = self._notes.pop(0) if self._notes else (0, None)
        self._next_note.set(ms)
        heard = bool(hz and self._pwm and self.aloud)
        self.cue = bool(hz) and not heard
        if self._pwm:
            if heard:
                self._pwm.freq(int(hz))
            self._pwm.duty_u16(_FULL // 2 if heard else 0)
