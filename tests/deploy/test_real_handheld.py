"""The real handheld's files, by every route, on real MicroPython with a stand-in `machine`."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import flashed_game

import cardwidgets as cw
from cardwidgets.deploy import build
from cardwidgets.notebook.handheld import machine

ROOT = Path(__file__).resolve().parents[2]
LCD_ON = b"<the LCD is on>"
WIRE = f"""
class Wire:
    def tick(self): pass
    def signal(self, kind, pin, value, data):
        if len(data) == 1 and data[0] == 0x29: print({LCD_ON.decode()!r})
wire = Wire()
"""


@pytest.fixture
def pico(new_pico):
    pico = new_pico()
    pico.put({"frozen/machine.py": Path(machine.__file__).read_bytes() + WIRE.encode()})
    return pico


def play(pico, user):
    rig = (ROOT / "tests/support/handheld_rig.py").read_bytes()
    pico.put({"handheld_rig.py": rig, "script.bin": user.script()})
    printed = pico.offline("sys.argv[1:] = ['0', '0']\nimport handheld_rig\nhandheld_rig.main()")
    assert printed.split()[-1:] == ["interrupted"] and "Traceback" not in printed


def test_flash_with_a_bot_then_play_then_pull(command, pico):
    user, record = flashed_game.rehearsal("pimoroni-display")
    Path("high_first.py").write_text(flashed_game.BOT)
    Path("broken.py").write_text("import numpy\n" + flashed_game.BOT)
    bots = "--bot", "high_first.py", "--bot", "broken.py"
    result = command("flash", "--port", pico.port, "--board", "pimoroni-display", *bots)
    assert result.err.startswith("The Pico cannot import broken.py, line 1: ImportError")
    assert "Started the handheld for pimoroni-display" in result.out
    assert pico.prints(LCD_ON)

    play(pico, user)
    saved = {path: text for path, text in pico.files().items() if "_data/" in path}
    assert "are up to date" in command("flash", "--port", pico.port).out
    assert saved.items() <= pico.files().items()
    assert command("pull", "--port", pico.port).status == 0
    assert cw.load(Path("pico-games/0001-matatu.txt").read_text()).record() == record


def test_mip_installs_a_handheld_that_plays(command, pico):
    user, record = flashed_game.rehearsal("waveshare-1.3")
    mpremote = [sys.executable, "-m", "mpremote", "connect", pico.port]
    for words in ("mip install micropython/package.json", "cp micropython/main.py :main.py"):
        subprocess.run([*mpremote, *words.split()], cwd=ROOT, check=True, capture_output=True)
    pico.put(user.files_at_start)
    play(pico, user)
    command("pull", "--port", pico.port)
    assert cw.load(Path("pico-games/0001-matatu.txt").read_text()).record() == record


def test_a_wheel_flashes_the_same_files_as_the_checkout(pico, tmp_path):
    hatchling = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(hatchling, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    code = "from cardwidgets import cli; print(cli.__file__); raise SystemExit(cli.main())"
    command = [sys.executable, "-c", code, "flash", "--port", pico.port]
    done = subprocess.run(command, cwd=site, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(str(site))
    assert pico.prints(LCD_ON)
    library = build.library(int(pico.offline("print(sys.implementation._mpy)")))
    assert library.items() <= pico.files().items()
