"""The printable rule sheets: one page each, and in agreement with the engine."""

import re

import pytest
from support.notebooks import ROOT

import cardwidgets as cw
from cardwidgets.engine.cards import DECK, JOKERS
from cardwidgets.engine.reading import find
from cardwidgets.games import BUILT_IN

pytestmark = pytest.mark.slow


@pytest.fixture
def sheet(lab):
    page = lab.browser.new_page()

    def open_sheet(name):
        path = ROOT / "notebooks" / "rule-sheets" / f"{name}.html"
        page.set_content(path.read_text(encoding="utf-8"))
        return page

    yield open_sheet
    page.close()


def rows_of(page, table):
    return [row.split("\t") for row in page.locator(f"#{table} tr").all_inner_texts()]


def cards_in(text):
    return [find(card, DECK) for card in re.findall(r"\w+[♠♥♦♣]", text)]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", [*(box.name for box in BUILT_IN), "matatu-joker"])
def test_a_sheet_prints_on_one_page(sheet, name, paper):
    assert len(re.findall(rb"/Type\s*/Page\b", sheet(name).pdf(format=paper))) == 1


def test_matatu_points_are_the_engines(sheet):
    page = sheet("matatu")
    names, values = rows_of(page, "points")
    assert [find(name[0] + "S", DECK).points for name in names[2:]] == list(map(int, values[2:]))
    text = page.inner_text("body")
    assert f"{cw.Matatu().switches.cut_limit} points or less" in text
    points = cw.Matatu().view().points
    hands = re.findall(r"(?:holding|shows) (.*?), which is (\d+)", text)
    assert [points(cards_in(hand)) for hand, _ in hands] == [int(sum) for _, sum in hands] != []


def test_joker_points_and_answers_are_the_engines(sheet):
    page, view = sheet("matatu-joker"), cw.Matatu(rules="joker").view()

    def card(text):
        return (cards_in(text) or [JOKERS[0]])[0]

    for name, picks, points in list(zip(*rows_of(page, "points")))[1:]:
        assert view.picks(card(name)) == int(picks[-1:] or 0)
        assert view.points([card(name)]) == int(points)

    rows = rows_of(page, "answers")[1:]
    assert len(rows) == 4
    for top, played, *outcomes in rows:
        for penalties, outcome in zip(("last", "add"), outcomes):
            hands = [[card(top), "9C"], [card(played), "9S"]]
            game = cw.Matatu.setup(hands, "9H", "D", rules="joker", penalties=penalties)
            game.play(card(top))
            if card(played) not in game.moves():
                assert outcome == "It does not fit"
                continue
            game.play(card(played))
            drawn = game.history[-1].drawn
            assert outcome.startswith(
                f"You pick {drawn}" if drawn else f"Next picks {game.penalty}"
            )


def test_card_match_examples_and_par_are_the_engines(sheet):
    page = sheet("card-match")
    rows = rows_of(page, "levels")[1:]
    assert len(rows) == 3
    for level, _, pair, not_a_pair in rows:
        game = cw.CardMatch(level=level)
        assert len(set(map(game.view().key, cards_in(pair)))) == 1
        assert len(set(map(game.view().key, cards_in(not_a_pair)))) == 2
        assert re.search(f"{cw.par(game):.1f} (tries )?at level {level}", page.inner_text("body"))
