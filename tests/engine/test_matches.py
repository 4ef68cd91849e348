import copy
import random

import pytest
from support.variants import lively_move, state_of

import cardwidgets as cw


def cut_with(*hands, style, **more):
    """A match whose first deal ends at once, with these hands."""
    game = cw.Matatu.setup(["7H " + hands[0], *hands[1:]], top="9H", cut_suit="H", deal=3)
    match = cw.Match(game, style, **more)
    match.play("7H")
    return match


def played_out(match, seed=1):
    dice = random.Random(seed)
    while not match.over:
        match.play(lively_move(match.game, dice))
    return match


def test_in_a_knockout_the_highest_hand_leaves_and_no_seat_is_renumbered():
    match = cut_with("3S", "KS", "4S", "5S", style="knockout")
    assert (match.scores, match.turn, match.game.turn, match.over) == ([1, 0, 1, 1], 2, 2, False)
    assert match.view().hand_sizes == [7, 0, 7, 7] and match.view(0).next_player == 2


def test_on_a_tie_for_highest_nobody_leaves():
    assert cut_with("3S", "KS", "KD", style="knockout").view().hand_sizes == [7, 7, 7]


def test_points_add_up_and_a_player_leaves_on_reaching_the_target():
    match = cut_with("3S", "KS", "QS", style="points", to=13)
    assert (match.scores, match.view().hand_sizes) == ([3, 13, 12], [7, 0, 7])
    assert cut_with("3S", "KS", "QS", style="points", to=12).winner == 0


def test_when_all_reach_the_target_the_lowest_total_wins():
    assert cut_with("9S", "5S", "QS", style="points", to=5).winner == 1
    tied = cut_with("5D", "5S", "QS", style="points", to=5)
    assert (tied.over, tied.winner, tied.moves()) == (True, None, [])


def test_with_two_left_an_8_or_a_jack_is_another_move():
    kinds = set()
    for deal in range(1, 9):
        match = played_out(cw.Match(cw.Matatu(deal, players=3), "knockout"))
        kinds |= {event.kind for event in match.game.history}
    assert "again" in kinds and not kinds & {"skip", "reverse"}


@pytest.mark.parametrize(
    "game, style",
    [
        (cw.CardMatch(5, players=3), "wins"),
        (cw.Matatu(5), "wins"),
        (cw.Matatu(5, players=4, rules="joker"), "knockout"),
        (cw.Matatu(5, players=5, rules="uganda"), "points"),
    ],
    ids=["card-match", "wins", "knockout", "points"],
)
def test_a_match_is_recorded_copied_undone_and_taken_apart(game, style):
    match = played_out(cw.Match(game, style))
    assert game.played == [] and match.view().winner == match.winner is not None
    assert state_of(cw.load(match.record())) == state_of(match)

    deals = list(match.deals())
    assert sum((deal.played for deal in deals), []) == match.played
    assert len({deal.deal for deal in deals}) == len(deals) > 2
    for deal, following in zip(deals, deals[1:]):
        assert state_of(cw.load(following.record())) == state_of(following)
        waiting = [(deal.seats[0] + step) % game.players for step in range(1, 7)]
        assert following.seats[0] == next(seat for seat in waiting if seat in following.seats)
    if style == "wins":
        assert (
            match.scores[match.winner] == [deal.winner for deal in deals].count(match.winner) == 3
        )

    earlier = copy.copy(match)
    earlier.replay(deals[0].played)
    earlier.undo()
    assert (earlier.number, earlier.game.played) == (1, deals[0].played[:-1]) and match.over


def test_a_match_takes_up_a_game_in_progress():
    game = cw.load("cardwidgets 1 matatu deal=42 rules=c64 moves=2 9H draw")
    assert cw.Match(game).record() == (
        "cardwidgets 3 matatu deal=42 rules=c64 match=wins to=3 moves=2 9H draw"
    )
