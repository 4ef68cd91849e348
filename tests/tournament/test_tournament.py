import csv
import io
import random
import subprocess
import sys
from functools import partial
from statistics import fmean, stdev

import numpy
import pytest

import cardwidgets as cw

run = partial(cw.tournament, progress=False)


def first(view):
    return view.moves[0]


def last(view):
    return view.moves[-1]


def dice(view):
    return random.choice(view.moves)


def numpy_dice(view):
    return view.moves[numpy.random.randint(len(view.moves))]


def played_out(game, players):
    while not game.over:
        game.play(players[game.turn](game.view()))
    return game


def score_on(deal, player, other):
    games = [played_out(cw.Matatu(deal), seats) for seats in ([player, other], [other, player])]
    return fmean(50 if g.winner is None else 100 * (g.winner == s) for s, g in enumerate(games))


def test_scores_and_intervals_are_those_of_whole_deals():
    beginner = cw.bot("beginner")
    samples = [score_on(deal, first, beginner) for deal in range(7, 207)]
    margin = 1.97196 * stdev(samples) / 200**0.5
    mean = fmean(samples)
    results = run(cw.Matatu, [first, beginner], games=400, first_deal=7)
    assert results.deals == range(7, 207)
    assert results.score(first) == pytest.approx((mean, mean - margin, mean + margin), abs=1e-3)
    assert results.score("beginner").mean == pytest.approx(100 - mean)
    assert results.lead(first, beginner).high == pytest.approx(2 * (mean + margin) - 100, abs=1e-3)


def test_pairing_cancels_the_luck_of_the_deal():
    results = run(cw.Matatu, [first, first], games=400)
    assert [(line.rank, line.name) for line in results.standings] == [
        (1, "first"),
        (1, "first (2)"),
    ]
    mean, low, high = results.score(first)
    assert mean == 50
    assert 0 < high - low < 2  # 400 unrelated games would give 9.8
    assert "too close to call" in repr(results)


def test_every_pair_plays_every_deal_from_both_seats():
    results = run(cw.Matatu, {"a": first, "b": last, "c": "random"}, games=5, keep=None)
    records = results.wins("a") + results.draws("a") + results.losses("a")
    assert sorted((cw.load(r).deal, r.names) for r in records) == sorted(
        (deal, tuple(names)) for deal in (1, 2, 3) for names in ("ab", "ba", "ac", "ca")
    )
    assert [line.games for line in results.standings] == [12] * 3
    against = [results.score("a", against=other).mean for other in "bc"]
    assert results.score("a").mean == pytest.approx(fmean(against))


def test_records_say_who_won_and_only_a_few_are_kept():
    results = run(cw.Matatu, [first, "beginner"], games=100, keep=4)
    assert [cw.load(r).winner == r.seat for r in results.wins(first)] == [True] * 4
    assert [cw.load(r).winner == 1 - r.seat for r in results.losses(first)] == [True] * 4
    assert {r.names[r.seat] for r in results.losses(first)} == {"first"}


def test_card_match_alone_is_ranked_by_fewest_tries():
    results = run(cw.CardMatch, ["easy", "perfect"], games=20, level=2)
    games = [played_out(cw.CardMatch(n, level=2), [cw.bot("perfect")]) for n in range(1, 21)]
    assert [line.name for line in results.standings] == ["perfect", "easy"]
    assert results.score("perfect").mean == pytest.approx(fmean(g.tries[0] for g in games))
    assert results.lead("perfect", "easy").low > 0 > results.lead("easy", "perfect").high


def test_matching_cards_is_ranked_by_most_lives():
    best, worst = run(cw.MatchingCards, ["random", "perfect"], games=10).standings
    assert (best.name, best.won, worst.lost, worst.score.mean) == ("perfect", 10, 10, 0)
    assert 26 <= best.score.mean <= 30


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (cw.Matatu, {"rules": "uganda"}),
        ("Matatu", {"rules": "uganda"}),
        (cw.Matatu(deal=99, rules="uganda"), {}),
        (lambda deal: cw.Matatu(deal, rules="uganda"), {}),
    ],
)
def test_ways_to_name_the_game(game, options):
    results = run(game, [first, last], games=2, **options)
    assert results.wins(first)[0].startswith("cardwidgets 3 matatu deal=1 rules=uganda ")


def test_players_is_also_an_option_of_card_match():
    results = run(cw.CardMatch, ["easy", "perfect"], games=6, players=2)
    assert results.score("perfect", against="easy").mean == 100


def test_a_set_position_is_played_with_a_new_stock_each_deal():
    position = cw.Matatu.setup(hands=["3S 4S", "5C 6C"], top="9H", cut_suit="H")
    results = run(position, [first, "beginner"], games=10, keep=None)
    games = [cw.load(record) for record in results.wins(first) + results.losses(first)]
    assert {game.position["hands"] for game in games} == {"3S+4S/5C+6C"}
    assert len({tuple(game.played) for game in games}) > 2


