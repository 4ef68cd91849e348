"""Walkthroughs without a browser: what they teach, and what a learner's tries do."""

import ast
import html
import itertools
import random
import re
from pathlib import Path

import pytest
from support.tables import table_for

import cardwidgets as cw
from cardwidgets import engine, games
from cardwidgets.analysis.teaching import teaching_of
from cardwidgets.classroom.walkthrough.attempt import Attempt
from cardwidgets.classroom.walkthrough.course import course_for
from cardwidgets.classroom.walkthrough.record_steps import RecordSteps
from cardwidgets.classroom.walkthrough.step import play_line
from cardwidgets.engine.words import say
from cardwidgets.games import BUILT_IN
from cardwidgets.screen.walkthrough.guide import marked_up, page_for

WALKTHROUGHS = {box.name: teaching_of(box.name).walkthroughs() for box in BUILT_IN}
STEPS = {name: steps() for its in WALKTHROUGHS.values() for name, steps in its.items()}
EVERY_STEP = [step for steps in STEPS.values() for step in steps]


def position(hand="5H 9C KS AD", **options):
    return cw.Matatu.setup([hand, "4S 6D 2H"], "9H", "D", deal=1, **options)


def titled(title):
    return next(step for step in EVERY_STEP if step.title == title)


CLOCK = itertools.count(0, 1000)  # a press every second


def settle(attempt):
    while attempt.delay:
        attempt.wake()
    return attempt


def shown(step):
    attempt = Attempt(step)
    attempt.show_me()
    return settle(attempt)


def click(attempt, *moves):
    for move in moves:
        attempt.point(next(CLOCK), attempt.step.tutor.target_of(str(move), attempt.scenes()[-1]))
        if attempt.chair.dialog and ":" in str(move):
            attempt.choose(next(CLOCK), "SHDC".index(move[-1]))
    return attempt


def plain(markup):
    text = html.unescape(re.sub("<.*?>", "", markup)).replace("\ufe0e", "")
    return text.translate(str.maketrans("♠♥♦♣", "SHDC"))


def feedback(attempt):
    return plain(page_for(attempt)["feedback"])


# Every rule is taught


def rules_in(source):
    """The codes that a rules file refuses a move with, or ends a game with."""

    def codes(node):
        if isinstance(node, ast.IfExp):
            return codes(node.body) | codes(node.orelse)
        if isinstance(node, ast.Tuple):
            return codes(node.elts[0])
        return {node.value} - {None} if isinstance(node, ast.Constant) else set()

    rules = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and node.name in ("why_not", "refusal"):
            for returned in (each for each in ast.walk(node) if isinstance(each, ast.Return)):
                rules |= codes(returned.value)
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if name in ("IllegalMove", "finish"):
                rules |= codes(node.args[-1])
    return rules


def rules_taught(steps):
    """The rules whose sentences a learner is shown, and the kinds of move that they see made."""
    taught = set()
    for step in steps:
        attempt = shown(step)
        messages = [*sum(attempt.accounts, []), *(each.args for each in step.refusals.values())]
        taught |= {each[0] for each in messages if say(each, typed=True) in feedback(attempt)}
        for chair, start in zip(attempt.chairs, step.games):
            taught |= {event.kind for event in chair.sight.view().history[len(start.played) :]}
    return taught


def test_every_rule_in_the_source_is_taught():
    files = [*Path(engine.__file__).parent.glob("*.py")]
    files += Path(games.__file__).parent.glob("*/r*s.py")  # rules and refusals
    cited = set().union(*(rules_in(path.read_text(encoding="utf-8")) for path in files))
    assert {"follow", "no-pass", "draw-first", "bad-number", "move-limit", "no-lives"} <= cited
    # No built-in game has a house rule, and a step is never a match.
    assert cited - rules_taught(EVERY_STEP) == {"house-rule", "match-wins"}


@pytest.mark.parametrize("box", BUILT_IN, ids=lambda box: box.name)
def test_each_game_teaches_every_rule_that_a_careless_player_meets(box):
    dice, met = random.Random(1), set()
    slips = "draw pass AS AS:H 2H 3D 7C 9D red-joker 0 1 2 3 nonsense".split()
    player = cw.bot("beginner" if "beginner" in box.players else "hard")
    for deal in range(1, 61):
        choices = {key: allowed for key, (_, allowed) in box.rules().choices.items()}
        options = {
            k: dice.choice(v) for k, v in choices.items() if k not in ("hand", "cut_limit", "pairs")
        }
        game, careless = box.rules()(deal, **options), dice.random()
        while not game.over:
            try:
                game.play(dice.choice(slips) if dice.random() < careless else player(game.view()))
            except cw.IllegalMove as refusal:
                met.add(refusal.rule)
        met |= {game.ending, *(event.kind for event in game.history)}
    assert len(met) > 6
    steps = [step for name in WALKTHROUGHS[box.name] for step in STEPS[name]]
    assert met - rules_taught(steps) == set()


