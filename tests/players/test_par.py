import pytest
from support.tables import Person, table_for

import cardwidgets as cw
from cardwidgets.engine.words import say

EXACT = {"standard": (34.6706, 39.9172, 41.4435), "shapes": (34.5829, 33.7534, 36.7847)}


def scores_screen(table):
    return [say(line) for line in Person(table).press("escape").dialog.lines]


@pytest.mark.parametrize("deck", EXACT)
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.slow
def test_par_of_each_dealt_game_and_its_copy_in_the_table(deck, level):
    game = cw.CardMatch(deck=deck, level=level)
    assert cw.par(game) == pytest.approx(EXACT[deck][level - 1], abs=5e-5)
    game.play(1)
    game.play(2)
    assert f"Tries: 1. Par: {cw.par(game):.1f}," in scores_screen(table_for(game))[-1]


@pytest.mark.parametrize(
    "cards, level, tries",
    [("AH AS", 2, 1), ("AH AS AD AC", 2, 2), ("AH AS 2D 2C", 2, 8 / 3), ("AH 2H 3S 4S", 1, 8 / 3)],
)
def test_par_of_positions_small_enough_to_count(cards, level, tries):
    game = cw.CardMatch.setup(cards, level=level)
    assert cw.par(game) == cw.par(game.record()) == pytest.approx(tries)


def test_a_set_position_shows_its_own_par():
    table = table_for(cw.CardMatch.setup("AH AS 2D 2C", level=2))
    assert "Par: 2.7," in scores_screen(table)[-1]


def test_two_players_see_no_par():
    assert "Par" not in str(scores_screen(table_for(cw.CardMatch(players=2))))


@pytest.mark.parametrize("given", [cw.Matatu(), cw.MatchingCards(), cw.CardMatch, None])
def test_par_is_only_for_card_match(given):
    with pytest.raises(TypeError, match="needs a game of Card Match"):
        cw.par(given)
