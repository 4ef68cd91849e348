"""A stand-in for a Pico's `machine` and `time` modules. It runs on CPython and on MicroPython.

Time passes only in sleeps and on the SPI bus, so the same presses always give the same run.
"""

if False:
    from typing import Any

# What `wire.signal(kind, pin, value, data)` is told of.
LEVEL, SPI_RATE, SPI_MODE, SPI_DATA, PWM_RATE, PWM_DUTY = range(6)

_TICKS = 0x3FFFFFFF
_WRAP_MS = 5000  # a real clock wraps after 12 days; this one soon, to show any fault early

wire: "Any" = None  # the outside world: it has `signal`, and `tick`, which may call `drive`
ms = us = 0  # since power-on
_spi_clock = 48_000_000
_pins: "dict[int, Any]" = {}


def sleep_ms(count: int) -> None:
    global ms
    ms += count
    wire.tick()


def ticks_ms() -> int:
    return ticks_add(ms, -_WRAP_MS)


def ticks_add(ticks: int, delta: int) -> int:
    return ticks - _TICKS - 1 + delta & _TICKS if delta > 0 else ticks + delta & _TICKS


def ticks_diff(later: int, earlier: int) -> int:
    gap = later - earlier & _TICKS
    return gap - _TICKS - 1 if gap > _TICKS // 2 else gap


def freq(cpu: int = 0, peripherals: int = 48_000_000) -> int:
    global _spi_clock
    if cpu:
        _spi_clock = peripherals
    return 125_000_000


def drive(number: int, pressed: bool) -> None:
    """Press or release the button between a pin and ground."""
    pin = _pin(number)
    before = pin()
    pin.grounded = pressed
    if pin() != before and pin.handler:
        pin.handler(pin)


class _Pin:
    def __init__(self, number: int) -> None:
        self.number = number
        self.output = self.pulled_up = self.grounded = False
        self.handler: Any = None

    def __call__(self, level: "int | None" = None) -> int:
        if level is not None and self.output:
            wire.signal(LEVEL, self.number, level, b"")
        return 1 if self.pulled_up and not self.grounded else 0

    def irq(self, handler: "Any") -> None:
        self.handler = handler


def _pin(number: int) -> "Any":
    if not 0 <= number < 30:
        raise ValueError("invalid pin")
    if number not in _pins:
        _pins[number] = _Pin(number)
    return _pins[number]


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __new__(cls, number: int, mode: int = -1, pull: int = 0, value: int = 0) -> "Any":
        pin = _pin(number)
        if mode >= 0:
            pin.output, pin.pulled_up = mode == Pin.OUT, pull == Pin.PULL_UP
            pin(value)
        return pin


class SPI:
    def __init__(
        self, bus: int, baudrate: int, polarity: int, phase: int, sck: _Pin, mosi: _Pin, miso: None
    ) -> None:
        for pin, place in ((sck, 2), (mosi, 3)):
            if pin.number % 4 != place or pin.number // 8 % 2 != bus:
                raise ValueError("bad SPI pin")
        _pin(8 if bus else 16).output = False  # as before 1.25, it takes its default MISO pin
        self.hz = _spi_clock // (-(-_spi_clock // (2 * baudrate)) * 2)  # by an even divider
        self.mosi = mosi.number
        wire.signal(SPI_RATE, sck.number, self.hz, b"")
        wire.signal(SPI_MODE, sck.number, 2 * polarity + phase, b"")

    def write(self, data: "Any") -> None:
        global us
        wire.signal(SPI_DATA, self.mosi, len(data), data)
        us += len(data) * 800 // (self.hz // 10_000)
        if us >= 1000:
            whole = us // 1000
            us %= 1000
            sleep_ms(whole)


class PWM:
    def __init__(self, pin: _Pin) -> None:
        self.pin = pin
        self.number = pin.number
        pin.output = True

    def freq(self, hz: int) -> None:
        if hz < 8:
            raise ValueError("freq too small")
        wire.signal(PWM_RATE, self.number, hz, b"")

    def duty_u16(self, duty: int) -> None:
        if self.pin.output:
            wire.signal(PWM_DUTY, self.number, duty, b"")
