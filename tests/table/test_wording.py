"""Words that stand side by side agree, and none is said of nothing."""

import pytest

import cardwidgets as cw
from cardwidgets.engine.words import say
from cardwidgets.table import layout_for
from cardwidgets.table.matches import add_sheet
from cardwidgets.table.scene import Dialog
from cardwidgets.table.text import still_of

NAMES = ["You", "Student 2", "Student 3"]


def after(moves, hands, **options):
    game = cw.Matatu.setup(hands, "9H", "D", deal=1, **options)
    game.replay(moves.split())
    return game


def log_of(game):
    view = game.view()
    return [say(layout_for(game.name).describe(view, event, NAMES)) for event in view.history]


@pytest.mark.parametrize("penalties, owed", [("add", [2, 4, 6]), ("last", [2, 2, 2])])
def test_a_penalty_card_is_told_with_all_that_is_then_owed(penalties, owed):
    game = after("2H 2S 2C draw", ["2H 2C KS", "2S 4C"], penalties=penalties)
    assert [line.split(": ")[1] for line in log_of(game)[:3]] == [f"pick {n}!" for n in owed]


def test_the_stock_never_disagrees_with_the_penalty_beside_it():
    game = after("red-joker", ["red-joker KS", "4S 4C"], rules="joker")
    actions = [say(still_of(game.view(seat)).zone("stock").action) for seat in (0, 1)]
    assert actions == ["Draw", "Draw 5"]


@pytest.mark.parametrize("moves", ["draw", "2H draw"])
def test_nobody_draws_0_cards(moves):
    assert log_of(after(moves, ["2H KS", "4S"], stock=""))[-1].endswith("found no card to draw.")


def test_an_empty_hand_is_not_listed():
    assert "Player 1 holds" not in str(after("KH", ["KH", "4S"]).view(0))


def test_you_are_not_called_by_name():
    view = cw.CardMatch(1, players=2).view()
    assert say(layout_for(view.name).prompt(view, NAMES)) == "Pick the first card."


def test_a_knock_out_counts_no_survival_of_0():
    match = cw.Match(cw.Matatu(2, players=3, hand=3, rules="joker"), "knockout")

    def totals(game):
        sheet = Dialog("sheet", "Scores", [], [])
        add_sheet(sheet, game, match, NAMES)
        return sorted(say(row.total, brief=True) for row in sheet.rows)

    assert totals(match.game) == ["Still in"] * 3
    while match.number == 1:
        match.play(cw.bot("sharp")(match.view()))
    assert totals(next(match.deals())) == ["Out first", "Survived 1", "Survived 1"]
