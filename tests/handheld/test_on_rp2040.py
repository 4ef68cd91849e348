"""Flash, boot and play on real firmware. Optional, since users download the firmware."""

import os

import pytest
from support.handheld_pico import PicoUser, flashed
from support.rp2040 import FIRMWARE_VARIABLE, EmulatedPico

import cardwidgets as cw

FIRMWARE = os.environ.get(FIRMWARE_VARIABLE)
pytestmark = pytest.mark.skipif(not FIRMWARE, reason=f"set {FIRMWARE_VARIABLE} to a Pico's UF2")


@pytest.mark.slow
def test_each_game_shows_the_virtual_handhelds_pixels_and_survives_a_power_cut(tmp_path):
    with EmulatedPico(flashed(FIRMWARE, tmp_path / "flash.bin")) as pico:
        user = PicoUser(pico)  # each press checks every pixel
        for game, options in (
            ("matching-cards", {}),
            ("card-match", {"Players": "Two", "Opponent": "Easy"}),
            ("matatu", {}),
        ):
            user.start(game, 1, **options)
            user.play(2)
            user.press("hint", "back")
            user.choose("Undo")
            user.press("back")
            user.choose("Menu")
        pico.power_cycle()
        pico.events()
        user = PicoUser(pico, disk=user.device.disk)
        user.choose("Carry on")
        user.play()
        game = user.table.game
        assert game.over
        user.choose("Menu", "Best results")
        assert b"Traceback" not in pico.read()
        log = pico.execute("print(open('cardwidgets_data/games.txt').read())")
        assert cw.load(log).record() == game.record()
