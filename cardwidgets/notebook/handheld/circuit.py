"""What is wired to the Pico's pins: the LCD, its backlight and a buzzer."""

import runpy
from typing import Any

from PIL import Image

from cardwidgets.bundled import bundled_folder
from cardwidgets.notebook.handheld import machine
from cardwidgets.notebook.handheld.lcd import GLASS, Lcd, LcdError, glass_for

PROGRAM = bundled_folder("micropython")


class Circuit:
    """`board` is a profile's name or a dict of wiring."""

    def __init__(self, board: str | dict[str, Any]) -> None:
        boards = runpy.run_path(str(PROGRAM / "handheld" / "boards.py"))
        checks = runpy.run_path(str(PROGRAM / "handheld" / "board_checks.py"))
        own = board if isinstance(board, dict) else {"like": board}
        self.wiring: dict[str, Any] = checks["checked"](own, boards["settings"](own))
        glass = GLASS[board] if isinstance(board, str) else glass_for(self.wiring)
        self.lcd = Lcd(glass, has_cs=self.wiring["cs"] is not None)
        self.spi_bytes = 0
        self.tones: list[tuple[float, int]] = []  # (when, Hz); 0 Hz is silence
        self._pins: dict[tuple[int, int], int] = {}  # by kind of signal and pin

    @property
    def backlight(self) -> float:
        """From 0 to 1."""
        if self.wiring["backlight"] is None:
            return 1
        return self._read(machine.PWM_DUTY, "backlight") / 65535

    def is_high(self, pin: int) -> bool:
        return bool(self._pins.get((machine.LEVEL, pin)))

    def picture(self) -> Image.Image:
        return self.lcd.picture()

    def signal(self, now: float, kind: int, pin: int, value: int, data: bytes = b"") -> None:
        self._pins[kind, pin] = value
        if kind == machine.SPI_DATA:
            self._send(now, pin, data)
        elif kind == machine.LEVEL and pin == self.wiring["cs"]:
            self.lcd.select_line(value)
        elif kind == machine.LEVEL and pin == self.wiring["reset"]:
            self.lcd.reset_line(now, value)
        elif kind == machine.PWM_DUTY and pin == self.wiring["buzzer"]:
            self.tones.append((now, value and self._read(machine.PWM_RATE, "buzzer")))

    def _send(self, now: float, pin: int, data: bytes) -> None:
        if pin != self.wiring["mosi"]:
            raise LcdError("bytes were sent on another pin")
        hz, mode = self._read(machine.SPI_RATE, "sck"), self._read(machine.SPI_MODE, "sck")
        self.lcd.check_bus(hz, mode)
        self.lcd.receive(now, self._read(machine.LEVEL, "dc"), data)
        self.spi_bytes += len(data)

    def _read(self, kind: int, name: str) -> int:
        return self._pins.get((kind, self.wiring[name]), 0)
