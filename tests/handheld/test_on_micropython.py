"""The real main.py on real MicroPython, under a heap cap, beside the virtual handheld."""

import json

import pytest
from support.handheld_replay import PICO_HEAP, fly, replay
from support.handheld_stress import mash
from support.handheld_tour import tour
from support.handheld_user import BOARDS, User

import cardwidgets as cw

pytestmark = pytest.mark.slow

# As the sources give them. With its bytes the wrong way round, a colour is none of these.
COLOURS = """000000 ffffff ff0000 00ff00 0000ff 101c30 283c60 086038 084428 2050c0 f8d038 a8b4b8
f8b4a8 d81420 b0e4c0 588ce0 089030 b86800 c8ac48""".split()


def to_565(red, green, blue):
    return red >> 3, green >> 2, blue >> 3


def assert_same_pictures(user, real):
    assert len(real.pictures) == len(user.pictures) > 0
    pairs = zip(user.pictures, real.pictures)
    assert [label for (label, virtual), picture in pairs if virtual != picture] == []


@pytest.mark.parametrize("board", list(BOARDS)[:4])
def test_every_page_and_every_game_to_its_end(board):
    user = tour(BOARDS[board])
    real = replay(user)
    assert real.clean, real.printed
    assert not user.device.errors
    assert_same_pictures(user, real)
    seen = {to_565(*rgb) for picture in real.pictures for _, rgb in picture.getcolors()}
    assert seen == {to_565(*bytes.fromhex(colour)) for colour in COLOURS}

    games = [cw.load(line) for line in real.data["games.txt"].decode().splitlines() if line]
    assert [game.name for game in games] == ["matching-cards"] + 2 * ["card-match"] + 3 * ["matatu"]
    assert all(game.over for game in games)
    assert games[1].seating.computers == [None, "hard", None, "hard"]
    assert (games[2].seating.names, games[2].seating.hints) == (["Team Red"], 1)
    assert json.loads(real.data["settings.json"])["names"][:2] == ["Team Red", ""]
    assert "save.txt" not in real.data


@pytest.mark.parametrize("board", list(BOARDS)[4:])
def test_ones_own_wiring_plays_each_kind_of_table(board):
    user = User(BOARDS[board])
    for game in ("card-match", "matatu"):
        user.start(game, 10)
        user.play(4)
        user.look(game)
        user.press("back")
        user.look("pause")
        user.choose("Menu")
    real = replay(user)
    assert real.clean, real.printed
    assert_same_pictures(user, real)


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
def test_random_presses_give_the_same_pixels(board):
    user = User(board)
    user.start("matatu")
    for seed in range(20):
        mash(user, 60, seed, repaints=False)
        user.look(f"seed {seed}")
    real = replay(user)
    assert real.clean, real.printed
    assert_same_pictures(user, real)


def test_games_of_every_kind_leave_the_heap_as_they_found_it():
    games = [["matatu", {"rules": "joker"}, 0, 5], ["card-match", {"level": 1}, 0, 9]]
    flown = fly(games * 3, 2 * PICO_HEAP)
    assert flown[-1].at_menu - flown[-3].at_menu < 4000  # a kept game or module would be more


def test_a_matatu_game_of_1000_moves_resumes_and_finishes():
    game = ["matatu", {"rules": "uganda", "opponent": None}, 1000, 980]
    assert fly([game], 2 * PICO_HEAP)[0].moves == 1000


def test_the_heap_cap_bites():
    user = User()
    user.start("matatu", 1)
    assert "MemoryError" in replay(user, heap=PICO_HEAP // 2, pixels=False).printed


def test_ctrl_c_ends_the_program_and_saves_the_last_move():
    user = User()
    user.start("matching-cards", 1)
    user.wait(1000)
    user.move(3)
    assert b"moves=0" in user.device.disk.files["cardwidgets_data/save.txt"]
    real = replay(user, pixels=False)
    assert real.clean and b"moves=1 3\n" in real.data["save.txt"]
