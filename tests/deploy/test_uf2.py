"""`cardwidgets uf2`. Each file is read back by a model of the boot ROM, and by MicroPython."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from support import uf2_files
from support.uf2_files import ARM, E10_BLOCK, FLASH, PICOS, RISCV, RP2040, dragged, firmware

from cardwidgets.deploy import contents, uf2
from cardwidgets.deploy.errors import DeployError

USED_FLASH = random.Random(2).randbytes(4 * 1024 * 1024)
BOT = "def choose(view):\n    return view.moves[0]\n"


def disk_of(flash, start, blocks):
    return flash[start - FLASH :][: blocks * 4096]


@pytest.fixture
def make(command):
    """Runs the command, with `firmware` in a file if it is given."""

    def make(*options, firmware=None):
        if firmware is not None:
            Path("micropython.uf2").write_bytes(firmware)
            options += ("--firmware", "micropython.uf2")
        result = command("uf2", *options)
        written = list(Path().glob("cardwidgets-*.uf2"))
        assert len(written) == (result.status == 0 and "--output" not in options)
        result.content = written[0].read_bytes() if written else None
        return result

    return make


@pytest.mark.parametrize("joined", [True, False])
@pytest.mark.parametrize("model", PICOS)
def test_every_model_gets_the_real_handheld(make, new_pico, model, joined):
    board, family, start, blocks = PICOS[model]
    Path("first.py").write_text(BOT)
    options = "--board", "pimoroni-display", "--bot", "first.py"
    if joined:
        result = make(*options, firmware=firmware(model))
    else:
        result = make(*options, "--model", model)
    assert (result.status, result.err) == (0, "")
    assert "replaces every file" in result.out
    assert ("but not MicroPython" in result.out) != joined
    assert result.content.startswith(E10_BLOCK) == (joined and family == ARM)

    flash = dragged(result.content, family, USED_FLASH)
    before_disk = uf2_files.program(board, start, blocks) if joined else USED_FLASH[: start - FLASH]
    assert flash.startswith(before_disk)
    pico = new_pico(disk=disk_of(flash, start, blocks))
    files = pico.files()
    ours = {f"lib/{path}".replace(".py", ".mpy") for path in contents.sources()}
    others = {"main.py", "cardwidgets_board.py", "cardwidgets_files.txt"}
    assert set(files) == ours | others | {"cardwidgets_bots/first.mpy"}
    assert files["cardwidgets_board.py"] == b'BOARD = "pimoroni-display"\n'
    for path, source in contents.sources().items():
        assert path.endswith(".py") or files[f"lib/{path}"] == source.read_bytes()
    played = pico.offline(
        "import cardwidgets as cw, cardwidgets_bots.first as bot\n"
        "print(os.statvfs('/')[2], bot.player(cw.Matatu(deal=1).view()) in cw.Matatu(1).moves())"
    )
    assert played.split() == [str(blocks), "True"]


def test_the_whole_disk_can_be_filled_and_flash_finds_nothing_to_do(
    make, command, new_pico, release
):
    _, family, start, blocks = PICOS["pico-w"]
    flash = dragged(make("--model", "Pico W").content, family, USED_FLASH)
    pico = new_pico(disk=disk_of(flash, start, blocks))
    assert pico.prints(b"menu 1")
    before = pico.files()
    pico.offline("with open('big', 'wb') as file:\n for _ in range(750): file.write(bytes(1024))")
    assert "are up to date" in command("flash", "--port", pico.port).out
    assert pico.files() == before | {"big": bytes(750 * 1024)}


def test_the_firmware_says_where_its_disk_is(make, new_pico, release):
    moved = firmware("pico2", family=RISCV, start=0x10200000, blocks=100)
    flash = dragged(make(firmware=moved).content, RISCV, USED_FLASH)
    assert new_pico(disk=disk_of(flash, 0x10200000, 100)).prints(b"menu 1")


def test_its_own_output_serves_as_firmware(release):
    plain = uf2.make("waveshare-1.3", firmware=firmware("pico2"))
    release({"handheld/large.bin": bytes(100_000)})
    large = uf2.make("pimoroni-display", firmware=firmware("pico2"))
    release({"handheld/large.bin": None})
    assert uf2.make("waveshare-1.3", firmware=large.content) == plain


@pytest.mark.parametrize("version", ["v2.0.0", "1a2b3c4-dirty"])
def test_source_goes_with_firmware_that_the_compiler_does_not_know(make, release, version):
    result = make(firmware=firmware("pico", version=version))
    assert "source files are copied" in result.out
    assert b"EDITION = 1" in dragged(result.content, RP2040, USED_FLASH)


def test_wiring_as_a_dict(release):
    made = uf2.make({"sck": 2, "label": "Ł'"}, model="pico")
    assert made.name == "cardwidgets-pico-own-wiring.uf2"
    assert b"""BOARD = {'sck': 2, 'label': "\\u0141'"}""" in dragged(
        made.content, RP2040, USED_FLASH
    )
    with pytest.raises(DeployError, match="Your wiring: the wiring has no sck"):
        uf2.make({}, model="pico")


PICO = firmware("pico")
REFUSED = {
    "empty": (b"", "is not a UF2 file"),
    "a web page": (b"<!DOCTYPE html>" * 99, "is not a UF2 file"),
    "cut in a block": (PICO[:-100], "damaged or cut short"),
    "cut between blocks": (PICO[:-512], "damaged or cut short"),
    "a block twice": (PICO[:-512] + PICO[:512], "damaged or cut short"),
    "the leading block alone": (E10_BLOCK, "not firmware for one kind of Pico"),
    "an ESP32's": (firmware("pico", family=0xBFDD4EEE), "not firmware for one kind of Pico"),
    "for two chips": (PICO + firmware("pico2"), "not firmware for one kind of Pico"),
    "a C program": (uf2_files.as_uf2(bytes(2560), RP2040), "but not MicroPython"),
    "CircuitPython": (firmware("pico", disk_name="CircuitPython"), "but not MicroPython"),
    "another board": (firmware("pico", board="adafruit_feather_rp2040"), "another board ('ada"),
    "too old": (firmware("pico-w", version="v1.22.2"), "1.22, and the handheld needs 1.23"),
    "a disk off the chip": (firmware("pico", start=0x20000000), "damaged"),
    "a tiny disk": (firmware("pico", blocks=36), "do not fit this Pico's disk of 144 KB"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refuses_firmware_with_the_reason(make, release, kind):
    content, reason = REFUSED[kind]
    result = make(firmware=content)
    assert result.status == 1
    assert reason in result.err


def test_damaged_binary_info_is_refused_or_harmless(release):
    code, dice = uf2_files.program("pico", 0x100A0000, 352), random.Random(3)
    places = [*range(0x1D4, 0x1E8), *range(6000, 6040), *range(7000, 7012)]
    refused = 0
    for at in places:
        damaged = code[:at] + dice.randbytes(1) + code[at + 1 :]
        try:
            uf2.firmware_files.read(uf2_files.as_uf2(damaged, RP2040), "it")
        except DeployError:
            refused += 1
    assert 0 < refused < len(places)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ((), "--model: pico, pico-w, pico2, pico2-w"),
        (("--model", "pico3"), "no model 'pico3'"),
        (("--firmware", "missing.uf2"), "Cannot read missing.uf2"),
        (("--firmware", "."), "Cannot read ."),
        (("--firmware", "pico.uf2", "--model", "pico-w"), "for a Pico, not a Pico W"),
        (("--firmware", "pico.uf2", "--output", "pico.uf2"), "is the firmware itself"),
        (("--model", "pico", "--output", "first.py"), "must end in .uf2"),
        (("--model", "pico", "--output", "no/such.uf2"), "Cannot write no"),
        (("--model", "pico", "--board", "pico"), "There is no board 'pico'"),
    ],
)
def test_refuses_options_and_loses_nothing(make, release, options, reason):
    Path("pico.uf2").write_bytes(PICO)
    Path("first.py").write_text(BOT)
    result = make(*options)
    assert result.status == 1
    assert reason in result.err
    assert (Path("pico.uf2").read_bytes(), Path("first.py").read_text()) == (PICO, BOT)


@pytest.mark.parametrize(
    "spelling", ["Pico 2 W", "RPI_PICO2_W", "pico2w", "Raspberry Pi Pico 2 WH"]
)
def test_writes_into_a_folder_for_a_model_however_it_is_spelt(make, release, spelling):
    Path("drive").mkdir()
    assert "drive RP2350" in make("--model", spelling, "--output", "drive").out
    assert Path("drive/cardwidgets-pico2-w-waveshare-1.3.uf2").exists()


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("import numpy as np", "no module named 'numpy'"),
        ("from typing import Any", "no module named 'typing'"),
        ("import collections.abc", "no module named 'collections.abc'"),
        ("from random import choice, shuffle", "its random has no shuffle"),
        ("import random as r; DICE = r.Random(1)", "its random has no Random"),
        ("from cardwidgets.analysis import tournament", "no module named 'cardwidgets.analysis'"),
        ("import cardwidgets as cw; cw.tournament(cw.Matatu, [])", "cw.tournament needs a comp"),
    ],
)
def test_refuses_what_a_pico_cannot_import_with_its_line(make, lines, reason):
    Path("mine.py").write_text(f"import math\n{lines}\n{BOT}")
    result = make("--model", "pico", "--bot", "mine.py")
    assert result.err.startswith("The Pico cannot import mine.py, line 2: ")
    assert reason in result.err


def test_takes_imports_that_a_pico_never_runs(make, release):
    Path("mine.py").write_text(
        "import urandom, cardwidgets as cw\nfrom random import *\n"
        "try:\n    import numpy\nexcept ImportError:\n    pass\n"
        "def _chart():\n    import matplotlib\n"
        f"{BOT}if __name__ == '__main__':\n    cw.play()\n"
    )
    assert make("--model", "pico", "--bot", "mine.py").status == 0


def test_says_what_is_missing_in_a_browsers_python(release, monkeypatch):
    monkeypatch.setitem(sys.modules, "littlefs", None)
    with pytest.raises(DeployError, match="needs littlefs-python"):
        uf2.make("waveshare-1.3", model="pico")


def test_needs_no_serial_code():
    code = "import sys, cardwidgets.deploy.uf2; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "cardwidgets.deploy.addons" in loaded
    assert not {"mpremote", "serial", "littlefs"} & set(loaded)
