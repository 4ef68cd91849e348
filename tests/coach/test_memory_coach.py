from statistics import mean

import pytest
from support.playing import play_out, rearranged

import cardwidgets as cw
from cardwidgets.analysis.coaching import coach_for
from cardwidgets.games.memory.coach import (
    DISCOVERY,
    LUCKY,
    MISSED,
    REMEMBERED,
    WAIT,
)

CARDS = "2H 3H 4H 5H 2D 3D 4D 5D"  # card n matches card n + 4


def after(game, moves):
    for move in moves:
        game.play(move)
    return game


def coach_of(game):
    return coach_for(game.name)(game, 0, ["Student"] * game.players)


def judge_tries(game):
    return coach_of(game).tries


def kinds(game):
    return [attempt.kind for attempt in judge_tries(game)]


def test_each_kind_of_try_in_card_match():
    game = after(cw.CardMatch.setup(CARDS), [1, 2, 3, 7, 5, 4, 1, 2, 5, 1, 2, 4, 6, 2, 4, 8])
    tries = judge_tries(game)
    expected = [DISCOVERY, LUCKY, MISSED, MISSED, REMEMBERED, MISSED, REMEMBERED, REMEMBERED]
    assert kinds(game) == expected
    assert tries[1].comment == "Card 7 had never been seen. The chance was 1 in 5."
    assert tries[2].comment == "The partner of 2♦ had been seen: 2♥ (card 1)."
    assert [attempt.overlooked for attempt in tries[2:6]] == [(1,), (5,), (), ()]
    assert "nothing was learned" in tries[5].comment
    assert "No luck was needed" in tries[7].comment
    assert coach_of(game).summary(0) == (
        "Matches remembered: 3 of a possible 5. Lucky matches: 1, where average luck would give "
        f"{1 / 7 + 1 / 5:.1f}. Tries: 8. Par: {cw.par(game):.1f}."
    )


def test_leaving_a_known_pair_is_a_miss_only_against_an_opponent():
    moves = [1, 2, 3, 5, 4, 7]
    assert kinds(after(cw.CardMatch.setup(CARDS), moves))[-1] == DISCOVERY
    last = judge_tries(after(cw.CardMatch.setup(CARDS, players=2), moves))[-1]
    assert (last.player, last.kind, last.overlooked) == (0, MISSED, (1, 5))


def test_turning_an_old_card_first_is_a_habit_that_perfect_lacks():
    game = after(cw.CardMatch(4), [1, 2, 1, 3, 1, 4, 1, 5])
    heading, words = coach_of(game).findings()[-1]
    assert heading == "A habit: guessing." and "3 tries. Turn a new card first" in words
    for deal in range(1, 21):
        game = play_out(cw.CardMatch(deal, players=2), *[cw.bot("perfect")] * 2)
        assert "habit" not in str(coach_of(game).findings())


def test_each_kind_of_try_in_matching_cards():
    game = after(cw.MatchingCards.setup(CARDS), [1, 2, 6, 5, 3, 1, 5, 4, 3])
    assert kinds(game) == [
        DISCOVERY,
        DISCOVERY,
        LUCKY,
        DISCOVERY,
        MISSED,
        REMEMBERED,
        DISCOVERY,
        MISSED,
    ]
    assert judge_tries(game)[5][1:3] == (5, 7)  # going for a known pair is one try of two moves


@pytest.mark.parametrize(
    "start",
    [
        cw.MatchingCards,
        cw.CardMatch,
        lambda deal: cw.CardMatch(deal, players=2),
        lambda deal: cw.CardMatch(deal, deck="shapes", level=1),
        lambda deal: cw.CardMatch(deal, level=2, players=2),
        lambda deal: cw.CardMatch(deal, players=4, pairs=8),
    ],
)
def test_perfect_misses_nothing_and_every_move_is_in_one_try(start):
    for deal in range(1, 11):
        for name in ("perfect", "easy"):
            game = play_out(start(deal), *[cw.bot(name)] * 4)
            tries = judge_tries(game)
            assert [t.start for t in tries] + [len(game.played)] == [0] + [t.stop for t in tries]
            assert (
                sum(t.kind in (LUCKY, REMEMBERED) for t in tries)
                == (len(game.cards) - len(game.unmatched)) // 2
            )
            assert name == "easy" or MISSED not in kinds(game)


def test_a_wait_is_praised_only_against_an_opponent():
    perfect = cw.bot("perfect")
    games = [play_out(cw.CardMatch(deal, players=2), perfect, perfect) for deal in range(1, 6)]
    game = next(game for game in games if WAIT in kinds(game))
    assert WAIT not in kinds(after(cw.CardMatch(game.deal), game.played))


def test_average_luck_is_what_happens_on_average():
    games = [judge_tries(play_out(cw.CardMatch(n, level=2), cw.bot("hard"))) for n in range(1, 151)]
    lucky = mean(sum(t.kind == LUCKY for t in tries) for tries in games)
    assert mean(sum(t.odds for t in tries) for tries in games) == pytest.approx(lucky, abs=0.25)


def test_cards_not_yet_seen_change_nothing():
    whole = play_out(cw.CardMatch(3), cw.bot("medium"))
    part = after(cw.CardMatch(3), whole.played[:31])
    other = cw.CardMatch.setup(rearranged(part, 1).cards)
    assert judge_tries(after(other, part.played)) == judge_tries(whole)[:15]
