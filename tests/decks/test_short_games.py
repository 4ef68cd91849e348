"""`pairs=`, and games that are dealt from no more than a deck's name."""

import copy
import pickle
from collections import Counter

import pytest
from support.tables import Person

import cardwidgets as cw
from cardwidgets.engine.words import say
from cardwidgets.games.card_match.layout import par_for_twos

ABSENT = "animals-40-0a1b2c"
DECKS = [
    *[(cw.CardMatch, deck) for deck in ("standard", "shapes", ABSENT)],
    *[(cw.MatchingCards, deck) for deck in ("standard", "letters", ABSENT)],
]


def finished(game, player="perfect"):
    while not game.over:
        game.play(cw.bot(player)(game.view()))
    return game


@pytest.mark.parametrize("rules, deck", DECKS)
@pytest.mark.parametrize("pairs", [2, 8, 12])
def test_a_short_game_has_that_many_different_pairs(rules, deck, pairs):
    game = rules(7, deck=deck, pairs=pairs)
    assert list(Counter(map(game.view().key, game.cards)).values()) == [2] * pairs
    again = cw.load(finished(game).record())
    assert (again.cards, again.ending, again.options) == (game.cards, "cleared", game.options)
    assert game.record().startswith("cardwidgets 3 ")


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("deck", ["standard", "shapes"])
@pytest.mark.parametrize("player", ["easy", "perfect"])
def test_every_level_can_be_finished_short(level, deck, player):
    for pairs in (3, 13, 20):
        game = cw.CardMatch(pairs, deck=deck, level=level, pairs=pairs, players=2)
        assert sum(finished(game, player).pairs) == pairs


def test_the_deal_picks_from_the_whole_of_a_large_deck():
    tables = [{card.rank for card in cw.CardMatch(n, deck=ABSENT).cards} for n in range(1, 21)]
    assert {len(table) for table in tables} == {26}
    assert set.union(*tables) == {str(number) for number in range(1, 41)}


def test_asking_for_every_pair_gives_the_usual_game_and_record():
    assert cw.CardMatch(5, pairs=26).record() == cw.CardMatch(5).record()
    assert cw.CardMatch(5, deck="shapes", pairs=24).cards == cw.CardMatch(5, deck="shapes").cards
    assert cw.MatchingCards(5, pairs=26).record() == cw.MatchingCards(5).record()


@pytest.mark.parametrize(
    "options, words",
    [
        ({"deck": "shapes", "pairs": 25}, "has 24 pairs, which is too few for a game of 25"),
        ({"deck": "tiny-3-0a1b2c", "pairs": 4}, "has 3 pairs"),
        ({"pairs": 1}, "from 2 to 26"),
        ({"pairs": 27}, "from 2 to 26"),
        ({"deck": {"cat": "kkapa"}}, r"cw\.deck"),
        ({"deck": "words.csv"}, r"cw\.deck"),
        ({"deck": "huge-99999999-0a1b2c"}, r"cw\.deck"),
        ({"deck": "a b-4-0a1b2c"}, r"cw\.deck"),
    ],
)
def test_refusals(options, words):
    with pytest.raises(ValueError, match=words):
        cw.CardMatch(1, **options)


def test_a_game_without_its_deck_says_so_and_shows_numbers():
    game = cw.CardMatch(1, deck=ABSENT, level=1)
    assert game.record() == (
        f"cardwidgets 3 card-match deal=1 deck={ABSENT} level=3 players=1 moves=0"
    )
    assert f"{ABSENT} is not here" in say(Person(game).scene.goal)
    assert set(Counter(card.shown() for card in game.cards).values()) == {2}


def test_copies_keep_their_cards_deck():
    game = cw.MatchingCards(1, deck=ABSENT, pairs=4)
    for other in copy.deepcopy(game), pickle.loads(pickle.dumps(game)), game.same_deal():
        assert [(c, c.deck, c.number) for c in other.cards] == [
            (c, ABSENT, c.number) for c in game.cards
        ]
    assert game.new_deal().options == game.options


def test_the_picos_par_is_the_true_one_to_a_tenth():
    for pairs in range(2, 27):
        assert f"{par_for_twos(pairs):.1f}" == f"{cw.par(cw.CardMatch(1, pairs=pairs)):.1f}"
    assert cw.par(cw.CardMatch(1, deck=ABSENT, pairs=2)) == pytest.approx(8 / 3)
