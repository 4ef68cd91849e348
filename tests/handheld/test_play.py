"""The menus and the tables, on the virtual handheld."""

from pathlib import Path

import numpy as np
import pytest
from support.handheld_stress import mash
from support.handheld_user import BOARDS, User

import cardwidgets as cw
from cardwidgets.notebook.handheld.disk import Disk
from cardwidgets.old_table import games

WITH_BUZZER = {"like": "waveshare-1.3", "buzzer": 22}


def values_of(user, label):
    values = []
    while user.rows[label] not in values:
        values.append(user.rows[label])
        user.choose(label)
    return values


def with_bot(source):
    disk = Disk()
    disk.files["cardwidgets_bots/mine.py"] = source.encode()
    user = User(disk=disk)
    user.start("matatu", 10, Opponent="Mine")
    user.move(user.table.game.moves()[-1])
    user.wait(1000)
    return user


@pytest.mark.parametrize(("name", "title"), [entry[:2] for entry in games.GAMES])
def test_every_option_is_in_the_menu_and_reaches_the_game(name, title):
    menu = games.menu_of(name)
    user = User("pimoroni-display")
    user.choose(title)
    labels = [label for label in user.rows if label not in ("Start", "Opponent")]
    for label, (_, values) in zip(labels, menu):
        assert len(values_of(user, label)) == len(values)
        user.choose(label)
    user.choose("Deal")
    user.type("999999999")
    user.choose("Start")
    assert user.table.game.options == {option: values[1] for option, values in menu}
    assert user.table.game.deal == 999_999_999


def test_the_opponents_on_offer():
    user = User()
    user.choose("Matatu")
    assert values_of(user, "Opponent") == ["Sharp", "Beginner", "Random", "Person"]
    user.press("back")
    user.choose("Card Match")
    assert "Opponent" not in user.rows
    user.choose("Players")
    assert values_of(user, "Opponent")[:4] == ["Person", "Easy", "Medium", "Hard"]


@pytest.mark.parametrize("board", ["waveshare-1.3", "pimoroni-display"])
@pytest.mark.parametrize(("name", "title"), [entry[:2] for entry in games.GAMES])
def test_the_rules_can_be_read_to_their_last_word(board, name, title):
    user = User(board)
    user.choose(title, "How to play")
    read = ""
    while type(user.app.page).__name__ == "Reader":
        read += " " + user.text
        user.press("choose")
    path = user.device.load("handheld").FOLDER + f"rules/{name}.txt"
    assert set(Path(path).read_text().split()) - set(read.split()) == {"#"}


def test_the_default_opponent_plays_as_sharp_does():
    user = User()
    user.start("matatu", 4)
    user.play()
    game = cw.Matatu(4)
    while not game.over:
        game.play(cw.bot("sharp")(game.view()))
    assert user.table.game.record() == game.record()


def test_a_hint_points_at_the_advice_and_keeps_the_game_out_of_the_results():
    user = User()
    user.start("matatu", 10)
    user.press("left", "hint")
    assert user.table.scene().faces[user.table.cursor] == cw.bot("sharp")(user.table.game.view())
    assert user.text.startswith("Try 3♥.")
    user.play()
    assert "A hint was used." in user.text
    assert "cardwidgets_data/best.txt" not in user.device.disk.files


def test_best_results_keep_the_best_and_count_the_rest():
    user, lives = User(), []
    for wasted in (4, 0, 8):
        user.start("matching-cards", 42)
        for move in [1, 2] * wasted:
            user.await_turn()
            user.move(move)
        user.play()
        lives.append(user.table.game.lives)
        user.choose("Menu")
    user.choose("Best results")
    assert lives[1] > lives[0] > lives[2]
    assert f"won 3 of 3 Best: Lives {lives[1]}, Score 26" in user.text


def test_a_refusal_says_why_and_undo_takes_a_move_back():
    user = User()
    user.start("matatu", 10)
    user.press("right", "choose")
    assert "Needs ♠ or a 3" in user.text
    user.press("draw")
    user.await_turn()
    user.press("back")
    user.choose("Undo")
    assert not user.table.game.played and "Taken back" in user.text