def test_a_missing_step_would_be_noticed():
    rest = [step for step in EVERY_STEP if step is not titled("Going out")]
    assert rules_taught(EVERY_STEP) - rules_taught(rest) == {"game-over"}


def test_each_ugandan_switch_is_shown_beside_the_c64_rule():
    def outcome(game, move):
        game = cw.load(game.record())
        try:
            game.play(move)
        except cw.IllegalMove:
            return None
        return game.turn, game.over

    switches = {name for name, (_, values) in cw.Matatu.choices.items() if values == (True, False)}
    switches.remove("jokers")  # it has a walkthrough of its own
    seen = set()
    for step in STEPS["matatu"]:
        if len(step.games) == 2:
            c64, uganda = step.games
            assert (c64.options, uganda.options) == ({"rules": "c64"}, {"rules": "uganda"})
            move = step.lines[0][0]
            for switch in switches:
                switched = cw.load(c64.record().replace("rules=c64", f"{switch}=True"))
                seen |= {switch} if outcome(switched, move) != outcome(c64, move) else set()
    assert seen == switches and len(switches) == 3


def test_the_answers_are_what_the_words_promise():
    answers = {s.title: s.question.answer for s in EVERY_STEP if s.question and s.question.answer}
    assert answers == {
        "What makes a pair": "No",
        "A match": "51",
        "After a pair": "50",
        "Losing": "You lose",
        "Level 1: colour": "Yes",
        "Level 2: rank": "Yes",
        "Level 3: both": "No",
        "The shapes deck": "Yes",
        "Two players: a pair": "You",
        "Two players: who wins": "You lose",
        "2s stack up": "6",
        "Nothing else stops a 2": "No",
        "Counting points": "53",
        "A cut can backfire": "You lose",
        "Too high to cut": "Play goes on",
        "2, 3 or joker": "3",
        "Costly cards": "145",
        "Round the table": "Player 2",
        "8: skip": "Player 3",
        "Jack: reverse": "Player 4",
        "A cut among four": "You lose",
    }
    cut = shown(titled("The cut")).chairs[0].table.game
    assert (cut.ending, cut.winner) == ("was-cut", 0)


@pytest.mark.parametrize("step", EVERY_STEP, ids=repr)
def test_a_learner_can_do_every_step_unaided(step):
    attempt = Attempt(step)
    if attempt.done:
        assert step.title == "You are ready to play"
        return
    assert attempt.scenes()[-1].spotlight
    if step.question:
        attempt.answer(step.question.choices.index(step.question.answer or step.lines[0][0]))
    while not settle(attempt).done:
        click(attempt, step.lines[0][len(attempt.made)])
    assert attempt.tone == "right"


# A learner's tries


def test_an_illegal_try_gets_the_engines_reason():
    attempt = click(Attempt(cw.Step(position(), "Follow.", "5H")), "KS")
    with pytest.raises(cw.IllegalMove) as refusal:
        position().play("KS")
    assert str(refusal.value) in feedback(attempt)
    assert (attempt.tone, attempt.done) == ("wrong", False)
    assert click(attempt, "5H").done and "KS" not in feedback(attempt)


def test_another_legal_move_is_shown_and_taken_back():
    attempt = click(Attempt(cw.Step(position("8H 5H 9C"), "Both hearts.", "8H 5H")), "8H", "draw")
    assert "Allowed, but" in feedback(attempt)
    assert attempt.chairs[0].table.game.played == ["8H", "draw"]
    assert settle(attempt).chairs[0].table.game.played == ["8H"]
    assert click(attempt, "5H").tone == "right"


def wrong_tries(step):
    """Each legal move that leaves the expected ones, after the moves that lead to it."""
    for line in step.lines:
        for count in range(len(line)):
            game = play_line(step.game, line[:count])[0]
            wanted = {each[count] for each in step.lines if each[:count] == line[:count]}
            if game.turn == step.mover:
                yield from (
                    (*line[:count], str(m)) for m in game.moves()[:8] if str(m) not in wanted
                )


@pytest.mark.parametrize("step", [s for s in EVERY_STEP if not s.question], ids=repr)
def test_a_legal_but_wrong_try_is_told_why(step):
    for line in wrong_tries(step):
        attempt = click(Attempt(step), *line)
        assert attempt.tone == "wrong" and attempt.advice, line
        assert plain(marked_up(attempt.advice)) in feedback(attempt)


def test_any_move_is_right_as_the_last_move_of_a_long_game():
    step = titled("Small print: the last move")
    for move in step.game.moves():
        assert click(Attempt(step), move).tone == "right"


