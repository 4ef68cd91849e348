"""A teacher's own questions, votes and their count, and the game on a walkthrough's last page."""

import pytest

import cardwidgets as cw
from cardwidgets.analysis.teaching import taught_by
from cardwidgets.classroom.walkthrough.attempt import Attempt, Try
from cardwidgets.classroom.walkthrough.course import course_for
from cardwidgets.classroom.walkthrough.voting import Bar, Vote, tally
from cardwidgets.screen.walkthrough.guide import bars_for, page_for

POSITION = cw.Matatu.setup(["8H 3H KS", "4C 9D"], "9H", "D", deal=1)


def make(attempt, *moves):
    for move in moves:
        attempt.skip_to_end()
        attempt.chair.on_move(move)
    return attempt


def test_a_step_takes_the_teachers_own_question():
    step = cw.Step(POSITION, "How many?", "8H 3H", answers=[1, 2, "<i>"], right=2, then="One left.")
    for index, verdict in (1, "Right!"), (0, "Not quite. The answer is “2”."):
        attempt = Attempt(step)
        assert not attempt.scenes()[0].spotlight
        attempt.answer(index)
        attempt.skip_to_end()
        page = page_for(attempt)
        assert verdict in page["feedback"] and "One left." in page["feedback"]
        assert attempt.made == ("8H", "3H")
    assert [choice["words"] for choice in page["choices"]] == ["1", "2", "&lt;i&gt;"]
    assert "&lt;i&gt;" in bars_for(step, tally(step, ["<i>"]))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"answers": ["Yes", "No"]}, "needs both"),
        ({"right": "Yes"}, "needs both"),
        ({"answers": "Yes No", "right": "No"}, "must be a list"),
        ({"answers": ["Yes"], "right": "Yes"}, "2 to 9 answers"),
        ({"answers": ["Yes", "Yes "], "right": "Yes"}, "different"),
        ({"answers": ["Yes", "No"], "right": 1}, 'one of "Yes", "No", not "1"'),
        ({"answers": ["Yes", "No"], "right": "No", "predict": "points"}, "only one question"),
    ],
)
def test_a_faulty_question_is_refused_at_once(given, words):
    with pytest.raises(ValueError, match=words):
        cw.Step(POSITION, "Well?", **given)


@pytest.mark.parametrize("name", taught_by())
def test_every_step_takes_a_right_vote_and_keeps_it_secret(name):
    for step in filter(lambda step: step.has_task, course_for(name).steps):
        vote, right = Vote(step), step.right_answers()[0]
        if step.question:
            vote.answer(list(step.question.choices).index(right))
        else:
            make(vote, *right.split())
        assert vote.tries == [Try(right, True)], step
        assert not (vote.done or page_for(vote)["feedback"]), step
        for given, tone in (vote.given, "right"), (Try("99", False), "wrong"), (None, "shown"):
            shown = Attempt(step)
            shown.conclude(given)
            shown.skip_to_end()
            assert (shown.done, shown.tone, shown.tries) == (True, tone, []), step


def test_a_refused_move_is_a_vote_whose_reason_comes_later():
    step = cw.Step(POSITION, "Go again.", "8H 3H")
    vote = make(Vote(step), "8H", "KS")
    assert vote.given[:2] == ("8H KS", False) and not vote.scenes()[0].alert
    shown = Attempt(step)
    shown.conclude(vote.given)
    shown.skip_to_end()
    assert vote.given.why_not and shown.advice == f"You chose 8H KS. {vote.given.why_not}"


def test_the_right_move_always_has_a_bar_and_rare_moves_share_one():
    bars = tally(cw.Step(cw.MatchingCards(1), "Turn it.", 13), ["2", *"1234567"])
    assert bars[:2] == [Bar("13", 0, True), Bar("2", 2, False)]
    assert bars[-1] == Bar("Other moves", 3, False) and len(bars) == 6


@pytest.mark.parametrize("name", taught_by())
def test_the_last_page_starts_a_game_by_its_rules(name):
    widget, steps = cw.walkthrough(name), course_for(name).steps
    surface = widget.surface
    surface.hear({"guide": {"play": True}})
    assert surface.screen.table is None
    surface.hear({"guide": {"go": len(steps) - 1}})
    surface.hear({"guide": {"play": True}})
    game = surface.screen.table.game
    assert (game.options, game.position, game.move_number) == (steps[-1].game.options, {}, 0)
    assert widget.game is game and surface.state.keys().isdisjoint({"guide", "error"})
    widget.close()
