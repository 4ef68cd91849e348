"""The LCD drivers and the board profiles, and that the LCD model would notice a fault in them."""

import runpy
import shutil

import numpy as np
import pytest
from support.handheld_user import BOARDS, ILI9341, User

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
    device.app.open("selftest", "SelfTest")
    device.run(600)
    return device.circuit.picture()


@pytest.mark.parametrize("board", BOARDS)
def test_the_self_test_shows_true_colours_and_the_very_edge(board):
    assert_self_test_is_right(self_test(BOARDS[board]))


def test_the_self_test_names_each_button_as_it_is_pressed():
    user = User()
    user.choose("Settings", "Self-test")
    for label, pin, _ in user.device.circuit.wiring["buttons"]:
        user.device.written.clear()
        user.set_button(pin, True)
        user.wait(50)
        assert user.text == f"{label} ({pin})"
        user.set_button(pin, False)
        user.wait(50)


def test_a_button_held_at_power_on_opens_the_self_test():
    device = Device("pimoroni-display", held=14)
    device.run(100)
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
        ("lcd.py", r'_command(screen, b"\x11")', "pass", "before sleep-out"),
        ("lcd.py", r'b"\x55"', r'b"\x66"', "16-bit colour"),
        ("lcd.py", "value=1)(0)", "value=1)", "not selected"),
        ("lcd.py", "phase=mode", "phase=1", "SPI mode 1"),
        ("boards.py", "offset=(40, 53)", "offset=(40, 52)", "offset"),
        ("boards.py", "0x70 if", "0xA0 if", "offset"),
        ("screen.py", '">HH"', '"<HH"', "byte order"),
        ("screen.py", "x + width - 1", "x + width - 2", "too many pixels"),
    ],
)
def test_the_model_objects_to_a_faulty_driver(tmp_path, name, old, new, objection):
    with pytest.raises(LcdError, match=objection):
        self_test("waveshare-1.14", broken(tmp_path, name, old, new))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("selftest.py", "0x00F8", "0xF800"),
        ("boards.py", "invert=st7789", "invert=False"),
        ("boards.py", "0x70 if", "0x78 if"),
        ("boards.py", "0x70 if", "0x30 if"),
    ],
)
def test_the_model_shows_wrong_colours_and_mirroring(tmp_path, name, old, new):
    picture = self_test("waveshare-1.3", broken(tmp_path, name, old, new))
    with pytest.raises(AssertionError):
        assert_self_test_is_right(picture)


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