def test_a_wrong_try_that_ends_the_game_is_not_called_a_win():
    attempt = click(Attempt(cw.Step(position("5H"), "Keep it.", "draw")), "5H")
    assert say(attempt.scenes()[0].status) == "That move will be taken back."


def test_only_cards_that_show_numbers_are_spoken_of_by_number():
    game = cw.CardMatch(1)
    game.replay([17, 23])
    for step in [*STEPS["card-match"], *RecordSteps(game)]:
        attempt = shown(step)
        said = step.task + feedback(attempt)
        by_number = re.search(r"\b(\d+:|position|(card|comes) \d+\b)", said)
        assert bool(by_number) == attempt.scenes()[0].zones[0].numbered, said


def test_why_it_is_worse():
    assert "stuck with" in feedback(click(Attempt(titled("8 and Jack: go again")), "JH"))
    said = feedback(click(Attempt(titled("Ace: choose the suit")), "AS:H"))
    assert "more clubs than hearts" in said
    own = cw.Step(position(), "Follow.", "5H", worse={"9c": "It **wastes** the 9."})
    assert "It wastes the 9." in feedback(click(Attempt(own), "9C"))


def test_side_by_side_each_table_speaks_for_itself():
    step = titled("In Uganda: the first card")
    c64, uganda = step.games
    misfits = [m for m in uganda.moves() if m not in c64.moves() and (m,) not in step.lines]
    for attempt in (shown(step), click(Attempt(step), misfits[0])):
        first, second = feedback(attempt).split("Commodore 64 rules:")[1].split("Classic rules:")
        assert "does not follow" in first and "You played" not in first
        assert "You played" in second and "does not follow" not in second
        assert "Allowed" not in feedback(attempt)


@pytest.mark.parametrize(
    ("on", "back"), [("right", "left"), ("down", "up"), ("pagedown", "pageup")]
)
def test_any_clicker_turns_the_pages(on, back):
    course = course_for("matatu")
    for key in (on, on, on, on):
        course.key(next(CLOCK), key)
    assert (course.index, course.finished) == (2, {0, 1})
    for key in ("b", ".", back):
        course.key(next(CLOCK), key)
    assert course.index == 1


def test_a_click_during_the_take_back_means_the_card_that_was_clicked():
    attempt = click(Attempt(cw.Step(position("3S 9S 5H 4C"), "The heart.", "5H")), "9S")
    assert click(attempt, "5H").tone == "right"


def test_a_list_means_any_one_of_these():
    step = cw.Step(position(), "Anything that fits.", ["5h", "9♣"])
    assert click(Attempt(step), "5H").done and click(Attempt(step), "9C").done


def test_the_opponents_moves_are_made_for_them():
    attempt = click(Attempt(cw.Step(position(), "Watch.", "5H 2H draw")), "5H")
    assert settle(attempt).chairs[0].table.game.played == ["5H", "2H"] and not attempt.done
    assert click(attempt, "draw").done


def test_a_prediction_is_not_given_away_and_a_wrong_one_is_explained():
    attempt = Attempt(titled("Counting points"))
    (scene,) = attempt.scenes()
    assert "53" not in str([panel.figures for panel in scene.panels])
    assert not any(scene.own_zone().marks)
    click(attempt, "2S")
    assert "prediction first" in feedback(attempt)
    attempt.key(next(CLOCK), "1")
    assert attempt.tone == "wrong" and "20 + 5 + 15 + 13 = 53" in feedback(attempt)
    assert not Attempt(titled("A cut can backfire")).scenes()[0].warning


def test_keys_alone_can_make_the_move():
    course = course_for([cw.Step(position(), "Follow.", "5H")] * 2)
    for key in ("enter", "right", "enter"):
        course.key(next(CLOCK), key)
    assert course.attempt.tone == "right" and course.index == 0
    attempt = Attempt(titled("Turn a card"))
    for key in ("1", "3", "enter"):
        attempt.key(next(CLOCK), key)
    assert attempt.tone == "right"


def test_highlights():
    def spotlight(**options):
        return Attempt(cw.Step(position(), "Look.", "5H", **options)).scenes()[0].spotlight

    assert spotlight() == [("hand 0", 1)]
    assert spotlight(highlight="ks 9H stock") == [("discards", 0), ("hand 0", 0), ("stock", 0)]
    assert spotlight(highlight="") == []


@pytest.mark.slow
@pytest.mark.parametrize("name", STEPS)
def test_no_input_breaks_a_walkthrough(name):
    dice, widget = random.Random(2), cw.walkthrough(name)
    keys = "left right up down enter escape d p u h s b n 1 2 3 0 pagedown pagedown pageup".split()
    actions = [
        lambda: widget.on_key(dice.choice(keys)),
        lambda: widget.on_click(dice.uniform(200, 600), dice.uniform(90, 440)),
        lambda: widget._act(widget._course.attempt.wake),
    ]
    for index in range(len(STEPS[name])):
        widget.on_message({"guide": {"go": index}})
        for _ in range(25):
            dice.choice(actions)()
    assert widget.picture().startswith(b"\x89PNG")
    widget.close()