def test_the_opponent_waits_during_a_pause():
    user = User()
    user.start("matatu", 10)
    user.press("draw", "back")
    user.wait(5000)
    assert len(user.table.game.played) == 1
    user.press("back")
    user.wait(1000)
    assert len(user.table.game.played) > 1


def test_tones_go_to_the_buzzer_or_else_show_a_cue():
    corners = []
    for board, sound in ((WITH_BUZZER, "On"), (WITH_BUZZER, "Off"), ("waveshare-1.3", "On")):
        user = User(board)
        user.choose("Settings")
        user.select("Sound", sound)
        user.press("back")
        user.start("matching-cards", 1)
        user.move(1)
        corners.append(len(user.look().crop((230, 226, 240, 240)).getcolors()))
        user.wait(600)
        tones = user.device.circuit.tones
        played = [(hz, round(end - at, -1)) for (at, hz), (end, _) in zip(tones, tones[1:]) if hz]
        assert played == ([(130, 500)] if (board, sound) == (WITH_BUZZER, "On") else [])
        assert len(user.look().crop((230, 226, 240, 240)).getcolors()) == 1
    assert corners == [1, 2, 2]


@pytest.mark.parametrize(
    ("game", "options", "faces"),
    [("card-match", {}, 52), ("card-match", {"Deck": "Shapes"}, 12)]
    + [("matching-cards", {"Deck": "Letters"}, 26)],
)
def test_every_card_is_whole_and_distinct_on_the_smallest_screen(game, options, faces):
    user = User("pimoroni-display")
    user.start(game, 1, **options)
    user.play()
    screen, cards, send = user.app.screen, [], user.app.screen.send

    def note(x, y, width, height):
        send(x, y, width, height)
        if width < 30 and height > 20:
            cards.append(
                np.array(screen.buffer[: 2 * width * height]).view("u2").reshape(-1, width)
            )

    screen.send = note
    user.choose("See the table")
    assert len(cards) == len(user.table.game.cards)
    assert len({card.tobytes() for card in cards}) == faces
    for card in cards:  # no ink touches an edge
        assert len({*card[1:-1, 0], *card[1:-1, -1], *card[0, 1:-1], *card[-1, 1:-1]}) == 1


def test_a_students_player_is_in_the_menu_and_plays():
    user = with_bot("def player(view):\n    return 'draw'")
    assert user.table.names[1] == "Mine" and user.table.game.played == ["draw", "draw"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def player(view):\n    return 1 / 0", "ZeroDivisionError"),
        ("def player(view):\n    return 'pass'", "Bad move"),
        ("raise SystemExit('gone')", "SystemExit: gone"),
        ("", "AttributeError"),
    ],
)
def test_a_failing_player_is_shown_and_can_be_replaced(source, words):
    user = with_bot(source)
    assert "Mine failed" in user.text and words in user.text
    user.choose("Use a built-in player")
    user.play()
    assert user.table.game.over


def test_an_unexpected_error_is_shown_and_the_game_is_kept(monkeypatch):
    user = User()
    user.start("matching-cards", 1)
    user.move(7)
    with monkeypatch.context() as patch:
        patch.setattr(user.table, "key", lambda key: {}["oops"])
        user.press("right")
    assert "KeyError: 'oops' The game is kept." in user.text
    assert b"moves=1 7\n" in user.device.disk.files["cardwidgets_data/save.txt"]
    user.choose("Carry on")
    user.play()
    assert user.table.game.over


@pytest.mark.parametrize("board", list(BOARDS)[:4])
@pytest.mark.parametrize("game", [entry[0] for entry in games.GAMES])
def test_random_presses_break_nothing_and_leave_no_stale_pixel(board, game):
    user = User(board)
    user.start(game)
    pages = mash(user, 500, seed=len(board))
    assert any(page.startswith(game) for page in pages)
