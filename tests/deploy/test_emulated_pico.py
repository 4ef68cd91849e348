"""Drag, boot, play, update and pull on real firmware. Optional, since users download that."""

import os
from pathlib import Path

import pytest
from support import flashed_game
from support.handheld_pico import PicoUser
from support.rp2040 import FIRMWARE_VARIABLE, EmulatedPico
from support.uf2_files import RP2040, dragged

import cardwidgets as cw
from cardwidgets.deploy import board

FIRMWARE = os.environ.get(FIRMWARE_VARIABLE)
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not FIRMWARE, reason=f"set {FIRMWARE_VARIABLE} to a Pico's UF2"),
]


@pytest.fixture(autouse=True)
def firmware(monkeypatch):
    monkeypatch.setattr(board, "ANSWER_SECONDS", 300)  # the emulator is far slower than a Pico
    monkeypatch.setattr(board, "WORK_SECONDS", 900)
    return Path(__file__).parents[2] / FIRMWARE


def test_drag_then_play_then_update_then_pull(command, firmware):
    Path("high_first.py").write_text(flashed_game.BOT)
    Path("broken.py").write_text("from random import shuffle\n" + flashed_game.BOT)
    command("uf2", "--firmware", firmware, "--bot", "high_first.py", "--output", "game.uf2")
    with EmulatedPico("game.uf2") as pico:
        user = PicoUser(pico, disk=flashed_game.disk_with_bot())  # each press checks every pixel
        record = flashed_game.record_of_a_game(user)
        user.rest(3000)
        assert b"Traceback" not in pico.read()
        pico.power_cycle()
        pico.run(3000)

        options = "--port", pico.port, "--board", "pimoroni-display", "--bot", "broken.py"
        result = command("flash", *options)
        assert result.err.startswith("The Pico cannot import broken.py, line 1: ImportError")
        assert "Copied and verified 1 of" in result.out and "Started the handheld" in result.out

        assert command("pull", "--port", pico.port).status == 0
        assert cw.load(Path("pico-games/0001-matatu.txt").read_text()).record() == record


def test_files_alone_replace_those_of_a_pico_in_use(command, firmware):
    with EmulatedPico(firmware) as pico:
        pico.run(1500)
        pico.execute("for n in range(40):\n with open(str(n), 'w') as file: file.write('x' * 900)")
        pico.save("used.bin")
    command("uf2", "--model", "pico", "--output", "files.uf2")
    flash = dragged(Path("files.uf2").read_bytes(), RP2040, Path("used.bin").read_bytes())
    Path("used.bin").write_bytes(flash)
    with EmulatedPico("used.bin") as pico:
        assert pico.settle(quiet=1000, limit=20_000)
        assert b"Traceback" not in pico.read()
        listed = pico.execute("import os; print(*os.listdir())").split()
        assert "main.py" in listed and "39" not in listed