# A teacher's own


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"move": "KS"}, "KS does not follow hearts or a 9"),
        ({"move": "5H 9C"}, "9C is not in your hand"),
        ({"move": ["5H", "AD"]}, "AD must ask"),
        ({"move": ""}, "A move is empty"),
        ({"move": "5H", "refused": "9C"}, "the rules allow it"),
        ({"move": "5H", "refused": "KS draw"}, "too early"),
        ({"move": "5H", "highlight": "QC"}, "cannot be highlighted"),
        ({"move": "KS", "predict": "turn"}, "does not follow"),
        ({"move": "5H", "predict": "lives"}, 'no "lives"'),
        ({"move": "5H", "predict": "luck"}, "must be one of"),
        ({"move": "5H", "worse": {"KS": "No."}}, "does not follow"),
        ({"move": "5H", "worse": {"5H": "No."}}, "must leave the expected"),
        ({"predict": "result"}, "needs a move"),
        ({"move": "5H", "predict": "move", "refused": "5H 5H"}, "single moves"),
    ],
)
def test_an_impossible_step_is_reported_when_it_is_built(options, words):
    with pytest.raises(ValueError, match=f'Step "Mine" is impossible.*{words}'):
        cw.Step(position(), "Mine", **options)


def test_other_mistakes_are_named():
    with pytest.raises(TypeError, match="starts with a position"):
        cw.Step(cw.Matatu, "Words")
    with pytest.raises(TypeError, match="some words and then the move"):
        cw.Step("Follow suit.", position())
    with pytest.raises(ValueError, match="same hand"):
        cw.Step([cw.Matatu(1), cw.Matatu(2)], "Words", "draw")
    with pytest.raises(ValueError, match="matatu"):
        cw.walkthrough("poker")
    with pytest.raises(cw.BadRecord):
        cw.walkthrough("cardwidgets 1 matatu deal=1 moves=1 pass")
    with pytest.raises(ValueError, match="at least one"):
        cw.walkthrough([])
    with pytest.raises(TypeError, match="the class Matatu"):
        cw.walkthrough(cw.Matatu)


def test_a_step_keeps_its_own_copy_of_the_position():
    game = position()
    step = cw.Step(game, "Follow.", "5H")
    assert shown(step).done and game.played == []
    game.play("9C")
    assert shown(step).chairs[0].table.game.played == ["5H"]


def test_a_teachers_words_stay_text():
    nasty = '<img src=x onerror="alert(1)"> {0} **<i>**'
    page = page_for(shown(cw.Step(position(), nasty, "5H", title=nasty, task=nasty, then=nasty)))
    for part in ("title", "words", "task", "feedback"):
        assert "<img" not in page[part] and "<i>" not in page[part] and "{0}" in page[part]
    assert marked_up("`7H` 7H").count("♥") == 1


# Records


@pytest.mark.parametrize(
    ("game", "player"),
    [
        (cw.Matatu(3, rules="uganda"), "beginner"),
        (cw.CardMatch(3, level=1, players=2), "hard"),
        (cw.MatchingCards(3), "hard"),
        (cw.Matatu(3, rules="joker", players=4, hand=3), "beginner"),
    ],
    ids=["matatu", "card-match", "matching-cards", "full-table"],
)
def test_a_record_is_stepped_through_to_its_end(game, player):
    while not game.over:
        game.play(cw.bot(player)(game.view()))
    steps = RecordSteps(cw.load(game.record()))
    assert len(steps) == len(game.played) + 1
    for index, step in enumerate(steps):
        assert shown(step).chairs[0].table.game.played == game.played[: index + 1]
    assert say((game.ending,)) in steps[-1].words


def test_a_match_is_stepped_through_deal_by_deal_under_its_hand_ins_names():
    match = cw.Match(cw.Matatu(3, hand=3), to=2)
    while not match.over:
        match.play(cw.bot("beginner")(match.view()))
    steps = course_for(table_for(match, "beginner").hand_in("Student 1")).steps
    assert len(steps) == len(match.played) + match.number
    assert steps[0].task == "Which move did Student 1 choose?"
    assert steps[-1].title == f"Deal {match.number}. The end"


def test_either_players_move_in_a_record_can_be_guessed():
    game = position()
    game.replay(["5H", "2H"])
    attempt = Attempt(RecordSteps(game)[1])
    assert attempt.step.question.choices == ["2H", "draw"]
    attempt.answer(1)
    assert attempt.tone == "wrong"
    attempt.answer(0)
    assert attempt.tone == "right" and attempt.scenes()[0].viewer == 0
