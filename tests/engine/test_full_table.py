"""Matatu for three or more, with jokers, and under house rules."""

import pytest

import cardwidgets as cw

STOCK = "4D 5D 6D 9D 10D QD KD 4S 5S 6S"


def position(*hands, top="9H", stock=STOCK, **options):
    return cw.Matatu.setup(list(hands), top=top, cut_suit="C", stock=stock, **options)


def joker(*hands, **options):
    return position(*hands, rules="joker", **options)


def after(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def rule_against(game, move):
    with pytest.raises(cw.IllegalMove) as refusal:
        game.play(move)
    return refusal.value.rule


def owing(first, answer, penalties):
    return after(joker(f"{first} KS", f"{answer} KC QC", "9C", penalties=penalties), first)


@pytest.mark.parametrize(
    "first, answer, penalties, picked, owed",
    [
        ("2H", "2S", "add", 0, 4),
        ("2H", "2S", "last", 0, 2),
        ("2H", "3H", "add", 0, 5),
        ("2H", "3H", "last", 0, 3),
        ("red-joker", "3D", "add", 0, 8),
        ("red-joker", "3D", "last", 2, 0),
        ("red-joker", "AS", "add", 0, 0),
        ("red-joker", "AS", "last", 0, 0),
        ("red-joker", "black-joker", "last", 0, 5),
        ("2H", "red-joker", "add", 0, 7),
    ],
)
def test_answering_a_penalty(first, answer, penalties, picked, owed):
    view = after(owing(first, answer, penalties), answer).view()
    assert (view.turn, view.penalty, view.hand_sizes) == (2, owed, [1, 2 + picked, 1])
    assert view.history[-1].drawn == picked and view.history[-1].card == answer


@pytest.mark.parametrize("penalties", ["add", "last"])
@pytest.mark.parametrize("answer", ["3S", "black-joker"])
def test_an_answer_must_follow(answer, penalties):
    assert rule_against(owing("2H", answer, penalties), answer) == "answer-follows"


def test_only_the_ace_of_spades_blocks_and_any_card_follows_it():
    game = after(joker("2H KS", "AS AH 4H", "9C black-joker 3D"), "2H")
    assert game.moves() == ["AS", "draw"]
    assert [rule_against(game, move) for move in ("AS:H", "AH:H")] == ["block-asks", "penalty"]
    assert after(game, "AS").moves() == ["9C", "black-joker", "3D", "draw"]


def test_with_nothing_owed_the_ace_of_spades_is_an_ace():
    game = joker("AS KS", "4H")
    assert rule_against(game, "AS") == "ace-asks" and after(game, "AS:D").view().suit == "D"


def test_a_last_card_wins_before_anything_is_picked():
    game = after(joker("red-joker KS", "3D"), "red-joker 3D")
    assert (game.winner, game.view().hand_sizes) == (1, [1, 0])


def test_picking_the_difference_can_empty_the_stock():
    game = after(joker("red-joker KS", "3D 4C", stock="4D", reshuffle=False), "red-joker 3D")
    assert (game.ending, game.winner) == ("no-stock", 1)


def test_jokers_go_by_colour():
    game = joker("red-joker black-joker 4H 9C AC", "KC")
    assert rule_against(game, "black-joker") == "joker-colour"
    after(game, "red-joker draw")
    assert [move for move in game.moves() if ":" not in move] == ["black-joker", "4H", "draw"]
    assert "AC:S" in game.moves() and rule_against(game, "9C") == "follow-joker"
    assert game.view().opponent_cards == 6
    assert after(joker("AH KS", "black-joker red-joker"), "AH:S").moves() == ["black-joker", "draw"]
    assert rule_against(cw.Matatu(1), "red-joker") == "no-jokers"


def test_points_with_jokers():
    view = joker("3S red-joker AS AH 2D", "4C").view()
    assert [view.points([card]) for card in view.hand] == [30, 50, 60, 15, 20]


def test_without_jokers_a_3_is_ordinary():
    assert after(position("3H KS", "4C"), "3H").view().penalty == 0


def test_the_deal_for_a_full_table():
    for deal in range(1, 300):
        game = cw.Matatu(deal, rules="joker", players=6, hand=8)
        assert (game.view().hand_sizes, game.view().stock_size) == ([8] * 6, 5)
        assert game.cut_card.rank not in ("7", "joker")


def test_an_8_skips_and_a_jack_reverses():
    game = position("8H KS", "4C 5C", "JH 6C", "3C 9C")
    assert after(game, "8H").turn == 2
    view = after(game, "JH").view()
    assert (view.turn, view.direction, view.opponent_cards) == (1, -1, 1)
    assert after(game, "draw draw").turn == 3
    assert [event.kind for event in view.history] == ["skip", "reverse"]


def test_the_lowest_hand_wins_a_cut_and_a_tie_for_lowest_has_no_winner():
    assert after(position("7C KS", "4C", "5C", top="9C"), "7C").winner == 1
    tied = after(position("7C KS", "4C", "4H", top="9C"), "7C")
    assert (tied.over, tied.winner) == (True, None)


def test_with_no_limit_any_hand_cuts():
    assert after(position("7C 2S 2D AH", "4C", top="9C", cut_limit="none"), "7C").winner == 1


def test_as_many_fruitless_draws_as_players_end_the_game():
    game = after(position("KS", "4C", "5C", stock="", reshuffle=True), "draw draw")
    assert not game.over and after(game, "draw").ending == "no-stock"


def test_new_options_at_their_defaults_leave_a_record_as_it_was():
    game = cw.Matatu(4, players=2, hand=7, jokers=False, penalties="add")
    assert game.record() == "cardwidgets 3 matatu deal=4 rules=c64 moves=0"


def test_a_penalty_of_sixteen_or_more_is_logged_whole():
    hands = "2H red-joker KS", "3H black-joker KC", "3D 9C"
    game = joker(*hands, penalties="add", stock=None)
    after(game, "2H 3H 3D red-joker black-joker draw")
    assert tuple(game.view().history[-1]) == (2, "took", "draw", None, 18)
