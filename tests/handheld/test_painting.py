"""Sending only what changed must give the same pixels as sending everything."""

import random

import pytest
from support.handheld_user import User

import cardwidgets as cw
from cardwidgets.engine.cards import DECK

FRAME = 2 * 240 * 240


@pytest.mark.parametrize(
    ("text", "codes"),
    [("7♠ 10♥♦♣", b"7\1 10\2\3\4"), ("é♡\U0001f0a1x", b"\x7f\x7f\x7fx"), ("\ud800", b"?")],
)
def test_pips_have_codes_and_other_characters_are_a_box(text, codes):
    assert User().device.load("handheld.screen").encode(text) == codes


def test_replacing_text_leaves_what_writing_it_afresh_would():
    user, dice = User(), random.Random(1)
    screen, colours = user.app.screen, user.device.load("handheld.screen")
    screen.fill(0, 0, 240, 240, colours.NAVY)
    screen.shown = {}
    for _ in range(300):
        text = dice.choice(("", "7", "17", "71", "i♥", "W" * 9)) + dice.choice(
            ("", " pts", " cards")
        )
        colour = dice.choice((colours.WHITE, colours.WHITE, colours.GOLD))
        screen.text(10, 0, 60, text, colour)
        screen.text(10, 20, 60, "", colour)
        screen.text(10, 20, 60, text, colour)
        picture = user.device.circuit.picture()
        assert picture.crop((0, 0, 240, 20)) == picture.crop((0, 20, 240, 40)), text
        assert len(picture.crop((70, 0, 240, 40)).getcolors()) == 1


@pytest.mark.parametrize("count", [13, 14, 27, 50])
def test_a_hand_of_any_length_is_on_one_screen_and_its_cursor_is_cheap(count):
    user = User()
    user.start("matatu", 1)
    cards = [card for card in DECK if card.rank != "A"] + ["AS", "AH"]
    hands = [" ".join(cards[:count]), "AD"]
    user.table.begin(cw.Matatu.setup(hands=hands, top="AC", cut_suit="H", stock="", deal=1))
    user.press("back", "back")
    pictures = set()
    for _ in range(count + 1):
        before = user.device.circuit.spi_bytes
        user.press("right")
        assert 0 < user.device.circuit.spi_bytes - before <= FRAME // 20
        pictures.add(user.device.circuit.picture().tobytes())
    assert len(pictures) == count + 1
