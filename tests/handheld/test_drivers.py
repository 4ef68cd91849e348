"""The LCD drivers and the board profiles, and that the LCD model would notice a fault in them."""

import runpy
import shutil

import numpy as np
import pytest
from support.handheld_user import BARE_ST7789, BOARDS, ILI9341, User

from cardwidgets.notebook.handheld.circuit import PROGRAM, Circuit
from cardwidgets.notebook.handheld.device import Device
from cardwidgets.notebook.handheld.lcd import LcdError

WAVESHARE, PIMORONI = (1, 10, 11, 9, 8, 12, 13), (0, 18, 19, 17, 16, None, 20)
STICK = {"Up": 2, "Down": 18, "Left": 16, "Right": 20, "Press": 3}
FOUR = {"A": 12, "B": 13, "X": 14, "Y": 15}


@pytest.mark.parametrize(
    ("board", "size", "pins", "buttons"),
    [
        ("waveshare-1.3", (240, 240), WAVESHARE, {"A": 15, "B": 17, "X": 19, "Y": 21, **STICK}),
        ("waveshare-1.14", (240, 135), WAVESHARE, {"A": 15, "B": 17, **STICK}),
        ("pimoroni-display", (240, 135), PIMORONI, FOUR),
        ("pimoroni-display-2", (320, 240), PIMORONI, FOUR),
    ],
)
def test_a_profile_has_its_makers_pins(board, size, pins, buttons):
    circuit = Circuit(board)
    assert tuple(map(circuit.wiring.get, "spi sck mosi cs dc reset backlight".split())) == pins
    assert {label: pin for label, pin, _ in circuit.wiring["buttons"]} == buttons
    assert circuit.picture().size == size


def assert_self_test_is_right(picture):
    pixels = np.asarray(picture)
    across = (picture.width - 8) // 4
    bars = [tuple(pixels[22, 6 + index * across]) for index in range(4)]
    assert bars == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
    for edge, inside in ((0, 1), (-1, -2)):
        assert (pixels[edge] == 255).all() and (pixels[:, edge] == 255).all()
        assert not pixels[inside, 1:-1].any() and not pixels[1:-1, inside].any()


def self_test(board, program=PROGRAM):
    device = Device(board, program=program)
    device.console.open(device.load("handheld.menus.selftest").SelfTest(device.console))
    device.run(600)
    return device.circuit.picture()


@pytest.mark.parametrize("board", BOARDS)
def test_the_self_test_shows_true_colours_and_the_very_edge(board):
    assert_self_test_is_right(self_test(BOARDS[board]))


def test_the_self_test_names_each_button_as_it_is_pressed():
    user = User()
    user.choose("Settings", "Self-test")
    for label, pin, _ in user.device.circuit.wiring["buttons"]:
        user.set_button(pin, True)
        user.wait(50)
        gold = user.device.load("handheld.colours").GOLD
        looks = [shape[5] for shape in user.console.screen.shapes]
        assert [look[0] for look in looks if gold in look and look[0] != "♪"] == [
            f"{label} ({pin})"
        ]
        user.set_button(pin, False)
        user.wait(50)


def test_a_button_held_at_power_on_opens_the_self_test():
    device = Device("pimoroni-display", held=14)
    device.run(600)
    assert_self_test_is_right(device.circuit.picture())


def broken(tmp_path, name, old, new):
    shutil.copytree(PROGRAM / "handheld", tmp_path / "handheld")
    path = tmp_path / "handheld" / name
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("name", "old", "new", "objection"),
    [
        ("lcd.py", "sleep_ms(1) ", "pass ", "pulse must last"),
        ("lcd.py", "reset(1)", "pass", "reset was held"),
        ("lcd.py", "Pin.OUT, value=0", "Pin.OUT, value=1", "before any reset"),
        ("lcd.py", "sleep_ms(121)", "sleep_ms(100)", "within 120 ms"),
        ("lcd.py", "sleep_ms(6)", "sleep_ms(2)", "within 5 ms"),
        ("lcd.py", "self._command(SLPOUT)", "pass", "before sleep-out"),
        ("lcd.py", r'b"\x55"', r'b"\x66"', "16-bit colour"),
        ("lcd.py", "self._cs(0)", "pass", "not selected"),
        ("lcd.py", "self._cs(1)", "pass", "CS did not rise"),
        ("lcd.py", "Pin.OUT, value=1", "Pin.OUT, value=0", "high through a reset"),
        ("lcd.py", 'board["panel"]', "()", "panel settings"),
        ("boards.json", "b20c0c003333", "b20c0c0033", "too few parameters"),
        ("lcd.py", "phase=mode", "phase=1", "SPI mode 1"),
        ("boards.json", "[40, 53]", "[40, 52]", "offset"),
        ("boards.py", "0x70 if", "0xA0 if", "offset"),
        ("lcd.py", '">HH"', '"<HH"', "byte order"),
        ("lcd.py", "x + width - 1", "x + width - 2", "too many pixels"),
    ],
)
def test_the_model_objects_to_a_faulty_driver(tmp_path, name, old, new, objection):
    with pytest.raises(LcdError, match=objection):
        self_test("waveshare-1.14", broken(tmp_path, name, old, new))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("colours.py", "(pixel & 0xFF) << 8 | pixel >> 8", "pixel"),
        ("boards.py", "invert=st7789", "invert=False"),
        ("boards.py", "0x70 if", "0x78 if"),
        ("boards.py", "0x70 if", "0x30 if"),
    ],
)
def test_the_model_shows_wrong_colours_and_mirroring(tmp_path, name, old, new):
    picture = self_test("waveshare-1.3", broken(tmp_path, name, old, new))
    with pytest.raises(AssertionError):
        assert_self_test_is_right(picture)


