"""Flash, boot, play and pull on real firmware. Optional, since users download the firmware."""

import os
from pathlib import Path

import pytest
from support import flashed_game
from support.handheld_user import PRESS, RELEASE
from support.rp2040 import FIRMWARE_VARIABLE, EmulatedPico

from cardwidgets.deploy import board

FIRMWARE = os.environ.get(FIRMWARE_VARIABLE)
pytestmark = pytest.mark.skipif(not FIRMWARE, reason=f"set {FIRMWARE_VARIABLE} to a Pico's UF2")


def repeat_presses(pico, user):
    """Here thinking takes time, so each press also waits for the screen to be still."""
    last = 0
    for at, what, pin in sorted(user.steps):
        pico.run(at - last)
        last = at
        if what == PRESS:
            while pico.events():
                pico.run(400)
            pico.press(pin)
        elif what == RELEASE:
            pico.release(pin)
    pico.run(user.device.now - last + 3000)


def test_flash_with_a_bot_then_play_then_pull(command, monkeypatch):
    monkeypatch.setattr(board, "ANSWER_SECONDS", 120)  # the emulator is far slower than a Pico
    user, record = flashed_game.rehearsal("waveshare-1.3")
    Path("high_first.py").write_text(flashed_game.BOT)
    Path("broken.py").write_text("from random import shuffle\n" + flashed_game.BOT)
    with EmulatedPico(Path(__file__).parents[2] / FIRMWARE) as pico:
        pico.run(1500)
        pico.execute("with open('main.py', 'w') as file: file.write('print(1)')")
        result = command(*f"flash --port {pico.port} --bot high_first.py --bot broken.py".split())
        assert result.err.startswith("The Pico cannot import broken.py, line 1: ImportError")
        assert "main_backup1.py" in result.out and "Started the handheld" in result.out

        pico.power_cycle()
        pico.run(2000)
        repeat_presses(pico, user)
        assert b"Traceback" not in pico.read()

        assert command("pull", "--port", pico.port).status == 0
        assert Path("pico-games/0001-matatu.txt").read_text().strip() == record
        assert "are up to date" in command("flash", "--port", pico.port).out
