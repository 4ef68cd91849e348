"""`cardwidgets flash`: real mpremote, talking to real MicroPython."""

import re
import subprocess
import sys

import pytest

from cardwidgets.deploy import build

USERS_FILES = {
    "boot.py": b"# mine\n",
    "notes.txt": b"keep me",
    "lib/sensor.py": b"x = 1\n",
    "lib/handheld/extra.py": b"x = 2\n",
    "cardwidgets_data/save.txt": b"half a game",
}


def test_compiles_copies_and_starts(flash, pico):
    result = flash()
    assert (result.status, result.err) == (0, "")
    assert "Started the handheld for waveshare-1.3" in result.out
    assert set(pico.files()) == {
        "main.py",
        "cardwidgets_files.txt",
        "lib/cardwidgets/__init__.mpy",
        "lib/cardwidgets/engine/rules.mpy",
        "lib/handheld/__init__.mpy",
        "lib/handheld/board_checks.mpy",
        "lib/handheld/boards.mpy",
        "lib/handheld/font.bin",
        "lib/handheld/menu.mpy",
    }
    assert pico.prints(b"menu 1")


def test_copies_only_what_changed(flash, pico, release):
    flash()
    release({"../cardwidgets/engine/rules.py": "EDITION = 2\n"})
    before = pico.received
    assert "Copied and verified 1 of 9 files." in flash().out
    assert pico.received - before < before - 9000  # the font did not travel again
    assert pico.prints(b"menu 2")


def test_a_second_flash_writes_nothing(flash, tmp_path):
    flash()
    disk = (tmp_path / "disk0").read_bytes()
    assert "All 9 files are up to date" in flash().out
    assert (tmp_path / "disk0").read_bytes() == disk


def test_mends_a_file_damaged_on_the_board(flash, pico):
    flash()
    good = pico.files()
    pico.put({"lib/handheld/font.bin": good["lib/handheld/font.bin"][:-1] + b"?"})
    flash()
    assert pico.files() == good


def test_removes_only_its_own_old_files(flash, pico, release):
    pico.put(USERS_FILES)
    release({"handheld/old/thing.py": "x = 3\n"})
    flash()
    assert "lib/handheld/old/thing.mpy" in pico.files()
    release({"handheld/old/thing.py": None})
    assert "removed 1" in flash().out
    assert "old" not in pico.offline("print(os.listdir('lib/handheld'))")
    assert USERS_FILES.items() <= pico.files().items()


def test_a_damaged_ledger_removes_nothing_outside_lib(flash, pico):
    ledger = b"cardwidgets files 1\nnotes.txt\nlib/../boot.py\nlib/\xff'\")\nlib/handheld\n"
    pico.put({**USERS_FILES, "cardwidgets_files.txt": ledger})
    assert flash().status == 0
    assert USERS_FILES.items() <= pico.files().items()


def test_backs_up_each_foreign_main_and_never_ours(flash, pico, release):
    pico.put({"main.py": b"print('first')\n"})
    assert "Your main.py is kept on the Pico as main_backup1.py" in flash().out
    pico.put({"main.py": b"print('second')\n"})
    flash()
    release({"main.py": "# cardwidgets handheld, newer\n"})
    flash()
    assert {name: text for name, text in pico.files().items() if name.startswith("main")} == {
        "main.py": b"# cardwidgets handheld, newer\n",
        "main_backup1.py": b"print('first')\n",
        "main_backup2.py": b"print('second')\n",
    }


def test_stops_a_running_program(flash, pico):
    pico.put({"main.py": b"import time\nwhile True:\n    time.sleep(0.01)\n"})
    assert flash().status == 0
    assert pico.prints(b"KeyboardInterrupt")


def test_reports_a_handheld_that_does_not_start(flash, release):
    release({"handheld/menu.py": "raise ValueError('bad SCK pin')\n"})
    result = flash()
    assert result.status == 1
    assert "failed to start" in result.err
    assert "ValueError: bad SCK pin" in result.err


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("handheld.py", "handheld.py"),
        ("random.py", "random.py"),
        ("lib/random.py", "lib/random.py"),
        ("time/monday.txt", "time"),
    ],
)
def test_names_a_file_that_would_hide_what_the_handheld_needs(flash, pico, path, named):
    pico.put({path: b"# mine"})
    result = flash()
    assert result.status == 1
    assert f"Your {named} on the Pico would hide" in result.err
    assert pico.files() == {path: b"# mine"}

    pico.offline(re.search('mpremote exec "(.*)"', result.err)[1])
    assert flash().status == 0


def test_files_that_hide_nothing_it_needs_are_no_obstacle(flash, pico):
    pico.put({"hashlib.py": b"1 / 0", "math.py": b"1 / 0", "lib/time.py": b"from utime import *"})
    assert flash().status == 0
    assert pico.prints(b"menu 1")


