"""The menus and the tables, on the virtual handheld."""

from pathlib import Path
from unittest.mock import Mock

import pytest
from support.handheld_stress import mash
from support.handheld_user import BOARDS, User

import cardwidgets as cw
from cardwidgets.engine.cards import DECK
from cardwidgets.engine.words import say
from cardwidgets.games import BUILT_IN
from cardwidgets.notebook.handheld.disk import Disk
from cardwidgets.table import menus

pytestmark = pytest.mark.slow

TWO_SIZES = ["waveshare-1.3", "pimoroni-display"]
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
    user.wait(1200)
    return user


@pytest.mark.parametrize("box", BUILT_IN, ids=lambda box: box.name)
def test_every_option_is_in_the_menu_and_reaches_the_game(box):
    user, wanted = User("pimoroni-display"), {}
    user.choose(box.title)
    for menu in (menus.main_options(box, decks={}), menus.house_rules(box)):
        for option, values in menu:
            label = say(menus.option_label(option), brief=True)
            if label not in user.rows:
                user.choose("House rules")
            assert len(values_of(user, label)) == len(values)
            user.choose(label)
            wanted[option] = values[1]
    if box.house_rules:
        user.press("back")
    user.choose("Deal")
    user.type("999999999")
    user.choose("Start")
    assert user.table.game.record() == box.rules()(999_999_999, **wanted).record()


def test_the_opponents_on_offer():
    user = User()
    user.choose("Matatu")
    assert values_of(user, "Opponent") == ["Sharp", "Beginner", "Random", "Person"]
    assert values_of(user, "Play") == ["One game", "First to 3", "Knock-out", "Out at 100"]
    user.press("back")
    user.choose("Card Match")
    assert "Opponent" not in user.rows and "Play" not in user.rows
    user.choose("Players")
    assert values_of(user, "Opponent")[:4] == ["Person", "Easy", "Medium", "Hard"]


def test_each_set_of_rules_is_explained_and_a_full_table_gets_advice():
    user = User()
    user.choose("Matatu")
    for words in ("draw, then play or pass", "The A♠ blocks", "A draw ends your turn"):
        user.choose("Rules")
        assert words in user.text
    user.select("Players", "Six")
    user.press("up", "up")
    assert "try Classic or Joker" in user.text


def test_options_that_cannot_go_together_are_explained():
    user = User()
    user.start("matatu", Players="Six", Cards_each="10")
    assert "Too many cards" in user.text and not user.device.errors


@pytest.mark.parametrize("board", TWO_SIZES)
@pytest.mark.parametrize("box", BUILT_IN, ids=lambda box: box.name)
def test_the_rules_can_be_read_to_their_last_word(board, box):
    user = User(board)
    user.choose(box.title, "How to play")
    assert set(Path(box.help_file).read_text().split()) - set(user.read_on().split()) == {"#"}


def test_card_match_seats_people_and_computers_in_any_mix():
    user = User("pimoroni-display")
    user.start(
        "card-match",
        2,
        Match="Colour",
        Players="Four",
        Player_2="Easy",
        Player_3="Person",
        Player_4="Perfect",
    )
    assert user.table.seating.names == ["Player 1", "Easy", "Player 3", "Perfect"]
    assert "Same colour" in user.text
    for _ in range(30):  # the people choose badly, so that everyone gets a turn
        if user.await_turn():
            user.move(user.table.game.moves()[0])
    user.play()
    assert all(user.table.game.tries)
    assert "Tembo" in user.read_on()  # who plays as perfect


@pytest.mark.parametrize("board", TWO_SIZES)
def test_a_full_table_shows_turn_direction_skip_debt_and_the_last_card(board):
    user = User(board)
    user.start("matatu", 1, Players="Four")
    hands = ["8H JH 5S", "9C 9D 4C", "2H KC", "QS QD 6C"]
    user.set_up(cw.Matatu.setup(hands=hands, top="9H", cut_suit="C"))
    user.move("8H")
    user.settle()
    assert user.text.count("▶") >= 2 and "Skipped" in user.text
    user.wait(900)
    user.settle()
    assert all(words in user.text for words in ("Card!", "Owes 2", "2♥", "You", " pts"))
    user.await_turn()
    assert "+2" in user.text
    user.move("JH")
    user.settle()
    assert user.text.count("◀") >= 2


