"""The LCD boards, and the checks on a user's own wiring. Plain data: this also loads on a PC."""

if False:
    from typing import Any

NAMES = ("waveshare-1.3", "waveshare-1.14", "pimoroni-display", "pimoroni-display-2")

_PINS = "sck mosi dc cs reset backlight buzzer".split()
_JOBS = "left right up down choose back hint draw stick".split()


def profile(board: "Any") -> "dict[str, Any]":
    """Every setting for a board's name, or for a dict of wiring. Raises ValueError if it is wrong.

    A dict with "like": NAME changes only some settings of that board.
    """
    if not isinstance(board, dict):
        board = {"like": board}
    given = _built_in(board["like"]) if "like" in board else {}
    given.update(board)
    given.pop("like", None)

    driver = given.get("driver", "st7789")
    if driver not in ("st7789", "ili9341"):
        raise ValueError(f'"driver" must be "st7789" or "ili9341", not {driver!r}')
    st7789 = driver == "st7789"
    full: dict[str, Any] = {name: None for name in _PINS + "width height spi buttons".split()}
    full.update(driver=driver, offset=(0, 0), invert=st7789, madctl=0x70 if st7789 else 0x28)
    full["baudrate"] = 62_500_000 if st7789 else 10_000_000
    for name in given:
        if name not in full:
            raise ValueError(f"There is no setting {name!r}. Use: " + ", ".join(sorted(full)))
    full.update(given)
    _check_screen(full)
    _check_pins(full)
    return full


def _built_in(name: "Any") -> "dict[str, Any]":
    if name not in NAMES:
        raise ValueError(f"There is no board {name!r}. Choose " + ", ".join(NAMES))
    index = NAMES.index(name)
    board: dict[str, Any] = dict(zip(_PINS, (10, 11, 8, 9, 12, 13)))
    stick = [("Up", 2, "up"), ("Down", 18, "down"), ("Left", 16, "left"), ("Right", 20, "right")]
    buttons = [("A", 15, "choose"), ("B", 17, "back")]
    if index == 0:
        buttons += [("X", 19, "hint"), ("Y", 21, "draw")] + stick + [("Press", 3, "choose")]
    elif index == 1:  # its first version has no joystick, but plain buttons on pins 2 and 3
        buttons += stick + [("Press", 3, "stick")]
    else:
        board = dict(zip(_PINS, (18, 19, 16, 17, None, 20)))
        buttons = [("A", 12, "down"), ("B", 13, "left"), ("X", 14, "choose"), ("Y", 15, "right")]
    board.update(spi=int(index < 2), width=320 if index == 3 else 240, height=240, buttons=buttons)
    if index in (1, 2):
        board.update(height=135, offset=(40, 53))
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


def _check_pins(board: "dict[str, Any]") -> None:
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
