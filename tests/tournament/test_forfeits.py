import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import cardwidgets as cw

run = partial(cw.tournament, progress=False)


def first(view):
    return view.moves[0]


def fails_on_a_king(view):
    if view.top == "KH":
        return view.hand[99]
    return view.moves[0]


@pytest.mark.slow
def test_an_error_forfeits_that_game_with_its_deal_position_and_traceback():
    results = run(cw.Matatu, [fails_on_a_king, "beginner", "random"], games=60, keep=None)
    line = next(line for line in results.standings if line.forfeits)
    assert line.name == "fails_on_a_king"
    assert 0 < line.forfeits == len(results.forfeits) <= line.lost < line.games == 120
    for forfeit in results.forfeits:
        game = cw.load(forfeit.record)
        assert (game.deal, game.top, game.over) == (forfeit.deal, "KH", False)
        assert repr(game.view()) in forfeit.position
        assert "return view.hand[99]" in forfeit.traceback
        assert "referee" not in forfeit.traceback
    for report in (repr(results), results._repr_html_()):
        assert f"Deal {results.forfeits[0].deal}: It raised IndexError" in report
        assert "view.hand[99]" in report
    alone = run(cw.Matatu, ["beginner", "random"], games=60)
    assert results.score("beginner", against="random") == alone.score("beginner")


class Unprintable:
    def __str__(self):
        raise RuntimeError("no words")


def recurses(view):
    return recurses(view)


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (lambda view: None, "`return` missing"),
        (lambda view: "pass", "no passing"),
        (lambda view: view.moves, "not a move"),
        (lambda view: Unprintable(), "no words"),
        (lambda view: sys.exit(), "SystemExit"),
        (lambda view: next(iter([])), "StopIteration"),
        (lambda: "draw", "takes 0 positional arguments"),
        (recurses, "RecursionError"),
    ],
)
def test_kinds_of_fault(player, words):
    results = run(cw.Matatu, {"faulty": player, "sound": first}, games=8, keep=2)
    assert [(s.name, s.score.mean, s.forfeits) for s in results.standings] == [
        ("sound", 100, 0),
        ("faulty", 0, 8),
    ]
    assert [words in forfeit.reason for forfeit in results.forfeits] == [True, True]


def spins(view):
    while True: pass  # fmt: skip  # noqa: E701


def swallows(view):
    while True:
        try:
            time.sleep(0.01)
        except Exception:
            pass


def asks_for_ever(view):
    while cw.bot("beginner")(view) != "nonsense":
        continue


@pytest.mark.parametrize("player", [spins, swallows, asks_for_ever])
@pytest.mark.parametrize("alarm", [True, False])
def test_a_player_that_never_returns_is_stopped_and_then_withdrawn(player, alarm, monkeypatch):
    if not alarm:
        monkeypatch.delattr(signal, "setitimer")
    before = sys.gettrace(), signal.getsignal(signal.SIGALRM)
    results = run(cw.Matatu, [player, "beginner"], games=100, move_seconds=0.05)
    assert results.standings[1].forfeits == 100
    assert ["move_seconds=0.05" in f.reason for f in results.forfeits[:4]] == [1, 1, 1, 0]
    assert f"in {player.__name__}" in results.forfeits[0].traceback
    assert results.withdrawn == [player.__name__]
    assert "withdrawn" in repr(results)
    assert (sys.gettrace(), signal.getsignal(signal.SIGALRM)) == before


@pytest.mark.slow
def test_a_player_that_seldom_hangs_loses_only_those_games():
    def seldom(view):
        while view.top == "KH" and not view.played:
            pass
        return view.moves[0]

    def call(executor=None):
        return run(cw.Matatu, [seldom, "beginner"], 400, executor, move_seconds=0.3)

    expected = [deal for deal in range(1, 201) if cw.Matatu(deal).top == "KH"]
    results = call()
    assert [forfeit.deal for forfeit in results.forfeits] == expected
    assert len(expected) >= 3 and not results.withdrawn
    with ThreadPoolExecutor(2) as threads:
        assert call(threads) == results


@pytest.mark.slow
def test_a_solitaire_that_is_never_ended_is_forfeited():
    results = run(cw.CardMatch, [first, "easy"], games=5)
    assert [(s.name, s.forfeits) for s in results.standings] == [("easy", 0), ("first", 5)]
    assert results.score(first) is None
    assert "10,000 moves" in results.forfeits[0].reason
    assert "2,first,,,,5,0,0,5,5" in results.to_csv()
    assert "forfeited 5 of 5 games" in results._repr_html_()


def test_two_players_that_stall_both_forfeit():
    results = run(cw.CardMatch(players=2), [first, first], games=2)
    assert [(s.score.mean, s.forfeits) for s in results.standings] == [(0, 2), (0, 2)]


def test_giving_up_the_hard_deals_does_not_win_a_solitaire():
    perfect = cw.bot("perfect")

    def quitter(view):
        return perfect(view) if view.tries[0] < 41 else None

    results = run(cw.CardMatch, [quitter, perfect], games=20)
    assert results.score(quitter).mean < results.score(perfect).mean
    assert results.standings[0].name == "perfect"


@pytest.mark.parametrize("moves", [1, 300])
def test_an_interrupt_keeps_the_deals_that_were_finished(moves, interruptible):
    calls = []

    def interrupted(view):
        calls.append(1)
        if len(calls) == moves:
            signal.raise_signal(signal.SIGINT)
        return view.moves[0]

    results = run(cw.Matatu, {"a": interrupted, "b": "beginner"}, games=1000)
    done = len(results.deals)
    assert f"Interrupted after {done} of 500 deals" in results._repr_html_()
    assert bool(done) == (moves > 1)
    if done:
        assert results == run(cw.Matatu, {"a": first, "b": "beginner"}, games=2 * done)
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)