def test_a_hint_names_the_suit_and_the_picker_opens_on_it():
    user = User()
    user.start("matatu", 1)
    game = cw.Matatu.setup(hands=["AS 4D 9D", "3C 4C 5C"], top="KH", cut_suit="C")
    user.set_up(game)
    user.press("hint")
    assert "A♠, ask ♦" in user.text
    user.press("choose", "choose")
    assert game.played == ["AS:D"]


def faces_on_screen(user):
    return {card for card in DECK if user.places_of(card)}


@pytest.mark.parametrize("row", ["Carry on", "Undo", "Hint", "Scores"])
def test_with_two_people_no_hand_shows_after_a_pause_without_a_hand_over(row):
    user = User("waveshare-1.14")
    user.start("matatu", 10, Opponent="Person")
    for _ in range(2):
        user.await_turn()
        user.move("draw")
    user.await_turn()
    user.wait(400)
    user.press("back")
    user.choose(row)
    if row == "Scores":
        user.choose("Carry on")
    user.tap("choose")  # pressed twice
    hands = {card for hand in user.table.game.hands for card in hand}
    assert "Pass to Player" in user.text and not hands & faces_on_screen(user)
    user.await_turn()
    user.wait(400)
    assert set(user.table.game.view().hand) <= faces_on_screen(user)
    assert ("Hint" in user.text) == (row == "Hint")


@pytest.mark.parametrize("choice", ["Watch", "Skip to the end"])
def test_a_knock_out_goes_on_when_the_last_person_is_out(choice):
    user = User("pimoroni-display")
    user.start("matatu", 3, Rules="Joker", Players="Three", Play="Knock-out")
    while not user.chair.dialog:
        user.move(user.table.game.moves()[-1]) if user.chair.may_move() else user.wait(100)
    sheet = user.read_on()
    assert all(words in sheet for words in ("deal 1", "You", "Zuzu", "Bruno", "Leaves"))
    user.choose(choice)
    user.play()
    assert cw.load(user.device.disk.files["cardwidgets_data/games.txt"].decode()).winner in (1, 2)


def test_starting_over_an_unfinished_game_takes_more_than_a_double_press():
    user = User()
    user.start("matching-cards", 1)
    user.move(3)
    user.press("back")
    user.choose("Menu", "Matatu", "Start")
    user.press("choose", "back")
    user.choose("Continue")
    assert user.table.game.played == [3]


@pytest.mark.parametrize("board", TWO_SIZES)
@pytest.mark.parametrize("gap", [0, 90, 200])
def test_a_double_press_does_nothing_on_the_page_that_it_uncovers(board, gap):
    user = User(board)

    def choose_twice(label):
        user.page.cursor = list(user.rows).index(label)
        user.press("choose")
        user.wait(gap)
        user.tap("choose")
        user.wait(1000)
        return user.page_name

    assert choose_twice("Matching Cards") == "Options"
    assert choose_twice("Start") == "GamePage" and user.table.game.played == []
    user.move(3)
    user.point_at((user.chair.cursor[0], 5))
    user.press("back")
    assert choose_twice("Last moves") == "Reader"
    user.press("back")
    assert choose_twice("Carry on") == "GamePage" and user.table.game.played == [3]
    user.press("back")
    assert choose_twice("Menu") == "Home"
    assert choose_twice("Continue") == "Pause"
    user.choose("Menu", "Matching Cards")
    assert choose_twice("Start") == "Replace"
    assert choose_twice("Start anew") == "GamePage" and user.table.game.played == []


def test_a_press_made_while_a_page_loads_does_nothing_on_it_but_an_arrow_counts():
    user = User()
    load = user.console.library.load
    user.console.library.load = lambda name: user.device.machine.sleep_ms(900) or load(name)
    for job, after in ("choose", 900), ("down", 1000):
        user.set_button(user.pins[job], True, after)
        user.set_button(user.pins[job], False, after + 40)
    user.choose("Matching Cards")
    user.wait(2000)
    assert (user.page_name, user.page.cursor) == ("Options", 1)


