"""A board's settings. This also loads on a PC.

boards.json has the boards that are sold ready made, in the terms of wiring_example.py and two more.
"leds" are the pins of an RGB LED, which glows unless they are driven high. "panel" is what the
maker tells the ST7789 about its glass, as commands and their parameters in hex: b2 porch, b7 gate,
bb VCOM, c0 to d6 voltages and frame rate, e0 and e1 gamma.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Wiring = dict[str, Any]

_LCD_PINS = ("sck", "mosi", "dc", "cs", "reset")
_ST7789_ON_WIRES_HZ = 16_000_000
_ILI9341_HZ = 10_000_000


def profile(board: "str | Wiring") -> "Wiring":
    """Every setting for a board's name, or for a dict of wiring. Raises ValueError if it is wrong.

    A dict with "like": NAME changes only some settings of that board.
    """
    if not isinstance(board, dict):
        return settings({"like": board})
    from .board_checks import checked

    return checked(board, settings(board))


def settings(own: "Wiring") -> "Wiring":
    """Those that `own` leaves out come from the board that it is like, or are the usual ones."""
    bought = _built_in(own["like"]) if "like" in own else {}
    if any(name in own and own[name] != bought.get(name) for name in _LCD_PINS + ("driver",)):
        for name in ("baudrate", "panel"):  # this is another LCD, on wires
            bought.pop(name, None)
    board = _usual(own.get("driver", "st7789"))
    board.update(bought)
    board.update(own)
    return board


def _usual(driver: str) -> "Wiring":
    st7789 = driver == "st7789"
    unknown = _LCD_PINS + ("backlight", "buzzer", "width", "height", "spi", "buttons")
    board: Wiring = {name: None for name in unknown}
    board.update(driver=driver, offset=(0, 0), panel=(), leds=())
    board.update(baudrate=_ST7789_ON_WIRES_HZ if st7789 else _ILI9341_HZ)
    board.update(invert=st7789, madctl=0x70 if st7789 else 0x28)
    return board


def ready_made() -> "dict[str, Wiring]":
    with open(__file__[: __file__.rfind(".")] + ".json", "rb") as file:
        boards: dict[str, Wiring] = json.load(file)
    return boards


def _built_in(name: object) -> "Wiring":
    boards = ready_made()
    if not isinstance(name, str) or name not in boards:
        raise ValueError(f"There is no board {name!r}. Choose " + ", ".join(boards))
    return boards[name]
