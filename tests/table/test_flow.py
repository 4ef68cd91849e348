import random

import pytest
from support.tables import Person, table_for
from support.variants import NAMES, SOAK, VARIANTS

import cardwidgets as cw
from cardwidgets.engine.words import say
from cardwidgets.table.chair import LAST_LOOK_MS
from cardwidgets.table.cursor import targets_in
from cardwidgets.table.scene import WARNED, Choice
from cardwidgets.table.table import Table


def card_match(players=1, *seating):
    return Person(cw.CardMatch.setup("AH AS 2D 2C", level=2, players=players), *seating)


def position(*hands, stock="5D 6D 8D", **options):
    return cw.Matatu.setup(list(hands), top="9H", cut_suit="H", stock=stock, **options)


def matatu(mine="7H 2S AD", opponent="beginner", **options):
    return Person(position(mine, "3C 4H KC", **options), opponent)


# The memory games


def test_typed_numbers_turn_cards_and_a_fraction_costs_nothing():
    you = Person(cw.MatchingCards(1))
    assert say(you.press("1", "9", "backspace", "0").status) == "Turn card 10? Press Enter."
    you.press("enter")
    assert you.update.sounds == [(130.8, 500)]
    you.press("1", "6", "enter")
    assert you.update.sounds == [(523.3, 500)]
    scene = you.press("3", ".", "1", "enter")
    assert scene.alert and "whole number" in say(scene.note)
    assert (you.table.game.lives, you.table.game.score) == (52, 1)


def test_brisk_typing_turns_each_card_and_a_bare_enter_turns_none():
    you = Person(cw.MatchingCards(1))
    you.press("enter", *"1", "enter", *"2", "enter", "3", "enter", "4", "enter", "enter")
    you.wait()
    assert you.press("enter").cursor is None and you.played == [1, 2, 3, 4]
    you.press("left", "enter")
    assert you.played == [1, 2, 3, 4, 52]


def test_typing_on_after_the_last_life_leaves_the_result_up():
    game = cw.MatchingCards(1)
    game.replay([1, 2] * 26)
    you = Person(game)
    you.wait()
    assert you.press("3", "enter", "4", "enter").dialog.kind == "result"
    assert you.table.game is game


def test_a_matching_cards_miss_shows_both_and_leaves_the_new_one_open():
    you = Person(cw.MatchingCards.setup("A B A B", deck="letters"))
    you.click(0, 1)
    assert you.showing() == ["A", "B"] and you.update.transfers == [("B", "grid", "grid", 1)]
    you.wait()
    assert you.showing() == ["B"] and you.update.transfers == [(None, "grid", "grid", 0)]


def test_alone_a_click_ends_the_look_but_a_double_click_does_not():
    you = card_match()
    assert say(you.scene.status) == "Pick the first card."
    assert say(you.click(0).status) == "Pick the second card."
    you.click(2)
    assert you.delay == 1000
    you.click(2)
    assert you.showing() == ["AH", "2D"]
    you.click(1)
    assert (you.showing(), you.played) == (["AS"], [1, 3, 2])


def test_in_company_clicks_during_the_look_do_nothing():
    you = card_match(2)
    you.click(0, 2, 1, 3)
    assert (you.showing(), you.played) == (["AH", "2D"], [1, 3])


def test_a_longer_look():
    you = card_match()
    you.table.slow = True
    you.click(0, 2)
    assert you.delay == 3000


def test_cards_with_no_numbers_are_not_called_by_number():
    you = card_match()
    you.click(0, 0)
    lines = [you.scene.note, you.press("h").note, *[line for _, line in you.chair.sight.log(5)]]
    assert len(lines) == 3 and not any(letter.isdigit() for line in lines for letter in say(line))


def test_the_pointer_leaves_the_key_cursor_alone():
    you = card_match()
    you.press("right")
    assert you.click(0).cursor == ("grid", 1)
    you.press("enter")
    assert you.table.game.pairs == [1]


def test_each_seat_is_called_by_its_number_of_beeps():
    you = card_match(4)
    for beeps in (2, 3, 4, 1):
        you.click(0, 2)
        you.wait()
        assert sum(1 for hertz, _ in you.update.sounds if hertz) == beeps


def test_people_and_computers_mix():
    you = Person(cw.CardMatch(3, players=4), ["easy", None, "easy"])
    assert you.table.seating.names == ["Player 1", "Easy 1", "Player 3", "Easy 2"]
    while not you.wait().dialog:
        assert you.table.game.turn in (0, 2)
        you.press("h", "enter")
    assert you.table.game.over and all(you.table.game.tries)


