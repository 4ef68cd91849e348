"""The LCD boards, and the checks on a user's own wiring. Plain data: this also loads on a PC."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = ("waveshare-1.3", "waveshare-1.14", "pimoroni-display", "pimoroni-display-2")

_LCD_PINS = ("sck", "mosi", "dc", "cs", "reset")
_PINS = _LCD_PINS + ("backlight", "buzzer")
_JOBS = ("left", "right", "up", "down", "choose", "back", "hint", "draw", "stick")

_CLIP_ON_HZ = 62_500_000
_JUMPER_WIRE_HZ = {"st7789": 16_000_000, "ili9341": 10_000_000}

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
    own = dict(board) if isinstance(board, dict) else {"like": board}
    bought = _built_in(own.pop("like")) if "like" in own else {}
    full = _defaults(own.get("driver", "st7789"))
    for name in own:
        if name not in full:
            raise ValueError(f"There is no setting {name!r}. Use: " + ", ".join(sorted(full)))
    if any(name in own and own[name] != bought.get(name) for name in _LCD_PINS + ("driver",)):
        for name in ("baudrate", "panel"):  # this is another LCD, on wires
            bought.pop(name, None)
    full["panel"], full["leds"] = "", ()
    full.update(bought)
    full.update(own)
    _check_screen(full)
    used = _check_pins(full)
    full["leds"] = [pin for pin in full["leds"] if pin not in used]
    return full


def _defaults(driver: str) -> "dict[str, Any]":
    if driver not in ("st7789", "ili9341"):
        raise ValueError(f'"driver" must be "st7789" or "ili9341", not {driver!r}')
    st7789 = driver == "st7789"
    board: dict[str, Any] = {name: None for name in _PINS + ("width", "height", "spi", "buttons")}
    board.update(driver=driver, baudrate=_JUMPER_WIRE_HZ[driver], offset=(0, 0))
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


def _check_number(name: str, value: "Any", low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f'"{name}" must be a whole number from {low} to {high}, not {value!r}')


def _is_group(value: "Any", size: int) -> bool:
    return type(value) in (tuple, list) and len(value) == size


def _check_screen(board: "dict[str, Any]") -> None:
    _check_number("madctl", board["madctl"], 0, 255)
    _check_number("baudrate", board["baudrate"], 100_000, 62_500_000)
    if type(board["invert"]) is not bool:
        raise ValueError('"invert" must be True or False')
    if not _is_group(board["offset"], 2):
        raise ValueError('"offset" must be two numbers, such as (40, 53)')
    # The controller has 240 x 320 pixels of memory, and bit 0x20 of madctl swaps the two.
    across, down = (320, 240) if board["madctl"] & 0x20 else (240, 320)
    _check_number("width", board["width"], 240, across)
    _check_number("height", board["height"], 135, down)
    _check_number("offset", board["offset"][0], 0, across - board["width"])
    _check_number("offset", board["offset"][1], 0, down - board["height"])


def _check_pins(board: "dict[str, Any]") -> "list[int]":
    """Returns the pins in use."""
    buttons = board["buttons"]
    if type(buttons) not in (tuple, list) or not all([_is_group(one, 3) for one in buttons]):
        raise ValueError('"buttons" must be a list of (label, pin, job), like ("A", 15, "choose")')
    pins = [(name, board[name]) for name in _PINS if name in _PINS[:3] or board[name] is not None]
    jobs = []
    for label, pin, job in buttons:
        if type(label) is not str or job not in _JOBS:
            raise ValueError(f"Button {label!r} needs a label, and a job from " + ", ".join(_JOBS))
        pins.append(("button " + label, pin))
        jobs.append(job)
    if "choose" not in jobs or not ("left" in jobs or "right" in jobs):
        raise ValueError('"buttons" needs at least the jobs "choose" and "right"')
    for index, (name, pin) in enumerate(pins):
        _check_number(name, pin, 0, 29)
        for other, taken in pins[:index]:
            if taken == pin:
                raise ValueError(f'"{other}" and "{name}" are both on pin {pin}')
    _check_number("spi", board["spi"], 0, 1)
    for name, place in (("sck", 2), ("mosi", 3)):
        allowed = [pin for pin in range(place, 29, 4) if pin // 8 % 2 == board["spi"]]
        if board[name] not in allowed:
            raise ValueError(f'On SPI {board["spi"]}, "{name}" must be one of the pins {allowed}')
    light, buzzer = board["backlight"], board["buzzer"]
    if None not in (light, buzzer) and light // 2 % 8 == buzzer // 2 % 8:
        raise ValueError(
            '"buzzer" and "backlight" share a PWM slice. Move the buzzer to another pin'
        )
    return [pin for _, pin in pins]
