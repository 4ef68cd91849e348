import io
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from support.playing import play_out

import cardwidgets as cw
from cardwidgets.notebook.replay import Replay
from cardwidgets.old_table.scene import KNOWN
from cardwidgets.words import say

THROWN = "cardwidgets 1 matatu deal=1 cut_suit=S hands=8H+4H/4C top=10H moves=2 4H 4C"


def finished():
    yield cw.load(THROWN)
    yield play_out(cw.Matatu(23, rules="uganda"), cw.bot("random"), cw.bot("sharp"))
    yield play_out(cw.CardMatch(4), cw.bot("hard"))
    yield play_out(cw.CardMatch(4, deck="shapes", players=2), cw.bot("hard"), cw.bot("perfect"))
    yield play_out(cw.MatchingCards(4), cw.bot("easy"))


@pytest.mark.parametrize("game", list(finished()), ids=lambda game: game.name)
def test_every_step_shows_and_the_game_is_untouched(game):
    record = game.record()
    review = cw.review(game)
    for step in range(len(review.stops)):
        assert review.step == step and say(review.scene.status)
        review.on_key("right")
    assert review.stops[review.step] == len(game.played)
    assert game.record() == record
    assert Image.open(io.BytesIO(review.picture())).size == (800, 670)
    assert "error" not in review.bridge.state


@pytest.mark.parametrize("game", [cw.Matatu(1), cw.CardMatch(1), cw.MatchingCards(1)])
def test_a_game_with_no_moves_or_one(game):
    for _ in range(2):
        review = cw.review(game)
        review.on_click(500, 600)
        assert review.picture() and "error" not in review.bridge.state
        game.play(game.moves()[0])


def test_a_costly_move_is_shown_on_the_table():
    review = cw.review(THROWN, player=0, names=["Student 1", "Student 2"])
    assert review.mistakes[0].better == "8H"
    scene = review.scene
    assert (scene.faces[scene.cursor], scene.faces[scene.spotlight[0]]) == ("4H", "8H")
    assert say(scene.note).startswith("Student 1 chose 4H. Better was 8H: it goes out")


def test_a_replay_shows_only_what_the_player_had_seen():
    game = play_out(cw.Matatu(5), cw.bot("sharp"), cw.bot("sharp"))
    replay = Replay(game, player=1)
    replay.start()
    for step in range(len(game.played)):
        replay.go(step)
        assert not any(replay.scene.other_hand) and replay.scene.viewer == 1
    replay.go(10_000)
    assert sorted(replay.scene.other_hand) == sorted(game.hands[0])

    review = cw.review(play_out(cw.CardMatch(4), cw.bot("perfect")))
    review.go(2)
    assert [at for at, face in enumerate(review.scene.faces) if face] == [0, 1, 2, 3]
    assert list(review.scene.marks[:2]) == [KNOWN, KNOWN]


def test_names_stay_text():
    game = play_out(cw.CardMatch(4, players=2), cw.bot("hard"), cw.bot("easy"))
    review = cw.review(game, names=["<img src=x>", "{0} {"])
    assert "&lt;img src=x&gt;" in review._text.value and "<img" not in review._text.value
    review.go(2)
    assert say(review.scene.status).startswith("{0} {: ")


@pytest.mark.parametrize(
    "given, options, error, words",
    [
        (cw.Matatu, {}, TypeError, "not the class Matatu"),
        (42, {}, TypeError, "not int"),
        ("7H draw", {}, cw.BadRecord, "starts with"),
        (THROWN, {"player": 2}, ValueError, "player must be a whole number from 0 to 1"),
        (THROWN, {"look": "neon"}, ValueError, "look must be one of"),
    ],
)
def test_bad_input_is_named(given, options, error, words):
    with pytest.raises(error, match=words):
        cw.review(given, **options)


def test_a_record_written_by_micropython_is_reviewed_from_the_persons_seat():
    source = """
import cardwidgets as cw
game = cw.Matatu(deal=2, rules="uganda")
while not game.over:
    game.play(game.moves()[-2:][0] if game.turn else cw.bot("sharp")(game.view()))
print(game.record())"""
    root = Path(cw.__file__).parents[1]
    record = subprocess.check_output(["micropython", "-c", source], cwd=root, text=True, timeout=60)
    review = cw.review(record)
    assert review.player == 1
    assert [turn.at for turn in review.turns] == [
        at for at, event in enumerate(review.game.view().history) if event.player == 1
    ]
