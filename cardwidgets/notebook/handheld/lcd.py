"""A model of an ST7789 or ILI9341 and its glass. It objects to whatever a datasheet forbids,
and to whatever is known to leave a real panel black.
"""

import struct
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

MY, MX, MV, BGR = 0x80, 0x40, 0x20, 0x08  # bits of MADCTL
NOP, SWRESET, SLPOUT, INVOFF, INVON, DISPON = 0x00, 0x01, 0x11, 0x20, 0x21, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A

# How many parameters each command takes.
_TUNING = {0xB2: 5, 0xB7: 1, 0xBB: 1, 0xE0: 14, 0xE1: 14}  # porch, gate, VCOM and gamma
_ST7789_ONLY = {**_TUNING, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1, 0xD0: 2, 0xD6: 1}
_PARAMETERS = {CASET: 4, RASET: 4, MADCTL: 1, COLMOD: 1, **_ST7789_ONLY}
_FASTEST_HZ = {"st7789": 62_500_000, "ili9341": 10_000_000}
_NOISE = 0x1234


class LcdError(BaseException):
    """The driver broke a rule. Not an Exception, so that the handheld cannot catch it."""


class Glass(NamedTuple):
    """Which of the controller's 320 rows of 240 pixels can be seen, and how they are mounted."""

    driver: str
    rows: range
    columns: range
    upright: int  # the MADCTL at which the picture is the right way up, in the right colours
    inverts: bool
    tuned: bool = True  # whether its maker gives settings for it


_SMALL = Glass("st7789", range(40, 280), range(52, 187), MV | MX, True)
GLASS = {
    "waveshare-1.3": Glass("st7789", range(240), range(240), MV | MX, True),
    "waveshare-1.14": _SMALL,
    "pimoroni-display": _SMALL,
    "pimoroni-display-2": Glass("st7789", range(320), range(240), MV | MX, True),
}


def glass_for(wiring: dict[str, Any]) -> Glass:
    """The glass that a user's own wiring describes."""
    (x, y), madctl = wiring["offset"], wiring["madctl"]
    places = _turned(np.arange(320 * 240).reshape(320, 240), madctl)
    seen = places[y : y + wiring["height"], x : x + wiring["width"]]
    rows, columns = (range(part.min(), part.max() + 1) for part in divmod(seen, 240))
    return Glass(wiring["driver"], rows, columns, madctl, wiring["invert"], tuned=False)


def _turned(memory: Any, madctl: int) -> Any:
    """The controller's memory as a driver addresses it: [y, x]."""
    memory = memory[:: -1 if madctl & MY else 1, :: -1 if madctl & MX else 1]
    return memory.T if madctl & MV else memory


