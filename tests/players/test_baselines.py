"""The simple players, against figures from an independent simulator. Bounds are about 3 sigma."""

from statistics import mean

import pytest
from support.playing import play_out

import cardwidgets as cw
from cardwidgets.engine.words import Refusal


def score(game, seat):
    return 0.5 if game.winner is None else game.winner == seat


@pytest.mark.parametrize(
    "rules, moves, cut, first", [("c64", 32.4, 0.168, 0.508), ("uganda", 36.7, 0.196, 0.522)]
)
@pytest.mark.slow
def test_beginner_against_itself(rules, moves, cut, first):
    player = cw.bot("beginner")
    games = [play_out(cw.Matatu(deal=n, rules=rules), player, player) for n in range(1, 3001)]
    assert mean(len(game.played) for game in games) == pytest.approx(moves, abs=1.3)
    assert mean(game.ending == "was-cut" for game in games) == pytest.approx(cut, abs=0.021)
    assert mean(score(game, 0) for game in games) == pytest.approx(first, abs=0.027)


def test_beginner_cuts_then_plays_the_oldest_and_asks_for_the_next_oldest():
    def move(hand):
        return cw.bot("beginner")(cw.Matatu.setup([hand, "3C"], "9H", "H").view())

    assert move("KH 7H 5S") == "7H"
    assert move("4S KH 7H 2S") == "KH"
    assert move("AS 4D KH") == "AS:D"
    assert move("4S 4D") == "draw"


def test_random_is_even_handed_between_moves():
    picks = []
    for deal in range(1, 2001):
        game = cw.CardMatch(deal=deal)
        for move in (1, 2, 3):
            game.play(move)
        picks.append(cw.bot("random")(game.view()))
    counts = [picks.count(position) for position in range(4, 53)]
    expected = mean(counts)
    assert sum((count - expected) ** 2 / expected for count in counts) < 95  # chi-squared, 48 d.f.


@pytest.mark.slow
def test_random_against_beginner():
    pair = cw.bot("random"), cw.bot("beginner")
    results = [
        score(play_out(cw.Matatu(deal=deal), pair[seat], pair[1 - seat]), seat)
        for deal in range(1, 1001)
        for seat in (0, 1)
    ]
    assert mean(results) == pytest.approx(0.095, abs=0.02)


@pytest.mark.parametrize(
    "remembers, wins, lives", [(4, 0, 0), (8, 0.233, 1.88), (10, 0.753, 9.19), (12, 0.975, 17.5)]
)
@pytest.mark.slow
def test_forgetful_at_matching_cards(remembers, wins, lives):
    player = cw.bot("forgetful", remembers=remembers)
    games = [play_out(cw.MatchingCards(deal=n), player) for n in range(100_001, 100_401)]
    margin = 3 * (wins * (1 - wins) / len(games)) ** 0.5
    assert mean(game.winner == 0 for game in games) == pytest.approx(wins, abs=margin)
    assert mean(game.lives for game in games) == pytest.approx(lives, abs=1.1)


@pytest.mark.slow
def test_easy_medium_hard_and_perfect_are_in_order():
    names = ["random", "easy", "medium", "hard", "perfect"]
    for weaker, stronger in zip(names, names[1:]):
        pair = cw.bot(stronger), cw.bot(weaker)
        results = [
            score(play_out(cw.CardMatch(deal=deal, players=2), pair[seat], pair[1 - seat]), seat)
            for deal in range(1, 41)
            for seat in (0, 1)
        ]
        assert mean(results) > 0.6, stronger


@pytest.mark.parametrize("remembers", [-1, 53, 2.5, "lots"])
def test_a_bad_memory_size_is_refused(remembers):
    with pytest.raises(Refusal, match="remembers must be a whole number from 0 to 52"):
        cw.bot("forgetful", remembers=remembers)