def test_the_scores_follow_the_last_pair_and_say_that_undo_was_used():
    you = card_match(2, None, ["Team Red", "Team Blue"])
    you.click(0)
    you.press("u")
    you.click(0, 2)
    you.wait()
    assert you.click(0, 1, 2, 3).dialog is None and you.delay == LAST_LOOK_MS
    you.wake()
    assert you.dialog_text() == (
        "Team Blue won! Team Red: pairs 0, tries 1 (0%) "
        "Team Blue: pairs 2, tries 2 (100%) Undo was used."
    )
    you.answer("Same deal")
    assert you.table.game.cards == ("AH", "AS", "2D", "2C")
    assert (you.played, you.table.seating.undos) == ([], 0)


def test_escape_shows_the_scores_so_far_and_play_can_go_on():
    you = card_match()
    you.click(0, 1)
    you.press("escape")
    assert "pairs 1, tries 1 (100%)" in you.dialog_text()
    you.press("enter")
    you.click(2, 3)
    assert you.table.game.over


# Matatu


def test_the_cut_warning_leaves_the_computers_move_in_view():
    you = matatu("7H 5H 2S")
    you.click("5H")
    scene = you.wait()
    assert "27 points" in map(say, scene.panels[0].figures)
    assert scene.own_zone().marks[scene.target_of("7H")[1]] == WARNED
    assert "7♥ will cut" in say(scene.warning) and say(scene.note) == "Pip played 4♥."
    assert matatu("7H 2S AD").scene.warning is None


def test_the_result_says_who_cut_with_what_and_shows_every_hand():
    you = matatu("7H 3S")
    you.click("7H")
    you.wait()
    assert you.dialog_text().startswith("You won! You cut with 7♥")
    assert sorted(you.showing()) == ["3C", "3S", "4H", "KC"]


def test_an_empty_stock_says_that_it_ends_the_game():
    scene = matatu(stock="").scene
    assert say(scene.zone("stock").action) == "End game" and "end the game" in say(scene.status)


def test_an_ace_asks_for_a_suit_and_can_be_put_back():
    you = matatu()
    assert you.click("AD").dialog.kind == "suit"
    assert you.press("escape").dialog is None and not you.played
    you.click("AD")
    you.press("c")
    assert you.played == ["AD:C"]


def test_a_hinted_ace_is_told_in_words_and_its_suit_is_ready():
    you = matatu("AS QC")
    you.table.adviser = "beginner"
    assert say(you.press("h").note).startswith("Hint: A♠, asking for clubs.")
    you.press("enter", "enter")
    assert you.played == ["AS:C"]


def test_undo_takes_back_the_computers_reply_too_and_stays_within_the_game():
    you = matatu()
    you.press("d")
    you.wait()
    assert you.played == ["draw", "4H"]
    assert you.press("u", "u").alert and you.played == [] and you.chair.may_move()


def test_two_people_never_see_each_others_hand():
    you = matatu(opponent=None)
    assert you.showing() == [] and "Player 1" in you.dialog_text()
    you.answer("Show my cards")
    you.click("stock")
    assert "5D" in you.showing()
    you.wake()
    assert you.showing() == [] and "5♦" not in say(you.scene.note)
    you.press("enter", "enter")  # meant for the table that was there a moment ago
    assert you.showing() == []
    you.wait()
    you.gap = 150
    you.press("enter", "enter")
    assert sorted(you.showing()) == ["3C", "4H", "KC"] and you.played == ["draw"]


def test_hands_are_covered_after_an_undo_or_a_look_away():
    you = matatu(opponent=None)
    you.answer("Show my cards")
    you.chair.look_away(you.now)
    you.wake()
    assert you.showing() == [] and "Player 1" in you.dialog_text()
    you.answer("Show my cards")
    you.click("stock")
    you.answer("Show my cards")
    you.press("u", "enter")
    assert you.showing() == [] and "Player 1" in you.dialog_text()


def test_a_full_table_shows_what_each_computer_did():
    you = Person(position("5H KS", "8H 4C", "3C 4S", "2H 9C KD"), "beginner")
    you.click("5H")
    you.wake()
    assert say(you.scene.panels[2].call) == "Skipped"
    scene = you.wait()
    assert [say(line) for line in scene.recent] == [
        "Pip played 8♥, which skips a player.",
        "Bao played 2♥: pick 2!",
    ]
    assert [panel.call and say(panel.call) for panel in scene.panels] == [
        "Owes 2",
        "Card!",
        None,
        None,
    ]
    assert (scene.direction, scene.zone("demand").number) == (1, 2)


def test_the_lead_passes_round():
    you = Person(cw.Matatu(1, players=3), ["beginner", "sharp"])
    assert you.do("new-deal").viewer == 2 and not you.chair.may_move()
    assert you.table.seating.names == ["Beginner", "Sharp", "You"]


