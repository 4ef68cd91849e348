import pytest

import cardwidgets as cw


def position(mine, theirs="3C 4C", top="9H", cut_suit="D", stock="5D 6D 8D 9D 10D", **options):
    return cw.Matatu.setup(hands=[mine, theirs], top=top, cut_suit=cut_suit, stock=stock, **options)


def after(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def refused(game, move):
    with pytest.raises(cw.IllegalMove) as refusal:
        game.play(move)
    return refusal.value


@pytest.mark.parametrize("rules", ["c64", "uganda"])
def test_the_deal(rules):
    for deal in range(1, 300):
        game = cw.Matatu(deal, rules=rules)
        view = game.view()
        assert (len(view.hand), view.opponent_cards, view.stock_size, game.turn) == (7, 7, 37, 0)
        assert game.cut_card.rank != "7" and view.cut_suit == game.cut_card.suit
        assert view.top == (game.cut_card if rules == "c64" else None) and view.penalty == 0


def test_follow_the_suit_or_the_rank_or_draw():
    game = position("5H QS 9C", top="QH")
    assert game.moves() == ["5H", "QS", "draw"]
    assert str(refused(game, "9C")) == "9C does not follow hearts or a Queen."
    assert [refused(game, move).rule for move in ("KH", "pass")] == ["not-held", "no-pass"]
    game.play("draw")
    assert (game.turn, game.view(0).hand) == (1, ["5H", "QS", "9C", "5D"])


@pytest.mark.parametrize("move", ["5H", "8H", "JH", "2H", "7H", "AS:C"])
def test_the_last_card_wins_whatever_it_is(move):
    game = after(position(move[:2], cut_suit="H"), move)
    assert (game.over, game.winner, game.ending) == (True, 0, "went-out")


def test_an_8_or_a_jack_moves_again():
    game = after(position("8H JH 3S"), "8H JH")
    assert (game.turn, game.moves()) == (0, ["draw"])


def test_twos_stack_to_eight():
    game = position("2H 2C KS", "2S 2D KC", stock="3H 4H 5H 6H 3S 4S 5S 6S 9S")
    for owed, two in zip((2, 4, 6, 8), ("2H", "2S", "2C", "2D")):
        assert after(game, two).view().penalty == owed
    game.play("draw")
    assert (len(game.view(0).hand), game.turn, game.view().penalty) == (9, 1, 0)


def test_only_a_2_answers_a_2_and_drawing_is_always_allowed():
    game = after(position("2H 5H KS", "2S AS 4H"), "2H")
    assert game.moves() == ["2S", "draw"]
    assert [refused(game, move).rule for move in ("AS:S", "4H")] == ["penalty"] * 2
    assert after(game, "draw").moves() == ["5H", "draw"]


def test_an_ace_goes_on_anything_and_names_the_suit():
    game = position("AS 5H", "3C 4S AD")
    assert refused(game, "AS").rule == "ace-asks"
    view = after(game, "AS:C").view()
    assert (view.top, view.suit) == ("AS", "C")
    assert view.moves == ["3C", "AD:S", "AD:H", "AD:D", "AD:C", "draw"]


@pytest.mark.parametrize(
    "mine, theirs, options, over, winner",
    [
        ("7H 2S 5S", "KC KD", {}, True, 0),
        ("7H 2S 5S", "3C 4C", {}, True, 1),
        ("7H 2S 5S", "KC QC", {}, True, None),
        ("7H 2S 6S", "AC AD", {}, False, None),
        ("7H 2S 9S", "AC AD", {"cut_limit": 29}, True, 0),
        ("7H KS 8S", "AC AD", {"cut_limit": 20}, False, None),
        ("7H 3S", "AC AD", {"cut_suit": "S"}, False, None),
    ],
)
def test_the_cut(mine, theirs, options, over, winner):
    game = after(position(mine, theirs, **{"cut_suit": "H", **options}), "7H")
    assert (game.over, game.winner) == (over, winner)


def test_the_cut_7_must_follow():
    assert refused(position("7D 3S"), "7D").rule == "follow"


def test_points():
    hand = position("3S 10S JS QS KS AS 2S").view().hand
    assert [card.points for card in hand] == [3, 10, 11, 12, 13, 15, 20]
    assert (hand[1].rank, hand[1].suit, hand[1].colour) == ("10", "S", "black")


@pytest.mark.parametrize("top", ["2H", "8H", "AH"])
def test_a_special_card_on_top_at_the_start_has_no_effect(top):
    game = position("5H 5S", top=top)
    assert (game.turn, game.moves()) == (0, ["5H", "draw"])


def test_cut_card_under_lets_any_card_lead_and_is_never_drawn():
    game = cw.Matatu(5, cut_card_under=True)
    assert {game.view().card(move) for move in game.moves()[:-1]} == set(game.view().hand)
    while not game.over:
        game.play("draw")
    assert game.cut_card not in game.hands[0] + game.hands[1]


def test_play_after_draw():
    game = position("5H 2H KS", play_after_draw=True, stock="6H 3D 4D 5D")
    assert refused(game, "pass").rule == "draw-first"
    assert after(game, "draw").moves() == ["5H", "2H", "6H", "pass"]
    assert refused(game, "draw").rule == "one-draw"
    assert after(game, "2H draw").turn == 0  # a penalty ends the turn
    assert after(game, "draw pass").turn == 1


def test_a_short_stock_ends_the_game_without_reshuffle():
    game = after(position("2H KS", stock="5D"), "2H draw")
    assert (game.ending, game.winner, game.hands[1]) == ("no-stock", 1, ["3C", "4C", "5D"])
    assert not after(position("KS", stock="5D"), "draw").over


def test_reshuffle_keeps_the_top_card():
    game = after(position("5H 2H KS", "4H 4C", stock="", reshuffle=True), "5H 4H 2H draw")
    assert (game.over, game.view().top, game.view().stock_size) == (False, "2H", 1)
    assert sorted(game.hands[1] + game.stock) == ["4C", "4H", "5H", "9H"]


def test_two_empty_draws_in_a_row_end_the_game():
    game = after(position("KS", stock="", rules="uganda"), "draw")
    assert (game.over, game.turn) == (False, 1)
    assert (after(game, "draw").ending, game.winner) == ("no-stock", 1)


def test_a_thousand_moves_end_the_game():
    game = position("3H KS AS", "4H 3S", stock="", rules="uganda")
    while not game.over:
        game.play("draw" if "draw" in game.moves() and len(game.discards) > 1 else game.moves()[0])
    assert (len(game.played), game.ending, game.winner) == (1000, "move-limit", 1)


@pytest.mark.parametrize(
    "typed, move",
    [
        ("7h", "7H"),
        ("7♥", "7H"),
        ("7♥️", "7H"),
        (" 10s ", "10S"),
        ("a♠:♦", "AS:D"),
        ("DRAW", "draw"),
    ],
)
def test_moves_are_taken_as_people_type_them(typed, move):
    game = position("7H 10S AS", top="10H")
    game.play(typed)
    assert game.record().endswith(" " + move)


def test_the_history_shows_no_drawn_card():
    history = after(position("5H KS"), "5H draw").view().history
    assert history == [(0, "played", "5H", "5H", 0), (1, "drew", "draw", None, 1)]
