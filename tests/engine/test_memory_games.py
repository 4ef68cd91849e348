import json
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets.engine.cards import RANKS

DATA = Path(__file__).parents[1] / "data"


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def test_deals_are_the_spectrums():
    recorded = json.loads((DATA / "spectrum_deals.json").read_text())
    assert len(recorded) > 20
    for deal, values in recorded.items():
        cards = cw.MatchingCards(int(deal)).cards
        assert [RANKS.index(c.rank) + (14 if c.colour == "red" else 1) for c in cards] == values


@pytest.mark.parametrize(
    "recorded", json.loads((DATA / "spectrum_games.json").read_text()), ids=lambda g: g["name"]
)
def test_games_play_as_on_the_spectrum(recorded):
    game = cw.MatchingCards(recorded["deal"])
    for step in recorded["after"]:
        if step["accepted"]:
            game.play(step["pick"])
        else:
            with pytest.raises(cw.IllegalMove):
                game.play(step["pick"])
        assert (game.lives, game.score) == (step["lives"], step["score"])
        assert game.over or game.view().open == (step["open"] or None)
    assert (game.over, game.winner) == (True, 0 if recorded["outcome"] == "won" else None)


def test_letters_lie_where_the_spectrums_pairs_do():
    standard, letters = cw.MatchingCards(7).cards, cw.MatchingCards(7, deck="letters").cards
    assert len({(card.rank, card.colour, letter) for card, letter in zip(standard, letters)}) == 26


@pytest.mark.parametrize(
    "deck, cards, levels",
    [
        ("standard", "AH AD 2H 2D", {1, 2, 3}),
        ("standard", "AH 2D AD 2H", {1}),
        ("standard", "AH AS AD AC", {2}),
        ("standard", "AH 2S AD 2C", set()),
        ("shapes", "red-plus red-plus", {1, 2, 3}),
        ("shapes", "red-plus red-equals red-plus red-equals", {1}),
        ("shapes", "red-plus blue-plus red-plus blue-plus", {2}),
    ],
)
def test_what_each_level_matches(deck, cards, levels):
    for level in (1, 2, 3):
        game = after(cw.CardMatch.setup(cards, deck=deck, level=level), 1, 2)
        assert (game.pairs, game.tries) == ([level in levels], [1])


def test_a_match_keeps_the_turn_and_a_miss_passes_it():
    game = cw.CardMatch.setup("AH AS 2D 2C 3D 3C", level=2, players=2)
    assert after(game, 1, 3).turn == 1
    assert after(game, 1, 2).turn == 1
    after(game, 3, 5, 3, 4, 5, 6)
    assert (game.pairs, game.tries, game.winner) == ([2, 1], [3, 2], 0)


def test_equal_pairs_draw():
    game = cw.CardMatch.setup("AH AS 2D 2C 3D 3C 4D 4C", level=2, players=2)
    after(game, 1, 2, 3, 4, 5, 7, 5, 6, 7, 8)
    assert (game.over, game.winner) == (True, None)


def test_a_view_holds_what_was_seen_and_is_still_unmatched():
    view = after(cw.CardMatch.setup("AH AS 2D 2C 3D 3C", level=2), 1, 3, 1, 2, 5).view()
    assert (view.seen, view.open, view.moves) == ({3: "2D", 5: "3D"}, 5, [3, 4, 6])
    assert not hasattr(view, "cards")


def test_a_game_that_goes_nowhere_stops():
    game = after(cw.CardMatch.setup("AH AS 2D 2C", level=2), *[1, 3] * 5000)
    assert (game.over, game.ending) == (True, "move-limit")
    assert cw.load(game.record()).over
