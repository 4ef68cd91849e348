"""The checks on a user's own wiring. A board that is chosen by name never loads them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Wiring = dict[str, Any]

_PINS = ("sck", "mosi", "dc", "cs", "reset", "backlight", "buzzer")  # the first three are a must
_SCREEN = ("driver", "width", "height", "offset", "madctl", "invert", "spi", "baudrate")
_SETTINGS = _PINS + _SCREEN + ("buttons",)
_JOBS = ("left", "right", "up", "down", "choose", "back", "hint", "draw", "stick")


def checked(own: "Wiring", board: "Wiring") -> "Wiring":
    """`board` is what `boards.settings` made of `own`. Raises ValueError if it is wrong."""
    for name in own:
        if name != "like" and name not in _SETTINGS:
            raise ValueError(f"There is no setting {name!r}. Use: " + ", ".join(sorted(_SETTINGS)))
    if board["driver"] not in ("st7789", "ili9341"):
        raise ValueError(f'"driver" must be "st7789" or "ili9341", not {board["driver"]!r}')
    _check_screen(board)
    used = _check_pins(board)
    board["leds"] = [pin for pin in board["leds"] if pin not in used]  # the user's use comes first
    return board


def _check_number(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f'"{name}" must be a whole number from {low} to {high}, not {value!r}')


def _is_group(value: object, size: int) -> bool:
    return isinstance(value, (tuple, list)) and len(value) == size


def _check_screen(board: "Wiring") -> None:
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


def _check_pins(board: "Wiring") -> "list[int]":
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
