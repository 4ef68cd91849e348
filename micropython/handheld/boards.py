"""The LCD boards. Plain data: this also loads on a PC."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = ("waveshare-1.3", "waveshare-1.14", "pimoroni-display", "pimoroni-display-2")

_LCD_PINS = ("sck", "mosi", "dc", "cs", "reset")

_CLIP_ON_HZ = 62_500_000
_ST7789_ON_WIRES_HZ = 16_000_000
_ILI9341_HZ = 10_000_000

# What each maker tells the ST7789 about its glass. A word is a command and its parameters, in hex:
# b2 porch, b7 gate, bb VCOM, c0 to d6 voltages and frame rate, e0 and e1 gamma.
_ANY_PANEL = "b20c0c003333 c02c c201 c420 c60f d0a4a1 "
_WAVESHARE_PANEL = _ANY_PANEL + (
    "b735 bb19 c312 e0d0040d11132b3f544c180d0b1f23 e1d0040c11132c3f44512f1f1f2023"
)
_PIMORONI_PANEL = _ANY_PANEL + (
    "b775 bb3d c300 d6a1 e07004080909052a3341071313292f e17003090a09062b3441071214282e"
)
_PIMORONI_2_PANEL = _ANY_PANEL + (
    "b735 bb1f c312 d6a1 e0d00811080c15393350361314292d e1d008100806063944510b16142f31"
)


def profile(board: "str | dict[str, Any]") -> "dict[str, Any]":
    """Every setting for a board's name, or for a dict of wiring. Raises ValueError if it is wrong.

    A dict with "like": NAME changes only some settings of that board.
    """
    if not isinstance(board, dict):
        return settings({"like": board})
    from .board_checks import checked

    return checked(board, settings(board))


def settings(own: "dict[str, Any]") -> "dict[str, Any]":
    """Those that `own` leaves out come from the board that it is like, or are the usual ones."""
    bought = _built_in(own["like"]) if "like" in own else {}
    if any(name in own and own[name] != bought.get(name) for name in _LCD_PINS + ("driver",)):
        for name in ("baudrate", "panel"):  # this is another LCD, on wires
            bought.pop(name, None)
    board = _usual(own.get("driver", "st7789"))
    board.update(bought)
    board.update(own)
    return board


def _usual(driver: str) -> "dict[str, Any]":
    st7789 = driver == "st7789"
    unknown = _LCD_PINS + ("backlight", "buzzer", "width", "height", "spi", "buttons")
    board: dict[str, Any] = {name: None for name in unknown}
    board.update(driver=driver, offset=(0, 0), panel="", leds=())
    board.update(baudrate=_ST7789_ON_WIRES_HZ if st7789 else _ILI9341_HZ)
    board.update(invert=st7789, madctl=0x70 if st7789 else 0x28)
    return board


def _built_in(name: str) -> "dict[str, Any]":
    if name not in NAMES:
        raise ValueError(f"There is no board {name!r}. Choose " + ", ".join(NAMES))
    board: dict[str, Any] = {"driver": "st7789", "baudrate": _CLIP_ON_HZ, "width": 240}
    if name.startswith("waveshare"):
        board.update(spi=1, sck=10, mosi=11, dc=8, cs=9, reset=12, backlight=13)
        board.update(panel=_WAVESHARE_PANEL)
    else:
        board.update(spi=0, sck=18, mosi=19, dc=16, cs=17, reset=None, backlight=20)
        board.update(leds=(6, 7, 8))  # an RGB LED, which glows unless they are driven high

    two = [("A", 15, "choose"), ("B", 17, "back")]
    stick = [("Up", 2, "up"), ("Down", 18, "down"), ("Left", 16, "left"), ("Right", 20, "right")]
    corners = [("A", 12, "down"), ("B", 13, "left"), ("X", 14, "choose"), ("Y", 15, "right")]
    if name == "waveshare-1.3":
        four = two + [("X", 19, "hint"), ("Y", 21, "draw")]
        board.update(height=240, buttons=four + stick + [("Press", 3, "choose")])
    elif name == "waveshare-1.14":  # its first version has no stick, but buttons on pins 2 and 3
        board.update(height=135, offset=(40, 53), buttons=two + stick + [("Press", 3, "stick")])
    elif name == "pimoroni-display":
        board.update(height=135, offset=(40, 53), buttons=corners, panel=_PIMORONI_PANEL)
    else:
        board.update(width=320, height=240, buttons=corners, panel=_PIMORONI_2_PANEL)
    return board