def test_no_single_press_loses_a_game():
    you = matatu()
    game = you.table.game
    you.press("d")
    you.do("new-deal")
    you.do("new-deal")
    you.wait()
    you.press("enter", "escape")
    assert you.answer("Play again").dialog.kind == "confirm" and you.table.game is game
    you.answer("Leave it, and deal")
    assert you.table.game is not game


def test_a_kept_game_comes_back_with_its_seats():
    table = table_for(cw.Matatu(5, players=3), [lambda view: "draw", None], ["Zoë"], seat=1)
    Person(table).wake()
    game = cw.load(table.kept())
    again = Table(game, game.seating)
    assert again.seating.names == ["Player 3", "Zoë", "Computer"]
    assert again.seating.people == [0, 1]


def test_long_names_are_kept_whole():
    name = "Year 7 Blue Table, by the window"
    assert Person(cw.Matatu(1), None, [name]).scene.panels[0].name == name


@pytest.mark.parametrize(
    "player, cause",
    [
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: "3C", "3♣ does not follow"),
        (lambda view: None, "not a move"),
    ],
)
def test_a_faulty_player_is_reported_and_the_game_kept(player, cause):
    you = matatu(opponent=player)
    you.press("d")
    you.wait()
    assert cause in you.dialog_text() and you.played == ["draw"]
    you.answer("Use a built-in player")
    assert len(you.played) == 2 and you.table.seating.computers == [None, "sharp"]


def test_a_hint_points_at_a_legal_move_and_is_owned_up_to():
    you = matatu("5H 3S KS")
    assert you.press("h", "h").spotlight == (you.scene.target_of("5H"),)
    you.press("escape")
    assert "A hint was used." in you.dialog_text() and you.table.seating.hints == 1


def test_moves_made_by_code_are_noticed():
    you = matatu()
    you.table.game.play("draw")
    you.wake()
    you.wait()
    assert you.played == ["draw", "4H"]


def test_a_screens_own_choice_is_handed_back_to_it():
    you = matatu()
    you.chair.extras = [Choice(("text", "Menu"), "menu", None)]
    you.press("escape")
    you.press("left", "enter")
    assert you.update.request == "menu"
    you.wake()
    assert you.update.request is None


# Matches


def knocked_out_at_once():
    you = Person(cw.Match(position("7H KS", "3C", "4C", "5C", deal=8), "knockout"), "beginner")
    you.click("7H")
    return you


def test_a_score_sheet_comes_between_deals():
    rows = knocked_out_at_once().wait().dialog.rows
    assert [(row.faces, row.count) for row in rows[:2]] == [(["KS"], 13), (["3C"], 3)]
    assert [row.remark for row in rows] == [("leaves",), None, None, None]


def test_watching_and_skipping_reach_the_same_result():
    watcher, skipper = knocked_out_at_once(), knocked_out_at_once()
    watcher.answer("Watch the rest")
    while not watcher.table.game.over:
        assert watcher.showing() and watcher.scene.dialog.kind == "sheet"
        watcher.answer("Watch the rest")
    assert skipper.answer("Skip to the result").dialog.kind == "result"
    assert skipper.played == watcher.played and "won the match!" in skipper.dialog_text()


# Anything at all


def is_plain(thing):
    if isinstance(thing, (list, tuple)):
        return all(map(is_plain, thing))
    if type(thing).__module__ == "cardwidgets.table.scene":
        return is_plain(list(vars(thing).values()))
    return thing is None or isinstance(thing, (str, int, float, bytearray))


@pytest.mark.parametrize("variant", VARIANTS, ids=NAMES)
def test_random_input_causes_no_error_stall_or_leak(variant):
    rules, options = variant
    dice = random.Random(repr(options))
    game = rules(1, **options)
    if game.players > 1 and dice.random() < 0.5:
        game = cw.Match(game, "knockout" if game.counts() else "wins")
    you = Person(game, [dice.choice([None, "random"]) for _ in range(game.players - 1)])
    table, sight = you.table, you.chair.sight
    keys = ["left", "right", "up", "down", "escape", *"dpsch137", *["enter"] * 6]
    for step in range(500 * SOAK):
        roll = dice.random()
        if roll < 0.45:
            you.wake()
        elif roll < 0.7:
            you.click(dice.choice(targets_in(you.scene) or [("stock", 0)]))
        else:
            you.press("u" if roll > 0.995 else dice.choice(keys))
        scene, due = you.scene, you.delay is not None
        assert due or you.chair.may_move() or table.current.over or scene.dialog.ready
        assert step % 20 or is_plain(scene)
        assert "{" not in say(scene.status) and say(scene.status) != scene.status[0]
        if any(table.current.hands) and not table.current.over:
            own = [] if sight.covered else table.current.hands[sight.viewer]
            assert sorted(you.showing()) == sorted(own) and sight.viewer in table.seating.people