def test_a_double_press_turns_one_leaf_of_a_score_sheet():
    user = User("waveshare-1.14")
    user.start("matatu", 3, Rules="Joker", Players="Six", Play="Knock-out")
    while not user.chair.dialog:
        user.move() if user.chair.may_move() else user.wait(100)
    first = user.text
    user.press("choose")
    second = user.text
    user.tap("choose")
    assert first != second == user.text


@pytest.mark.parametrize("players", ["Two", "Four", "Six"])
def test_each_computer_player_has_its_own_face(players):
    user = User()
    user.start("matatu", 1, Rules="Joker", **({} if players == "Two" else {"Players": players}))
    words = [shape[5][0] for shape in user.console.screen.shapes if type(shape[5][0]) is str]
    faces = {word[0] for word in words if word and word[0] < " "}
    assert len(faces) == user.table.game.players - 1 and "Zuzu" in user.device.lines()


def test_the_default_opponent_plays_as_sharp_does():
    user = User()
    user.start("matatu", 4)
    user.play()
    game = cw.Matatu(4)
    while not game.over:
        game.play(cw.bot("sharp")(game.view()))
    assert user.table.game.record() == game.record()


def test_a_hint_points_at_the_advice_and_the_results_count_the_win_as_aided():
    user = User()
    user.start("matatu", 10)
    user.press("left", "hint")
    scene = user.chair.scene()
    assert scene.own_zone().faces[scene.cursor[1]] == cw.bot("sharp")(user.table.game.view())
    assert "Hint: 3♥." in user.text
    user.play()
    assert "A hint was used." in user.text
    user.choose("Menu")
    user.start("matatu", 10, Rules="Classic")
    user.play()
    user.choose("Menu", "Best results")
    results = user.read_on()
    assert "C64, against Sharp: Won 1 of 1, 1 with hint or undo" in results
    assert "Classic, against Sharp: Won" in results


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
    assert f"Won 3 of 3 Best: Lives {lives[1]}, Score 26" in user.text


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
        user.wait(1000)
        tones = user.device.circuit.tones
        tones.clear()
        user.move(1)
        corners.append(len(user.look().crop((229, 227, 240, 240)).getcolors()))
        user.wait(600)
        played = [(hz, round(end - at, -1)) for (at, hz), (end, _) in zip(tones, tones[1:]) if hz]
        assert played == ([(130, 500)] if (board, sound) == (WITH_BUZZER, "On") else [])
        assert len(user.look().crop((229, 227, 240, 240)).getcolors()) == 1
    assert corners == [1, 2, 2]


def test_a_students_player_is_in_the_menu_and_plays():
    user = with_bot("def player(view):\n    return 'draw'")
    assert user.table.seating.names[1] == "Mine" and user.table.game.played == ["draw", "draw"]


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


@pytest.mark.parametrize("free, short", [(45_000, False), (15_000, True)])
def test_only_a_board_that_is_short_of_memory_puts_its_menus_away(free, short):
    user = User()
    user.device.load("gc").mem_free = lambda: free
    home = user.device.load("handheld.menus.home")
    user.start("matatu", 1)
    assert (user.device.load("handheld.menus.home") is not home) == short
    user.press("back")
    user.choose("Menu", "Continue", "Carry on")
    assert user.table.game.deal == 1


def test_the_menus_make_way_for_a_game_that_has_grown():
    user = User()
    user.start("matatu", 1)
    pause = user.device.load("handheld.menus.pause")
    user.device.load("gc").mem_free = lambda: 15_000
    user.move("draw")
    user.wait(1000)
    assert user.device.load("handheld.menus.pause") is not pause


@pytest.mark.parametrize("place", ["in the rules", "in the scene", "in painting", "in saving"])
def test_when_memory_runs_short_for_a_moment_the_game_goes_on_unharmed(place, monkeypatch):
    user = User()
    user.start("matatu", 4)
    user.play(2)
    owner, name = {
        "in the rules": (user.table.game, "legal_moves"),
        "in the scene": (user.chair.sight, "_make_scene"),
        "in painting": (user.console.screen, "_paint"),
        "in saving": (user.device.load("handheld.saves"), "write"),
    }[place]
    working, failed = getattr(owner, name), []

    def fail_once(*arguments):
        if not failed:
            failed.append(place)
            raise MemoryError
        return working(*arguments)

    monkeypatch.setattr(owner, name, fail_once)
    user.wait(4000)
    assert failed and user.table.game.record().endswith(saved_game(user).record()[-12:])
    user.play()
    game = cw.Matatu(4)
    while not game.over:
        game.play(cw.bot("sharp")(game.view()))
    assert user.table.game.record() == game.record() and not user.device.errors


