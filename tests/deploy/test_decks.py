"""`--deck`."""

import random
from pathlib import Path

import pytest
from PIL import Image
from support.uf2_files import FLASH, PICOS, dragged

from cardwidgets.decks import read_deck
from cardwidgets.decks.for_board import board_file

WORDS = "English;Luganda\r\ncat;kkapa\r\ndog;mbwa\r\ncow;nte\r\n"


def decks_on(pico):
    return {path: content for path, content in pico.files().items() if "_decks/" in path}


def photos(folder, count, seed=0):
    Path(folder).mkdir(exist_ok=True)
    for number in range(count):
        noise = random.Random(seed + number).randbytes(108 * 68 * 3)
        Image.frombytes("RGB", (108, 68), noise).save(f"{folder}/{number}.png")
    return folder


def test_an_edited_deck_replaces_the_old_and_other_titles_stay_apart(flash, pico):
    for name in ("animals.csv", "动物.csv", "洞物.csv"):
        Path(name).write_text(WORDS, encoding="utf-8-sig")
    result = flash("--deck=animals.csv", "--deck=动物.csv", "--deck=洞物.csv", "--heading=yes")
    assert (result.status, result.err) == (0, "")
    assert "Animals: 3 pairs" in result.out and "动物 is now a deck" in result.out

    assert "Animals: 4 pairs" in flash("--deck=animals.csv", "--heading=no").out
    held = decks_on(pico)
    assert len(held) == 3
    edited = read_deck("animals.csv", heading=False)
    assert held["cardwidgets_decks/Animals.bin"] == board_file(edited)


def test_a_deck_must_leave_room_for_saves(command, new_pico, release):
    pico = new_pico(blocks=120)
    assert command("flash", "--port", pico.port, "--deck", photos("pets", 28)).status == 0
    assert command("flash", "--port", pico.port, "--deck", photos("pets", 28, seed=99)).status == 0
    held, pico.printed = decks_on(pico), b""
    assert held == {"cardwidgets_decks/Pets.bin": board_file(read_deck("pets"))}

    result = command("flash", "--port", pico.port, "--deck", photos("farm", 12))
    assert result.status == 1
    assert "The deck Farm takes 93 KB" in result.err
    assert decks_on(pico) == held
    assert pico.prints(b"menu 1")


def test_a_uf2_carries_a_deck(command, new_pico, release):
    command("uf2", "--model=pico", "--deck", photos("pets", 3), "--captions", "--output=it.uf2")
    _, family, start, _ = PICOS["pico"]
    flash = dragged(Path("it.uf2").read_bytes(), family, bytes(2 * 1024 * 1024))
    wanted = board_file(read_deck("pets", captions=True))
    assert decks_on(new_pico(disk=flash[start - FLASH :])) == {"cardwidgets_decks/Pets.bin": wanted}


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "words.csv"), ("", "words.csv"), ("a,b\nc,\na,b\n", "at least 2 pairs")],
)
def test_a_bad_deck_is_refused_before_any_board_is_touched(command, content, reason):
    if content is not None:
        Path("words.csv").write_text(content)
    result = command("flash", "--deck=words.csv", "--heading=no")
    assert result.status == 1
    assert result.err.startswith("Cannot make a deck of words.csv. ") and reason in result.err
