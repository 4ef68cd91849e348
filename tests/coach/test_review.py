import io

import pytest
from PIL import Image
from support.examples import SOURCES, registered
from support.playing import play_out
from support.widgets import elements, page_text, push, show_on

import cardwidgets as cw
from cardwidgets.engine.words import say
from cardwidgets.screen.art.pen import Type
from cardwidgets.table.scene import KNOWN
from cardwidgets.table.sitting import named_seating

THROWN = "cardwidgets 1 matatu deal=1 cut_suit=S hands=8H+4H/4C top=10H moves=2 4H 4C"


def finished():
    yield cw.load(THROWN)
    yield play_out(cw.Matatu(23, rules="uganda"), cw.bot("random"), cw.bot("sharp"))
    yield play_out(cw.Matatu(4, rules="joker", players=5, hand=3), *[cw.bot("sharp")] * 5)
    yield play_out(cw.CardMatch(4), cw.bot("hard"))
    yield play_out(cw.CardMatch(4, deck="shapes", players=2), cw.bot("hard"), cw.bot("perfect"))
    yield play_out(cw.MatchingCards(4), cw.bot("easy"))


@pytest.mark.parametrize("game", list(finished()), ids=lambda game: game.name)
@pytest.mark.slow
def test_every_step_shows_and_the_game_is_untouched(game):
    record = game.record()
    review = cw.review(game)
    for step in range(len(review.stops)):
        assert review.step == step and say(review.scene.status)
        review.on_key("right")
    assert review.stops[review.step] == len(game.played)
    assert game.record() == record
    assert Image.open(io.BytesIO(review.picture())).size == review.surface.easel.size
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
    assert (scene.cursor, *scene.spotlight) == (scene.target_of("4H"), scene.target_of("8H"))
    assert say(scene.status) == "Student 1 chose 4♥."
    assert say(scene.note) == "Better was 8♥. It goes out this turn, and wins."
    assert "The better move wins about 100 games in 100, instead of" in page_text(review)


def test_a_replay_shows_only_what_the_player_had_seen():
    game = play_out(cw.Matatu(5), cw.bot("sharp"), cw.bot("sharp"))
    replay = cw.review(game, player=1)
    for step in range(len(game.played)):
        replay.go(step)
        assert not any(replay.scene.zone("hand 0").faces) and replay.scene.viewer == 1
    replay.go(10_000)
    assert sorted(replay.scene.zone("hand 0").faces) == sorted(game.hands[0])

    review = cw.review(play_out(cw.CardMatch(4), cw.bot("perfect")))
    review.go(2)
    assert [at for at, face in enumerate(review.scene.zone("grid").faces) if face] == [0, 1, 2, 3]
    assert list(review.scene.zone("grid").marks[:2]) == [KNOWN, KNOWN]


def test_names_stay_text():
    game = play_out(cw.CardMatch(4, players=2), cw.bot("hard"), cw.bot("easy"))
    review = cw.review(game, names=["<img src=x>", "{0} {"])
    assert "<img src=x>" in page_text(review)
    assert "img" not in [node["tag"] for node in elements(review.bridge.page)]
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


# Student 1 led, followed the hints and lost.
HINTED = (
    "cardwidgets 1 matatu deal=7 rules=c64 moves=20 JS draw 6S draw 6D QD QH 8H 3H 3D 3C draw 2C "
    "2H draw 5H KH draw KS 7S"
)


def handed_in(game, computers, name="Student 1"):
    return " ".join(game.words(named_seating(computers).signed(name)))


def test_a_hand_in_says_whose_moves_to_judge():
    review = cw.review(handed_in(cw.load(HINTED), ["sharp", None]))
    assert (review.player, review.names, review.doubt) == (1, ["Sharp", "Student 1"], "")
    assert cw.review(handed_in(cw.load(HINTED), ["sharp", None]), player=0).player == 0


def test_a_bare_record_names_the_doubt_until_a_seat_is_chosen():
    review = cw.review(HINTED)
    assert review.player == 0 and "Nothing says which seat was yours" in page_text(review)
    push(review, "Review Player 2")
    assert review.player == review.scene.viewer == 1 and "Nothing says" not in page_text(review)
    assert not cw.review(HINTED, player=0).doubt and not cw.review(cw.CardMatch(players=2)).doubt


def test_next_miss_passes_over_the_computers_misses():
    game = play_out(cw.CardMatch(4, players=3, pairs=12), *[cw.bot("easy")] * 3)

    def stops_at(review):
        for _ in range(len(review.coach.notable())):
            push(review, review.coach.jump)
            yield review.tries[review.step - 1].player

    assert set(stops_at(cw.review(handed_in(game, ["easy", None, "easy"])))) == {1}
    assert set(stops_at(cw.review(game, player=2))) == {2}
    assert set(stops_at(cw.review(game))) == {0, 1, 2}


def test_a_match_is_reviewed_deal_by_deal():
    match = cw.Match(cw.Matatu(2, players=3, hand=3, rules="joker"), "knockout")
    play_out(match, *[cw.bot("sharp")] * 3)
    deals = list(match.deals())
    (out,) = set(range(3)) - set(deals[-1].seats)
    review = cw.review(match.record(), player=out)
    for index, deal in enumerate(deals):
        assert say(review.scene.caption) == f"Deal {index + 1} of {len(deals)}"
        review.go(10_000)
        assert review.step == len(deal.played)
        if deal is not deals[-1]:
            push(review, "Next deal")
    assert review.turns == []
    assert {"type": "button", "aria-disabled": "true"} in [
        node["attributes"] for node in elements(review.bridge.page)
    ]
    assert "did not play in this deal" in page_text(review) and "error" not in review.bridge.state


@pytest.mark.parametrize("name", SOURCES)
def test_someones_own_game_is_stepped_through(name):
    with registered(SOURCES[name]) as rules:
        game = play_out(rules(deal=2), *[cw.bot("random")] * 6)
        review = cw.review(game, player=0)
        for step in (1, 2, 10_000):
            review.go(step)
            assert say(review.scene.status)
        assert review.step == len(game.played) and review.laid_out.pieces


@pytest.mark.parametrize("size", [(340, 610), (640, 540), (960, 690)])
def test_no_lettering_of_a_chart_is_small_on_any_screen(size):
    for game in cw.load(THROWN), play_out(cw.CardMatch(4, players=4), *[cw.bot("hard")] * 4):
        review = cw.review(game)
        show_on(review, *size)
        zoom = size[0] / review.surface.easel.size[0]
        details = [each for piece in review.below_table(review.below_box) for each in piece.details]
        assert min(each.size for each in details if isinstance(each, Type)) * zoom >= 13
