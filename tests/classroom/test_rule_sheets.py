"""The printable rule sheets: one page each, and in agreement with the engine."""

import re

import pytest
from support.notebooks import ROOT

import cardwidgets as cw
from cardwidgets.engine.cards import DECK
from cardwidgets.engine.reading import find
from cardwidgets.old_table.games import GAMES
from cardwidgets.old_table.matatu import points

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
@pytest.mark.parametrize("name", [entry[0] for entry in GAMES])
def test_a_sheet_prints_on_one_page(sheet, name, paper):
    assert len(re.findall(rb"/Type\s*/Page\b", sheet(name).pdf(format=paper))) == 1


def test_matatu_points_are_the_engines(sheet):
    page = sheet("matatu")
    names, values = rows_of(page, "points")
    assert [find(name[0] + "S", DECK).points for name in names[2:]] == list(map(int, values[2:]))
    text = page.inner_text("body")
    assert f"{cw.Matatu().cut_limit} points or less" in text
    hands = re.findall(r"(?:holding|shows) (.*?), which is (\d+)", text)
    assert [points(cards_in(hand)) for hand, _ in hands] == [int(sum) for _, sum in hands] != []


def test_card_match_examples_and_par_are_the_engines(sheet):
    page = sheet("card-match")
    rows = rows_of(page, "levels")[1:]
    assert len(rows) == 3
    for level, _, pair, not_a_pair in rows:
        game = cw.CardMatch(level=level)
        assert len(set(map(game.view().key, cards_in(pair)))) == 1
        assert len(set(map(game.view().key, cards_in(not_a_pair)))) == 2
        assert re.search(f"{cw.par(game):.1f} (tries )?at level {level}", page.inner_text("body"))
