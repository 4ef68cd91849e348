"""Classmates at one table, each in a Chromium page of their own."""

import csv
import io
import re
from urllib.parse import urlsplit

import pytest
from support.browser import PAST_A_DOUBLE_PRESS, chromium, expect
from support.served import Served, TablePage, Visitor, until

import cardwidgets as cw
from cardwidgets.screen.speech import card_name

pytestmark = pytest.mark.slow
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
JOKER = "matatu", "rules=joker", "players=4", "match=knockout", "--share", "--together"
DEAL = 251  # it is short when every seat plays as `sharp` does
# Nobody is played for by surprise on a busy machine, and the computer does not pause for long.
TIMES = """
from cardwidgets.table import shared, table
shared.PATIENCE_MS = shared.READING_MS = 600_000
shared.PATIENCE_IF_AWAY_MS, table.THINKING_MS = 1000, 50
"""


@pytest.fixture
def browser():
    with chromium() as one:
        yield one


def new_page(browser, screen):
    return browser.new_context(**screen, reduced_motion="reduce").new_page()


def spoken(table):
    return table.page.locator(".cw-spoken").last


def press_until(table, key, done):
    """A score sheet takes no answer until the presses have stopped for a moment."""
    until(lambda: done() or table.page.keyboard.press(key), pause=1.5)


def choose_card(table, as_spoken):
    table.page.keyboard.press("x")  # any key shows the cursor
    while not re.search(as_spoken, before := spoken(table).text_content()):
        table.page.keyboard.press("ArrowRight")
        expect(spoken(table)).not_to_have_text(before)
    table.page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    table.page.keyboard.press("Enter")


def make_move(table, move):
    expect(table.strip).to_contain_text("Your turn")
    start, _, suit = str(move).partition(":")
    if start in ("draw", "pass"):
        table.page.keyboard.press(start[0])
    else:
        choose_card(table, rf"Card \d+ of \d+: {card_name(cw.Card(start))}")
    if suit:
        table.page.keyboard.press(suit.lower())


def play_on(match, tables, moves):
    """`match` is a copy of the room's. Seats with no page here are played by the computer."""
    for _ in range(moves):
        deal, move = match.game, cw.bot("sharp")(match.view())
        if table := tables.get(match.turn):
            make_move(table, move)
        match.play(move)
        if table:
            table.wait_for_moves(deal.move_number)
        if match.over:
            return
        for table in [tables[seat] for seat in deal.seats if deal.over and seat in tables]:
            expect(spoken(table)).to_contain_text("choice 1 of")
            press_until(table, "Enter", lambda t=table: "choice" not in spoken(t).text_content())


def test_three_people_and_a_computer_finish_a_joker_knock_out(tmp_path, browser):
    match = cw.Match(cw.Matatu(DEAL, rules="joker", players=4), "knockout")
    with Served(tmp_path, *JOKER, f"--deal={DEAL}", first=TIMES) as room:
        teacher, tables = new_page(browser, LAPTOP), {}
        teacher.goto(room.teacher_link)
        for seat, screen in enumerate([PHONE, PHONE, LAPTOP]):
            page = new_page(browser, screen)
            page.goto(room.link)
            page.get_by_label("Your name").fill(f"Student {seat + 1}")
            page.keyboard.press("Enter")
            expect(page.get_by_text("You are at Table 1")).to_be_visible()
            tables[seat] = page
        teacher.get_by_role("button", name="Start", exact=True).click()
        tables = {seat: TablePage(page, None) for seat, page in tables.items()}
        play_on(match, tables, 6)

        tables[0].page.reload()
        tables[0].wait_for_table()
        absent = tables.pop(2)
        absent.page.goto("about:blank")
        expect(tables[0].strip).to_contain_text(re.compile("Student 3 is away|Your turn"))
        while match.turn != 2:
            play_on(match, tables, 1)
        offer = tables[0].button("Let the computer play")
        expect(offer).to_be_visible()
        tables[0].page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
        offer.tap()
        while match.turn not in tables:
            play_on(match, tables, 1)
        expect(tables[match.turn].strip).to_contain_text("Your turn")
        absent.page.goto(room.link)
        expect(absent.strip).to_contain_text("The computer is playing for you")
        absent.page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
        absent.button("I am back").click()
        expect(absent.button("I am back")).to_be_hidden()
        tables[2] = absent
        for table in tables.values():
            assert str(DEAL) not in table.page.evaluate("() => JSON.stringify(localStorage)")

    port = f"--port={urlsplit(room.link).port}"
    with Served(tmp_path, *JOKER, f"--deal={DEAL}", port, first=TIMES) as room:
        until(lambda: room.board()["count"] == "3 in the room")  # the pages come back by themselves
        play_on(match, tables, 1000)
        expect(tables[2].strip).to_contain_text("You are the champion!")
        teacher.goto(room.teacher_link)
        expect(teacher.locator("#champions")).to_have_text("Champion: Student 3")
        rows = list(
            csv.DictReader(io.StringIO(Visitor().fetch(room.teacher_link + "results.csv")[1]))
        )
    assert [(row["seat"], row["result"]) for row in rows] == [
        ("0", "lost"),
        ("1", "lost"),
        ("2", "won"),
    ]
    assert cw.load(rows[0]["record"]).record() == match.record()
    assert "Traceback" not in room.printed()


def test_two_share_card_match_with_a_teachers_deck_and_the_projector_shows_it(tmp_path, browser):
    (tmp_path / "words.csv").write_text(
        "English,Swahili\ncat,paka\ndog,mbwa\nlion,simba\nfish,samaki\n"
    )
    with Served(
        tmp_path, "--deck=words.csv", "--heading=yes", "--deal=7", "--share", "--together"
    ) as room:
        first = new_page(browser, PHONE)
        first.goto(room.link)
        first.get_by_label("Your name").fill("<b>Student 1</b>")
        first.keyboard.press("Enter")
        expect(first.get_by_role("listitem").first).to_have_text("<b>Student 1</b>")
        second = TablePage(new_page(browser, PHONE), room.link, "Student 2")
        tables = [TablePage(first, None), second]
        teacher = new_page(browser, LAPTOP)
        teacher.goto(room.teacher_link)
        teacher.get_by_role("button", name="Table 1").click()
        teacher.get_by_role("link", name="Show it on this screen").click()
        projector = TablePage(teacher, None)

        game = cw.CardMatch(7, players=2, deck=cw.deck(tmp_path / "words.csv", heading=True))
        while not game.over:
            table, move = tables[game.turn], cw.bot("perfect")(game.view())
            expect(table.strip).to_contain_text("Your turn")
            choose_card(table, f"Card {move} of ")
            game.play(move)
            for each in (*tables, projector):
                each.wait_for_moves(game.move_number)
        assert {event.player for event in game.history} == {0, 1}
        for seat, table in enumerate(tables):
            words = "You are the champion" if game.winners == [seat] else re.compile("is the|next")
            expect(table.strip).to_contain_text(words)
