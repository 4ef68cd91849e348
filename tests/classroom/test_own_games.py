"""Walkthroughs and class results know a user's game or deck as well as a built-in one."""

import pytest
from support.examples import SOURCES, registered
from support.tables import table_for

import cardwidgets as cw
from cardwidgets.classroom.walkthrough.attempt import Attempt
from cardwidgets.classroom.walkthrough.course import course_for
from cardwidgets.screen.walkthrough.guide import page_for


@pytest.fixture(params=[*SOURCES, "deck"])
def game(request):
    if request.param == "deck":
        deck = cw.deck({"cat": "<b>1</b>", "dog": "2", "hen": "3"})
        yield played_out(cw.CardMatch(deal=3, deck=deck, players=2))
        return
    with registered(SOURCES[request.param]) as rules:
        yield played_out(rules(deal=3))


def played_out(game):
    while not game.over:
        game.play(cw.bot("random")(game.view()))
    return game


def test_its_record_is_stepped_through(game):
    steps = course_for(game.record()).steps
    for index in [*range(min(6, len(steps) - 1)), len(steps) - 2]:
        attempt = Attempt(steps[index])
        attempt.show_me()
        assert attempt.done and attempt.chair.table.current.played == game.played[: index + 1]
        assert "<b>1" not in str(page_for(attempt))


def test_a_teachers_step_points_at_its_move(game):
    start = game.same_deal()
    attempt = Attempt(cw.Step(start, "Start here.", str(game.played[0]).replace(" ", "_")))
    (target,) = attempt.scenes()[0].spotlight
    attempt.point(1000, target)
    if dialog := attempt.chair.dialog:
        attempt.choose(2000, [choice.value for choice in dialog.choices].index(game.played[0]))
    assert attempt.tone == "right"


def test_its_winner_ranks_first(game):
    seats = range(game.players)
    lines = [table_for(game).hand_in(f"Student {seat}", seat) for seat in seats]
    results = cw.class_results(" thanks! ".join(lines))
    assert results.problems == [] and len(results.standings) == game.players
    first = results.standings[0]
    assert first.result == ("won" if game.winners else "drawn")
    assert first.seat in (game.winners or seats)
    assert "<img" in results._repr_html_()