def test_the_same_call_gives_the_same_result_and_leaves_the_dice_alone():
    def call():
        return run(cw.Matatu, [dice, numpy_dice], games=20)

    random.seed(1), numpy.random.seed(1)
    expected = random.random(), numpy.random.random()
    random.seed(1), numpy.random.seed(1)
    one = call()
    assert (random.random(), numpy.random.random()) == expected
    assert call() == one
    assert run(cw.Matatu, [dice, numpy_dice], games=20, first_deal=2) != one


@pytest.mark.parametrize("game", [cw.Matatu(), cw.CardMatch(players=2), cw.MatchingCards()])
def test_changing_a_view_cannot_change_the_game(game):
    honest = cw.bot("beginner" if game.name == "matatu" else "hard")

    def vandal(view):
        move = honest(view)
        for name, value in list(vars(view).items()):
            if hasattr(value, "clear"):
                value.clear()
            setattr(view, name, None)
        return move

    tampered = run(game, {"a": vandal, "b": honest}, games=4)
    assert not tampered.forfeits
    assert tampered == run(game, {"a": honest, "b": honest}, games=4)


def test_csv(tmp_path):
    results = run(cw.Matatu, {"=1+1": first, 'Zoë, "Z"': last}, games=20)
    header, *rows = csv.reader(io.StringIO(results.to_csv()))
    assert header == "rank,name,score %,low,high,games,won,drawn,lost,forfeits".split(",")
    assert [row[1] for row in rows] == ["'=1+1", 'Zoë, "Z"']
    assert [float(cell) for cell in rows[0][2:5]] == pytest.approx(results.score(first), abs=1e-3)
    results.to_csv(tmp_path / "results.csv")
    assert (tmp_path / "results.csv").read_bytes().decode("utf-8-sig") == results.to_csv()


@pytest.mark.filterwarnings("error::UserWarning")
def test_names_stay_text_in_the_table_and_the_plot():
    names = ["<script>alert(1)</script>", r"$\bad$", "🎴\u202eשלום", "x" * 10_000]
    results = run(cw.Matatu, dict.fromkeys(names, first), games=2)
    page = results._repr_html_()
    assert "&lt;script&gt;" in page and "data:image/png" in page
    assert not any(text in page for text in ("<script", "\u202e", "x" * 100))
    assert len(results.plot().axes[0].containers) == 4


def test_the_plot_shows_the_intervals_of_the_table():
    results = run(cw.Matatu, [first, "random"], games=40)
    chart = results.plot()
    for bar, line in zip(chart.axes[0].containers, results.standings, strict=True):
        assert list(bar[2][0].get_segments()[0][:, 0]) == pytest.approx(line.score[1:])
    assert chart._repr_png_()[0].startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((cw.Matatu, [first]), {}, "at least 2"),
        ((cw.CardMatch, []), {}, "at least 1"),
        (([first, last], cw.Matatu), {}, "game first"),
        (("chess", [first, last]), {}, "matatu"),
        ((cw.Matatu, [first, 7]), {}, "Player 2 is of type int"),
        ((cw.Matatu, [first, "perfect"]), {}, "plays only"),
        ((cw.Matatu, [first, "nobody"]), {}, "beginner"),
        ((cw.Matatu, [first, last]), {"games": 0}, "number of games"),
        ((cw.Matatu, [first, last]), {"deal": 3}, "first_deal"),
        ((cw.Matatu, [first, last]), {"first_deal": 999_999_999}, "last deal"),
        ((cw.Matatu, [first, last]), {"rule": "c64"}, "no option"),
        ((cw.Matatu, [first, last]), {"keep": -1}, "keep"),
        ((cw.Matatu, [first, last]), {"move_seconds": "5"}, "move_seconds"),
        ((cw.Matatu, [first, last]), {"executor": 4}, "ProcessPoolExecutor"),
    ],
)
def test_bad_arguments_are_named(arguments, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        run(*arguments, **options)


def test_a_stranger_has_no_score():
    with pytest.raises(ValueError, match="did not play"):
        run(cw.Matatu, [first, last], games=2).score("beginner")


@pytest.mark.slow
def test_progress_and_report_need_no_thread_process_or_signal():
    script = """
import signal, sys, threading
import matplotlib.font_manager  # its first import on a machine lists the fonts, with a timer
del signal.setitimer
started = []
events = ("_thread.start", "os.fork", "os.posix_spawn", "subprocess.")
sys.addaudithook(lambda event, _: event.startswith(events) and started.append(event))
threading.Thread.start = lambda self: started.append(self)
import cardwidgets as cw
cw.tournament(cw.Matatu, [lambda view: view.moves[0], "random"], games=20)._repr_html_()
print(started, "multiprocessing.synchronize" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "[] False\n", done.stderr
    assert "0/20" in done.stderr