def saved_game(user):
    return cw.load(user.device.disk.files["cardwidgets_data/save.txt"].decode()[:-9])


def test_a_board_that_runs_out_of_memory_says_so_and_loses_nothing(monkeypatch):
    user = User("pimoroni-display")
    user.start("matatu", 1)
    user.move("draw")
    monkeypatch.setattr(user.chair.sight, "_make_scene", Mock(side_effect=MemoryError))
    user.wait(5000)
    assert "Out of memory" in user.text and "is kept" in user.text
    user.choose("OK", "Continue")
    assert user.table.game.played[0] == "draw"


def test_a_game_that_is_stuck_halfway_through_going_back_leaves_its_last_save(monkeypatch):
    user = User()
    user.start("matching-cards", 1)
    user.move(1)
    user.wait(3000)
    monkeypatch.setattr(user.table.game, "apply", Mock(side_effect=MemoryError))
    user.press("right", "choose")
    assert "Out of memory" in user.text and saved_game(user).played == [1]


def test_ctrl_c_in_the_middle_of_a_move_leaves_a_save_that_opens(monkeypatch):
    user = User()
    user.start("matatu", 1)
    user.wait(3000)
    user.move("draw")

    def interrupt(move):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(user.table.game, "apply", interrupt)
    with pytest.raises(KeyboardInterrupt):
        user.device.app.run()
    assert saved_game(user).played == ["draw"]


def test_a_played_card_slides_before_the_next_picture_is_laid_out():
    user = User()
    user.start("matatu", 10)
    user.point_at(user.chair.scene().target_of("3H"))
    user.settle()
    picture, start = user.page.picture, user.places_of("3H")[0]
    user.press("choose")
    (sliding,) = user.places_of("3H")
    assert user.page.picture is picture and sliding[1] < start[1]
    user.settle()
    assert user.page.picture.scene is user.chair.scene()
    assert user.places_of("3H")[0][1] < sliding[1]


@pytest.mark.parametrize("board", TWO_SIZES)
def test_a_score_sheet_has_four_players_on_one_page(board):
    user = User(board)
    user.start("matatu", 3, Rules="Joker", Players="Four", Play="Out at 100")
    while not user.chair.dialog:
        user.move() if user.chair.may_move() else user.wait(100)
    assert user.text.count("/100") == 4


@pytest.mark.parametrize("won", [True, False])
def test_only_a_persons_win_has_a_cup(won):
    user = User()
    user.start("matatu", 10)
    while not won and user.await_turn():
        user.move(user.table.game.moves()[-1])
    user.play()
    draw_cup = user.device.load("handheld.table.dialog")._draw_cup
    has_cup = any(shape[4] is draw_cup for shape in user.console.screen.shapes)
    assert (user.table.game.winner == 0) == has_cup == won


def test_an_unexpected_error_is_shown_and_the_game_is_kept(monkeypatch):
    user = User()
    user.start("matching-cards", 1)
    user.move(7)
    with monkeypatch.context() as patch:
        patch.setattr(user.chair, "press", lambda at, command: {}["oops"])
        user.press("right")
    assert "KeyError: 'oops' Any game in play is kept." in user.text
    assert b"moves=1 7\n" in user.device.disk.files["cardwidgets_data/save.txt"]
    user.choose("OK", "Continue", "Carry on")
    user.play(2)
    assert len(user.table.game.played) == 3


@pytest.mark.parametrize("board", list(BOARDS)[:4])
@pytest.mark.parametrize("game", [box.name for box in BUILT_IN])
def test_random_presses_break_nothing_and_leave_no_stale_pixel(board, game):
    user = User(board)
    user.start(game)
    pages = mash(user, 500, seed=len(board))
    assert any(page.startswith(game) for page in pages)
