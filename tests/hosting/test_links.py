from datetime import datetime, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets.engine.register import GAMES
from cardwidgets.serve.links import Wanted, query_for, read_query, wanted_by


def opened(query, usual=""):
    return wanted_by(read_query(query, usual))


# People keep links, so each of these must give the same table in every later release.
LINKS = [
    ("game=matatu&rules=c64&deal=42&opponent=sharp", cw.Matatu(42), ["sharp"]),
    (
        "game=matatu&rules=joker&players=4&reshuffle=false&deal=7&opponent=sharp+person+random",
        cw.Matatu(7, rules="joker", players=4, reshuffle=False),
        ["sharp", None, "random"],
    ),
    (
        "game=matatu&rules=c64&match=points&to=50&deal=3&opponent=beginner",
        cw.Match(cw.Matatu(3), "points", 50),
        ["beginner"],
    ),
    (
        "game=card-match&deck=shapes&level=2&players=2&deal=1&opponent=person",
        cw.CardMatch(1, deck="shapes", level=2, players=2),
        [None],
    ),
    ("game=matching-cards&deal=9", cw.MatchingCards(9), []),
]


@pytest.mark.parametrize("query, game, opponents", LINKS)
def test_a_link_and_a_copied_link_open_the_same_table(query, game, opponents):
    for link in (query, query_for(game, opponents)):
        wanted = opened(link)
        assert wanted.game.record() == game.record()
        assert (wanted.opponents or []) == opponents


@pytest.mark.parametrize(
    "query",
    [
        "Game=Card+Match&DEAL=%205&players=3&Opponent=Easy,easy",
        "game=card_match&deal=5&players=3&opponent=easy&deal=5&",
        "token=abc&game=card-match&deal=5&players=3&opponent=easy&tab=1&fbclid=x&utm_source=y",
    ],
)
def test_a_link_as_people_type_and_pass_it(query):
    wanted = opened(query)
    assert wanted.game.record() == cw.CardMatch(5, players=3).record()
    assert wanted.opponents == ["easy", "easy"]


def test_the_deal_of_the_day_is_the_date():
    def today():
        return int(f"{datetime.now(timezone.utc):%Y%m%d}")

    assert today() <= opened("game=matatu&deal=today").game.deal <= today()


def test_a_link_that_names_no_game_opens_the_usual_one():
    usual = "game=matatu&rules=uganda&deal=4"
    assert opened("tab=1") == Wanted()
    assert opened("tab=1", usual).game.record() == cw.Matatu(4, rules="uganda").record()
    assert opened("deal=5", usual).game.record() == cw.Matatu(5, rules="uganda").record()
    assert opened("game=matatu&deal=5", usual).game.record() == cw.Matatu(5).record()
    assert opened("walkthrough=Card+Match", usual) == Wanted(walkthrough="card-match")


@pytest.mark.parametrize(
    "query, cause",
    [
        ("game=poker", 'matatu; not "poker"'),
        ("game=", 'not ""'),
        ("deal=5", "No game is named, to go with deal"),
        ("game=matatu&deal=0", "whole number from 1"),
        ("game=matatu&deal=1&deal=2", '"deal" is given twice: "1" and "2"'),
        ("game=matatu&rule=joker", 'no option called "rule". It has deal, opponent, seat'),
        ("game=matatu&opponents=sharp", 'no option called "opponents"'),
        ("game=matatu&self=1", 'no option called "self"'),
        ("game=matatu&rules={0}", 'not "{0}"'),
        ("game=matatu&opponent=os.system", 'not "os.system"'),
        ("game=matatu&opponent=", 'not ""'),
        ("game=matatu&opponent=perfect", "perfect"),
        ("game=matatu&players=4&opponent=sharp,sharp", "3"),
        ("game=matching-cards&opponent=easy", "1"),
        ("game=matching-cards&match=wins", "two or more"),
        ("game=matatu&match=wins&to=50", "from 1 to 10"),
        ("game=matatu&to=3", "needs match="),
        ("game=card-match&deck=words.csv", 'not "words.csv"'),
        ("walkthrough=chess", 'not "chess"'),
        ("walkthrough=matatu&deal=3", "goes alone, with no deal"),
    ],
)
def test_a_bad_link_says_why(query, cause):
    with pytest.raises(ValueError) as refusal:
        opened(query)
    assert cause in str(refusal.value)


NAMES = "game deal rules players hand match to opponent walkthrough deck level pairs".split()
VALUES = "matatu card-match joker 1 4 6 10 wins knockout person sharp,easy today".split()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.dictionaries(st.sampled_from(NAMES), st.sampled_from(VALUES) | st.text(), max_size=3))
def test_any_link_opens_a_game_or_is_refused_in_a_sentence(fields):
    try:
        assert wanted_by({"game": "matatu"} | fields).game.moves()
    except ValueError as refusal:
        assert " " in str(refusal) and len(str(refusal)) < 400


def test_no_link_promises_what_it_cannot_open():
    position = cw.Matatu.setup(hands=["7H", "3C"], top="9H", cut_suit="H")
    assert query_for(position, ["sharp"]) is None
    assert query_for(cw.Matatu(1), ["*my player"]) is None


def test_a_link_carries_only_the_deck_that_is_served(monkeypatch):
    monkeypatch.setattr(GAMES, "decks", {})
    deck = cw.deck({"cat": "kkapa", "dog": "mbwa", "cow": "nte"})
    game = cw.CardMatch(1, deck=deck, pairs=2)
    assert query_for(game, []) is None
    query = query_for(game, [], served_deck=str(deck))
    assert opened(query).game.record() == game.record()
    GAMES.decks.clear()
    with pytest.raises(ValueError, match="The deck must be one of standard, shapes"):
        opened(query)
