import pytest

import cardwidgets as cw
from cardwidgets.table import shortcuts
from cardwidgets.table.asides import new_deal
from cardwidgets.table.scene import CUTS, STOCK
from cardwidgets.table.seating import open_table
from cardwidgets.words import say


def press(table, *keys):
    for key in keys:
        shortcuts.press(table, key)
    return table.scene()


def click(table, *targets):
    for target in targets:
        table.point(target)
    return table.scene()


def showing(table):
    return [face for face in table.scene().faces if face]


def dialog_text(table):
    dialog = table.scene().dialog
    return " ".join(map(say, [dialog.title, *dialog.lines]))


def card_match(players=1, **seating):
    return open_table(cw.CardMatch.setup("AH AS 2D 2C", level=2, players=players), **seating)


def matatu(mine="7H 2S AD", opponent="beginner", **options):
    game = cw.Matatu.setup([mine, "3C 4H KC"], top="9H", cut_suit="H", stock="5D 6D 8D", **options)
    return open_table(game, opponent)


def test_typed_numbers_turn_cards_and_a_fraction_costs_nothing():
    table = open_table(cw.MatchingCards(1))
    assert say(press(table, "1", "9", "backspace", "0").status) == "Turn card 10? Press Enter."
    press(table, "enter", "1", "6", "enter")
    assert table.take_sounds() == [(130.8, 500), (523.3, 500)]
    scene = press(table, "3", ".", "1", "enter")
    assert scene.alert and "whole number" in say(scene.note)
    assert (table.game.lives, table.game.score) == (52, 1)


def test_a_matching_cards_miss_shows_both_and_leaves_the_new_one_open():
    table = open_table(cw.MatchingCards.setup("A B A B", deck="letters"))
    click(table, 0, 1)
    assert showing(table) == ["A", "B"]
    table.wake()
    assert showing(table) == ["B"]


def test_clicks_in_a_pause_do_nothing():
    table = card_match()
    assert say(table.scene().status) == "Pick the first card."
    assert say(click(table, 0).status) == "Pick the second card."
    click(table, 2)
    assert table.take_delay() == 1000
    click(table, 1, 3)
    assert (showing(table), list(table.game.played), table.take_delay()) == (
        ["AH", "2D"],
        [1, 3],
        None,
    )
    table.wake()
    assert showing(table) == []


def test_a_longer_look():
    table = card_match()
    table.slow = True
    click(table, 0, 2)
    assert table.take_delay() == 3000


def test_the_pointer_leaves_the_key_cursor_alone():
    table = card_match()
    press(table, "right")
    assert click(table, 0).cursor == 1
    press(table, "enter")
    assert table.game.pairs == [1]


def test_two_beeps_call_the_second_player_and_one_the_first():
    table = card_match(players=2)
    for beeps in (2, 1):
        click(table, 0, 2)
        table.wake()
        assert sum(1 for hertz, _ in table.take_sounds() if hertz) == beeps


def test_the_scores_follow_the_last_pair_and_say_that_undo_was_used():
    table = card_match(players=2, names=["Team Red", "Team Blue"])
    click(table, 0)
    table.undo()
    click(table, 0, 2)
    table.wake()
    assert click(table, 0, 1, 2, 3).dialog is None and table.take_delay() == 2000
    table.wake()
    assert dialog_text(table) == (
        "Team Blue won! Team Red: pairs 0, tries 1 (0%) "
        "Team Blue: pairs 2, tries 2 (100%) Undo was used."
    )
    press(table, "right", "enter")
    assert (table.game.cards, list(table.game.played), table.used_undo) == (
        ("AH", "AS", "2D", "2C"),
        [],
        False,
    )


def test_escape_shows_the_scores_so_far_and_play_can_go_on():
    table = card_match()
    click(table, 0, 1)
    press(table, "escape")
    assert "pairs 1, tries 1 (100%)" in dialog_text(table)
    press(table, "enter")
    click(table, 2, 3)
    assert table.game.over


def test_matatu_shows_points_and_warns_of_a_cut():
    scene = matatu("7H 2S").scene()
    assert "27 points" in map(say, scene.panels[0][2])
    assert scene.marks[scene.faces.index("7H")] == CUTS and "7H will cut" in say(scene.note)
    assert CUTS not in matatu("7H 2S AD").scene().marks


def test_an_ace_asks_for_a_suit_and_can_be_put_back():
    table = matatu()
    ace = table.scene().faces.index("AD")
    assert click(table, ace).dialog.suits
    assert press(table, "escape").dialog is None and not table.game.played
    click(table, ace)
    press(table, "c")
    assert table.game.played == ["AD:C"]


def test_undo_takes_back_the_computers_reply_too():
    table = matatu()
    press(table, "d")
    table.wake()
    assert table.game.played == ["draw", "4H"]
    press(table, "u")
    assert table.game.played == [] and table.waiting()


def test_two_people_never_see_each_others_hand():
    table = matatu(opponent=None)
    assert showing(table) == [] and "Player 1" in dialog_text(table)
    press(table, "enter")
    click(table, STOCK)
    assert "5D" in showing(table)
    table.wake()
    assert showing(table) == [] and "5D" not in say(table.scene().note or ("none",))
    press(table, "enter")
    assert sorted(showing(table)) == ["3C", "4H", "KC"]
    assert "5D" not in say(table.scene().note or ("none",))


def test_the_lead_alternates():
    table = open_table(cw.Matatu(1), "beginner")
    new_deal(table)
    assert (table.names, table.viewer, table.waiting()) == (["Beginner", "You"], 1, False)


@pytest.mark.parametrize(
    "player, cause",
    [
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: "3C", "3C does not follow"),
        (lambda view: None, "not a move"),
    ],
)
def test_a_faulty_player_is_reported_and_the_game_kept(player, cause):
    table = matatu(opponent=player)
    press(table, "d")
    table.wake()
    assert cause in dialog_text(table) and table.game.played == ["draw"]
    table.choose(1)
    table.wake()
    assert len(table.game.played) == 2


def test_a_hint_points_at_a_legal_move_and_is_owned_up_to():
    table = matatu("5H 3S KS")
    scene = press(table, "h")
    assert scene.faces[scene.spotlight[0]] == "5H"
    press(table, "escape")
    assert "A hint was used." in dialog_text(table)


def test_moves_made_by_code_are_noticed():
    table = matatu()
    table.game.play("draw")
    table.catch_up()
    table.wake()
    assert table.game.played == ["draw", "4H"]