def test_flashes_past_a_boot_py_that_never_ends_and_names_it(flash, pico, impatient):
    pico.put({"boot.py": b"import time\nwhile True:\n    time.sleep(0.01)\n"})
    result = flash()
    assert result.status == 1
    assert "your boot.py had not finished" in result.err and "Started" not in result.out
    pico.offline(re.search('resume exec "(.*)"', result.err)[1])
    assert pico.prints(b"menu 1")


def test_flashes_with_no_compiler_installed(flash, pico, monkeypatch, request):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)  # as on Windows on ARM
    build._compiler.cache_clear()
    request.addfinalizer(build._compiler.cache_clear)
    result = flash()
    assert result.status == 0
    assert "source files are copied" in result.err and "pip" not in result.err
    assert pico.prints(b"menu 1")


@pytest.mark.parametrize("mpy", [0, 7])
def test_copies_source_when_no_compiler_matches(command, new_pico, release, mpy):
    pico = new_pico(_mpy=mpy)
    pico.put({"lib/handheld/menu.mpy": b"from an older firmware"})
    result = command("flash", "--port", pico.port)
    assert result.status == 0
    assert "source files are copied" in result.err
    assert not [name for name in pico.files() if name.endswith(".mpy")]
    assert pico.prints(b"menu 1")


def test_copies_source_when_the_compiler_cannot_run(flash, pico, monkeypatch, request):
    monkeypatch.setattr("mpy_cross.mpy_cross", "no-such-program")
    build._compiler.cache_clear()
    request.addfinalizer(build._compiler.cache_clear)
    assert flash().status == 0
    assert "lib/handheld/menu.py" in pico.files()


@pytest.mark.parametrize(
    ("firmware", "named"),
    [({"version": [1, 19, 1]}, "MicroPython 1.19.1"), ({"name": "circuitpython"}, "circuitpython")],
)
def test_refuses_unsuitable_firmware(command, new_pico, release, firmware, named):
    pico = new_pico(**firmware)
    result = command("flash", "--port", pico.port)
    assert result.status == 1
    assert f"runs {named}" in result.err
    assert "micropython.org/download" in result.err
    assert pico.files() == {}


def test_replaces_the_sources_that_mip_installed(flash, pico, release):
    package = release({}) / "package.json"
    mpremote = [sys.executable, "-m", "mpremote", "connect", pico.port]
    subprocess.run([*mpremote, "mip", "install", package], check=True, capture_output=True)
    assert "lib/cardwidgets/engine/rules.py" in pico.files()
    release({"../cardwidgets/engine/rules.py": "EDITION = 2\n"})
    flash()
    assert pico.prints(b"menu 2")
    assert [name for name in pico.files() if name.endswith(".py")] == ["main.py"]


def test_shows_a_progress_bar_on_a_terminal(flash, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Copying: 100%" in flash().err


def test_keeps_the_choice_of_board(flash, pico):
    flash("--board", "pimoroni-display")
    assert "Started the handheld for pimoroni-display" in flash().out
    assert pico.files()["cardwidgets_board.py"] == b'BOARD = "pimoroni-display"\n'
    assert "backup" not in flash("--board", "waveshare-1.3").out


def test_copies_a_wiring_file_and_backs_it_up_when_replaced(flash, pico, tmp_path):
    (tmp_path / "my wiring.py").write_bytes(b"\xef\xbb\xbfBOARD = {'sck': 2}\r\n")
    assert "your own wiring" in flash("--board", "my wiring.py").out
    assert pico.files()["cardwidgets_board.py"] == b"BOARD = {'sck': 2}\n"
    flash("--board", "waveshare-1.3")
    assert pico.files()["cardwidgets_board_backup1.py"] == b"BOARD = {'sck': 2}\n"


@pytest.mark.parametrize(
    ("board", "content", "message"),
    [
        ("waveshare", None, "Choose waveshare-1.3, pimoroni-display"),
        ("wiring.py", None, "Cannot read wiring.py"),
        ("wiring.py", b"BOARD = {}", "wiring.py: the wiring has no sck pin"),
        ("wiring.py", b"board = {}", "must define BOARD"),
        ("wiring.py", b"\nBOARD = {1 2}", "wiring.py, line 2: SyntaxError"),
        ("wiring.py", b"\nBOARD = {'sck': GP2}", "wiring.py, line 2: name 'GP2'"),
        ("wiring.py", "BOARD = {}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_checks_the_board_before_touching_the_pico(flash, pico, tmp_path, board, content, message):
    if content:
        (tmp_path / board).write_bytes(content)
    result = flash("--board", board)
    assert (result.status, pico.received) == (1, 0)
    assert message in result.err