class Lcd:
    """Times are in milliseconds since power-on."""

    def __init__(self, glass: Glass, has_cs: bool) -> None:
        self.glass = glass
        self._has_cs = has_cs
        self._cs: int | None = None  # until the pin is driven
        self._framed = False  # whether CS has been high since the last command
        self._clock_has_run = False
        self._memory = np.full((320, 240), _NOISE, ">u2")
        self._visible = np.zeros((320, 240), bool)
        self._on_glass = np.ix_(glass.rows, glass.columns)
        self._visible[self._on_glass] = True
        self._held_since: float | None = None
        self._forget(None)

    def select_line(self, level: int) -> None:
        self._cs = level
        self._framed |= bool(level)

    def reset_line(self, now: float, level: int) -> None:
        if not level:
            _require(self._cs or not self._has_cs, "CS must be high through a reset")
            self._check_clock()
            self._held_since = now
        elif self._held_since is not None:
            _require(now - self._held_since >= 0.01, "a reset pulse must last 10 us")
            self._held_since = None
            self._forget(now)

    def check_bus(self, hz: float, mode: int) -> None:
        _require(hz <= _FASTEST_HZ[self.glass.driver], f"{hz:,} Hz is too fast for this LCD")
        _require(
            mode in ((0, 3) if self._has_cs else (3,)), f"this LCD cannot read SPI mode {mode}"
        )

    def receive(self, now: float, is_data: int, data: bytes) -> None:
        _require(self._held_since is None, "bytes were sent while reset was held")
        _require(self._cs == 0 or not self._has_cs, "bytes were sent with the LCD not selected")
        if not is_data:
            for code in data:
                self._begin(now, code)
                self._clock_has_run, self._framed = True, False
        elif self._command == RAMWR:
            self._pending += data
            _require(
                len(self._pending) <= 2 * self._window().size, "too many pixels for the window"
            )
            if len(self._pending) == 2 * self._window().size:
                self._store()
        elif data:
            self._pending += data
            wanted = _PARAMETERS.get(self._command, 0)
            _require(len(self._pending) <= wanted, f"too many parameters for {self._command:#04x}")
            if len(self._pending) == wanted:
                self._registers[self._command] = bytes(self._pending)

    def picture(self) -> Image.Image:
        """What someone holding the board sees, with the backlight full on."""
        glass = self.glass
        pixels = _turned(self._memory[self._on_glass], glass.upright).astype(np.uint32)
        if self._inverted != glass.inverts:
            pixels ^= 0xFFFF
        planes = [
            (pixels >> shift & most) * 255 // most for shift, most in ((11, 31), (5, 63), (0, 31))
        ]
        if (self._madctl() ^ glass.upright) & BGR:
            planes.reverse()
        return Image.fromarray(np.dstack(planes).astype(np.uint8) * self._showing)

    def _forget(self, now: float | None) -> None:
        self._reset_at = now
        self._busy_until = 0 if now is None else now + 5
        self._registers = {MADCTL: b"\x00", COLMOD: b"\x66"}
        self._awake = self._showing = self._inverted = False
        self._command = 0
        self._pending = bytearray()

    def _check_clock(self) -> None:
        _require(self._has_cs or self._clock_has_run, "with no CS, a NOP must come before a reset")

    def _begin(self, now: float, code: int) -> None:
        _require(self._framed or not self._has_cs, "CS did not rise between two commands")
        _require(now >= self._busy_until, "a command came within 5 ms of a reset or of sleep-out")
        if self._command == RAMWR:
            _require(len(self._pending) == 2 * self._window().size, "too few pixels for the window")
        else:
            wanted = _PARAMETERS.get(self._command, 0)
            _require(len(self._pending) == wanted, f"too few parameters for {self._command:#04x}")
        self._command, self._pending = code, bytearray()
        if code == NOP:
            return
        if code == SWRESET:
            self._check_clock()
            self._forget(now)
        elif self._reset_at is None:
            raise LcdError(f"command {code:#04x} came before any reset")
        elif code == SLPOUT:
            _require(now - self._reset_at >= 120, "sleep-out came within 120 ms of the reset")
            self._awake, self._busy_until = True, now + 5
        elif code in (INVON, INVOFF):
            self._inverted = code == INVON
        elif code == DISPON:
            _require(self._awake, "the display was turned on before sleep-out")
            noise = self._memory[self._on_glass] == _NOISE
            _require(not noise.any(), "the display was turned on with part of the glass unpainted")
            tuned = _TUNING.keys() <= self._registers.keys()
            _require(tuned or not self.glass.tuned, "the maker's panel settings were not sent")
            self._showing = True
        elif code == RAMWR:
            self._open_window()
        else:
            _require(code in _PARAMETERS, f"command {code:#04x} is not modelled")
            is_its_own = self.glass.driver == "st7789" or code not in _ST7789_ONLY
            _require(is_its_own, f"command {code:#04x} means something else to an ILI9341")

    def _madctl(self) -> int:
        return self._registers[MADCTL][0]

    def _open_window(self) -> None:
        _require(
            self._registers[COLMOD][0] & 7 == 5, "pixels were sent before 16-bit colour was set"
        )
        _require(CASET in self._registers and RASET in self._registers, "no window was set")
        left, right, top, bottom = struct.unpack(
            ">4H", self._registers[CASET] + self._registers[RASET]
        )
        self._area = slice(top, bottom + 1), slice(left, right + 1)
        visible = _turned(self._visible, self._madctl())[self._area]
        fits = visible.size and visible.shape == (bottom + 1 - top, right + 1 - left)
        where = f"the window x {left}-{right}, y {top}-{bottom}"
        _require(fits, f"{where} is outside the memory: is the byte order right?")
        _require(visible.all(), f"{where} is off the glass: is the offset right?")

    def _window(self) -> Any:
        return _turned(self._memory, self._madctl())[self._area]

    def _store(self) -> None:
        window = self._window()
        window[:] = np.frombuffer(bytes(self._pending), ">u2").reshape(window.shape)


def _require(condition: object, objection: str) -> None:
    if not condition:
        raise LcdError(objection)