@pytest.mark.parametrize("reset", [12, None])
def test_the_model_wants_a_nop_first_if_there_is_no_cs(tmp_path, reset):
    program = broken(tmp_path, "lcd.py", "self._command(NOP)", "pass")
    with pytest.raises(LcdError, match="a NOP must come"):
        self_test({**BARE_ST7789, "reset": reset}, program)


def test_the_model_objects_if_dc_is_set_up_before_spi(tmp_path):
    dc, spi = 'self._dc = Pin(board["dc"], Pin.OUT)', "self._spi = SPI("
    program = broken(tmp_path, "lcd.py", dc, "pass")
    path = program / "handheld" / "lcd.py"
    path.write_text(path.read_text("utf-8").replace(spi, f"{dc}; {spi}"), "utf-8")
    with pytest.raises(LcdError):
        self_test("pimoroni-display", program)


def test_a_backlight_on_the_default_miso_pin_lights():
    device = Device({**ILI9341, "dc": 5, "backlight": 16})
    device.run(600)
    assert device.circuit.backlight == 1


def test_pimoronis_led_is_put_out_unless_its_pin_has_another_use():
    assert all(map(Device("pimoroni-display").circuit.is_high, (6, 7, 8)))
    circuit = Device({"like": "pimoroni-display-2", "buzzer": 6}).circuit
    assert [circuit.is_high(pin) for pin in (6, 7, 8)] == [False, True, True]


@pytest.mark.parametrize(
    ("board", "hz", "tuned"),
    [
        ("waveshare-1.3", 62_500_000, True),
        ({"like": "waveshare-1.3", "buzzer": 22}, 62_500_000, True),
        ({"like": "waveshare-1.3", "sck": 14}, 16_000_000, False),
        ({"like": "pimoroni-display-2", "driver": "ili9341"}, 10_000_000, False),
        ({**ILI9341, "driver": "st7789"}, 16_000_000, False),
        ({**ILI9341, "driver": "st7789", "baudrate": 40_000_000}, 40_000_000, False),
    ],
)
def test_only_a_board_that_clips_on_gets_its_makers_clock_and_settings(board, hz, tuned):
    wiring = Circuit(board).wiring
    assert (wiring["baudrate"], bool(wiring["panel"])) == (hz, tuned)


def test_an_ili9341_is_not_clocked_past_its_datasheet():
    with pytest.raises(LcdError, match="too fast"):
        Device({**ILI9341, "baudrate": 40_000_000})


def test_the_wiring_example_works():
    assert_self_test_is_right(self_test(runpy.run_path(PROGRAM / "wiring_example.py")["BOARD"]))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"driver": "ssd1306"}, "st7789"),
        ({"widht": 240}, "no setting 'widht'"),
        ({"width": 128}, '"width" must be'),
        ({"offset": (0, 80)}, '"offset" must be'),
        ({"dc": 12}, "both on pin 12"),
        ({"dc": "16"}, '"dc" must be a whole number'),
        ({"sck": 10}, 'On SPI 0, "sck"'),
        ({"buttons": [("A", 12, "choose")]}, "at least the jobs"),
        ({"buttons": [("A", 12, "fire")]}, "a job from"),
        ({"buzzer": 4}, "PWM slice"),
        ({"like": "gameboy"}, "waveshare-1.3"),
    ],
)
def test_wrong_wiring_is_refused_with_its_cause(change, words):
    with pytest.raises(ValueError, match=words):
        Circuit({**ILI9341, **change})
