"""Three seats and more, matches, and people's own games."""

import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from statistics import fmean, stdev

import pytest
from support.examples import SOURCES, registered
from support.playing import play_out

import cardwidgets as cw

run = partial(cw.tournament, progress=False)

HOUSE_RULE = """
import cardwidgets as cw

@cw.game
class Kings(cw.Matatu):
    name = "kings"
    effects = {"K": "pick 4", "Q": "pick 4"}
"""
BROKEN_RULE = (
    HOUSE_RULE
    + """
    def follows(self, card):
        return {}["no such key"] if self.deal == 30 else super().follows(card)
"""
)


def first(view):
    return view.moves[0]


def all_games(results, name):
    return results.wins(name) + results.draws(name) + results.losses(name)


@pytest.mark.parametrize("names", ["abcd", "abcdefg"])
def test_every_player_has_every_deal_from_every_seat_in_changing_company(names):
    results = run(cw.Matatu, dict.fromkeys(names, first), 47, keep=None, players=4, rules="joker")
    for name in names:
        games = all_games(results, name)
        seated = sorted((cw.load(game).deal, game.seat) for game in games)
        assert seated == [(deal, seat) for deal in range(1, 13) for seat in range(4)]
        assert len({game.names[game.seat - 1] for game in games}) > 2
    assert [line.score.mean for line in results.standings] == pytest.approx([25] * len(names))
    assert "An even score is 25%" in results._repr_html_()


def test_the_interval_at_a_full_table_is_that_of_whole_deals():
    results = run(cw.Matatu(players=3), ["sharp", "beginner", "beginner"], 150, keep=None)
    totals = Counter()
    for record in all_games(results, "sharp"):
        game = cw.load(record)
        totals[game.deal] += (
            100 / 3 if game.winner is None else 100 * (game.winner == record.seat)
        ) / 3
    mean, margin = fmean(totals.values()), 2.00958 * stdev(totals.values()) / 50**0.5
    assert results.score("sharp") == pytest.approx((mean, mean - margin, mean + margin), abs=1e-2)


def test_a_forfeit_at_a_full_table_gives_nobody_a_free_win():
    def quits(view):
        return None

    results = run(cw.Matatu, [quits, first, "beginner"], 30, keep=None, players=3)
    assert results.standings[-1][1:] == ("quits", results.score(quits), 30, 0, 0, 30, 30)
    assert results.score(quits).mean == 0
    assert all(cw.load(game).winner == game.seat for game in results.wins(first))
    assert 0 < len(results.wins(first)) < 30 and "stand-in" in repr(results)


@pytest.mark.parametrize(
    "match",
    [
        cw.Match(cw.Matatu(players=3, rules="joker"), "knockout"),
        cw.Match(cw.Matatu(), "points", to=40),
        cw.Match(cw.CardMatch(players=2), to=2),
    ],
    ids=lambda match: match.style,
)
def test_a_match_is_played_whole(match):
    player = "sharp" if match.name == "matatu" else "perfect"
    results = run(match, [player] * match.players, 4, keep=None)
    games = [cw.load(record) for record in all_games(results, player)]
    words = {"wins": "First to", "points": "Out at", "knockout": "A knock-out"}[match.style]
    assert len(games) >= 4 and words in repr(results).splitlines()[0]
    assert {(game.over, game.style, game.to) for game in games} == {(True, match.style, match.to)}
    with ThreadPoolExecutor(2) as threads:
        assert run(match, [player] * match.players, 4, threads, keep=None) == results


@pytest.mark.slow
def test_own_games_and_full_tables_give_the_same_results_in_a_fresh_process():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for source, names, options in [
            (HOUSE_RULE, ["sharp", cw.bot("expert", playouts=1), "beginner"], {"players": 3}),
            (HOUSE_RULE.replace("pick 4", "skip"), ["sharp", "random"], {}),
            (SOURCES["crazy_eights"], ["random", first], {}),
        ]:
            with registered(source) as rules:
                results = run(rules, names, 3, pool, **options)
                assert results == run(rules, names, 3, **options)
                assert not results.forfeits and len(results.deals) > 0


def test_a_mistake_in_the_rules_is_raised_wherever_it_happens():
    with registered(BROKEN_RULE) as rules, ThreadPoolExecutor(1) as threads:
        for executor in None, threads:
            with pytest.raises(KeyError, match="no such key"):
                run(rules, [first, "beginner"], 80, executor)


def test_the_length_of_a_game_and_each_seats_score():
    results = run(cw.Matatu, [first, first], 100)
    games = [play_out(cw.Matatu(deal), first, first) for deal in range(1, 51)]
    assert results.moves.mean == pytest.approx(fmean(len(game.played) for game in games))
    second = fmean(50 if game.winner is None else 100 * game.winner for game in games)
    assert results.seat_score(1).mean == pytest.approx(second)
    assert f"Second seat: {second:.1f}%" in repr(results)


def test_a_comparison_says_what_is_clear_and_no_more():
    def trial(game, **options):
        return run(game, ["beginner", "beginner"], 120, **options)

    usual, short = trial(cw.Matatu), trial(cw.Matatu, hand=3)
    assert short.compare(usual).moves.mean == pytest.approx(short.moves.mean - usual.moves.mean)
    assert (
        "shorter" in repr(short.compare(usual)) and "longer" in usual.compare(short)._repr_html_()
    )
    assert repr(trial(cw.Matatu, first_deal=500).compare(usual)).count("too close to call") == 3

    rigged = trial(cw.Matatu.setup(["9S", "3C 4C"], "9H", "H"))
    assert repr(usual.compare(rigged)).splitlines()[4].endswith("better for it, and fairer")
    assert repr(rigged.compare(usual)).splitlines()[4].endswith("worse for it, and less fair")
    assert "players differ" in repr(usual.compare(run(cw.Matatu, [first, "random"], 4)))
    with pytest.raises(ValueError, match="seat as many"):
        usual.compare(run(cw.Matatu, ["random"] * 3, 6, players=3))


def test_an_even_score_is_half_when_partners_win_together():
    source = SOURCES["high_card"].replace("self.leader()", "[self.turn, (self.turn + 2) % 4]")
    with registered(source) as rules:
        results = run(rules, ["random"] * 4, 40, players=4)
        assert sum(line.won for line in results.standings) == 80
        assert "An even score is 50%" in " ".join(repr(results).split())
        assert "A fair seat scores 50%" in " ".join(repr(results.compare(results)).split())
