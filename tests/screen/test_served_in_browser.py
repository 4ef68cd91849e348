"""The served page in a real browser, over plain HTTP."""

import base64
import io
import json
import threading
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect
from support.browser import PAST_A_DOUBLE_PRESS, chromium
from support.socket_page import AS_LOOPBACK, one_screen
from support.widgets import ready_choices, spot

import cardwidgets as cw
from cardwidgets.screen.host import Host
from cardwidgets.screen.table.opening import open_table
from cardwidgets.screen.walkthrough import open_walkthrough
from cardwidgets.table.sitting import named_seating

pytestmark = pytest.mark.slow

HOST = Host(fills_window=True)
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def server():
    with one_screen() as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium(*AS_LOOPBACK) as browser:
        yield browser


@pytest.fixture
def visit(server, browser):
    pages = []

    def visit(*args, **context):
        screen = server.open(*args)
        pages.append(server.visit(browser, **context))
        until(pages[-1], lambda: server.surface.viewport)
        return screen, pages[-1]

    yield visit
    for page in pages:
        page.context.close()
        assert page.problems == []


def until(page, check):
    for _ in range(1200):
        if found := check():
            return found
        page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def where(page, screen, target):
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    (across, down), size = spot(screen, target), page.locator("canvas").bounding_box()
    return size["x"] + across * size["width"], size["y"] + down * size["height"]


def choose(page, screen, words):
    until(page, lambda: words in ready_choices(screen))
    page.mouse.click(*where(page, screen, ready_choices(screen).index(words)))


def pixels(page):
    address = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def differ(one, other):
    if one.size != other.size:
        return True
    return ImageChops.difference(one, other).convert("L").getextrema()[1] > 64


def won():
    game = cw.Matatu.setup(["9H", "3C"], top="9S", cut_suit="H")
    game.play("9H")
    return " ".join(game.words(named_seating([None, "sharp"])))


def test_a_phone_plays_and_a_lost_connection_comes_back_to_the_same_picture(server, visit):
    screen, page = visit(open_table, HOST, cw.MatchingCards(42), **PHONE)
    blank = pixels(page)
    for card in 9, 30, 51:
        page.touchscreen.tap(*where(page, screen, card))
    until(page, lambda: screen.game.played == [10, 31, 52] and screen.chair.may_move())
    page.wait_for_timeout(1000)
    drawn_in_parts = pixels(page)
    assert differ(blank, drawn_in_parts)

    page.locator("canvas").evaluate("canvas => canvas.getContext('2d').clearRect(0, 0, 999, 999)")
    server.call(server.socket.close)
    until(page, lambda: not differ(pixels(page), drawn_in_parts))
    page.touchscreen.tap(*where(page, screen, 0))
    until(page, lambda: screen.game.move_number == 4)


def test_a_double_press_on_a_sheet_stays_one_on_a_slow_network(server, visit):
    screen, page = visit(open_table, HOST)
    expect(button(page, "Play")).to_be_focused()
    server.delay = 0.1
    page.keyboard.press("Enter")
    server.delay = 1.5
    page.keyboard.press("Enter")
    until(page, lambda: screen.game)
    server.delay = 0

    button(page, "Menu").click()
    box = button(page, "Scores").bounding_box()
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=60)
    page.wait_for_timeout(2000)
    assert screen.scene.dialog and not screen.game.move_number


def test_a_busy_server_is_waited_for_on_the_same_socket(server, visit):
    screen, page = visit(open_table, HOST, cw.CardMatch(1))
    socket, place, free = server.socket, where(page, screen, 0), threading.Event()
    server.loop.call_soon_threadsafe(free.wait, 120)
    page.mouse.click(*place)
    expect(page.locator(".cw-stopped")).to_contain_text("Waiting for the table")
    free.set()
    expect(page.locator(".cw-stopped")).to_be_empty()
    until(page, lambda: screen.game.move_number == 1)
    assert server.socket is socket


def test_review_and_back_then_a_hand_in_that_has_the_browsers_mark(server, visit):
    screen, page = visit(open_table, HOST, won())
    choose(page, screen, "Review")
    button(page, "End").click()
    until(page, lambda: server.surface.screen.step == len(server.surface.screen.stops) - 1)
    button(page, "Back to the game").click()
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    button(page, "Result").click()
    choose(page, screen, "Hand in")
    page.get_by_label("Your name").fill("Student 1")
    button(page, "Hand in").click()
    line = page.get_by_label("Your hand-in").input_value()
    mark = page.evaluate("JSON.parse(localStorage['cardwidgets-settings-2']).mark")
    assert cw.load(line).seating.mark == mark and len(mark) == 6


# As Safari before 18.4 does, by its release notes.
OLD_SAFARI = """{
    const copy = document.execCommand.bind(document);
    document.execCommand = (name) => {
        const box = document.activeElement;
        const selected = String(getSelection()) || box.selectionEnd > box.selectionStart;
        return !window.refusing && Boolean(selected) && copy(name);
    };
}"""


def test_copy_works_over_plain_http_and_says_when_it_fails(visit):
    screen, page = visit(open_table, HOST, cw.Matatu(42))
    assert page.evaluate("navigator.clipboard") is None
    page.evaluate(OLD_SAFARI + "; null")
    button(page, "Menu").click()
    button(page, "Record").click()
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    button(page, "Copy").click()
    expect(page.locator(".cw-toast")).to_have_text("Copied.")
    page.get_by_label("Paste another").press("Control+v")
    expect(page.get_by_label("Paste another")).to_have_value(screen.table.kept())
    page.evaluate("window.refusing = true")
    button(page, "Copy").click()
    expect(page.locator(".cw-toast")).to_contain_text("would not copy")


def test_a_deck_of_photos_is_made_and_played(visit, tmp_path):
    for colour in "blue", "red":
        Image.new("RGB", (90, 90), colour).save(tmp_path / f"{colour}.png")
    screen, page = visit(open_table, HOST)
    page.locator(".cw-more > summary").click()
    button(page, "Make your own deck").click()
    page.locator("[type=file]").set_input_files(sorted(tmp_path.glob("*.png")))
    expect(page.locator(".cw-pairs img")).to_have_count(4)
    button(page, "Use this deck").click()
    page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    button(page, "Play").click()
    until(page, lambda: screen.game)
    x, y = where(page, screen, screen.game.cards.index("1a"))
    page.mouse.click(x, y)
    until(page, lambda: pixels(page).getpixel((x, y))[2] > 240)
    assert page.evaluate("JSON.parse(localStorage['cardwidgets-decks-2']).length") == 1


def test_what_a_browser_stored_before_is_resumed(server, visit):
    frozen = json.loads((Path(__file__).parents[1] / "data/browser_2.json").read_text("utf-8"))
    _, page = visit(open_table, HOST)
    store = "all => Object.entries(all).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))"
    page.evaluate(store, frozen)
    screen = server.open(open_table, HOST)
    page.reload()
    button(page, "Resume").click()
    until(page, lambda: screen.game)
    assert screen.game.deal == cw.load(frozen["cardwidgets-games-2"][0]["record"]).deal
    assert screen.look.title.startswith("Commodore")


def test_a_game_that_is_lost_undone_and_won_counts_as_one_win(visit):
    _, page = visit(open_table, HOST)
    rows = page.evaluate("""async () => {
        const { countResult } = await import("/static/storage.js");
        for (const [origin, won] of [["a", true], ["b", false], ["b", true]]) {
            countResult({ game: "matatu", against: "sharp", won, origin });
        }
        return Object.values(JSON.parse(localStorage["cardwidgets-statistics-2"]));
    }""")
    assert [(row["played"], row["won"], row["streak"]) for row in rows] == [(2, 2, 2)]


def test_a_game_that_another_tab_finishes_is_no_longer_offered(visit):
    _, page = visit(open_table, HOST)
    other = page.context.new_page()
    other.goto(page.url + "static/storage.js")
    keep = "async (game) => (await import('/static/storage.js')).keepGame(game)"
    record = "cardwidgets 1 matatu deal=1 moves=1 draw"
    other.evaluate(keep, {"id": "1", "name": "matatu", "summary": "A game", "record": record})
    expect(button(page, "Resume")).to_be_visible()
    other.evaluate(keep, {"id": "1"})
    expect(button(page, "Resume")).to_be_hidden()


def test_a_walkthrough_takes_a_move_a_button_and_a_clicker(visit):
    screen, page = visit(open_walkthrough, "matatu")
    expect(page.locator("[data-part=title]")).to_have_text("Follow the suit")
    page.mouse.click(*where(page, screen, 1))
    expect(page.locator("[data-part=feedback]")).to_contain_text("That's it")
    button(page, "Next").click()
    page.keyboard.press("PageDown")
    expect(page.locator("[data-part=feedback]")).to_contain_text("Like this")
    expect(page.locator("[data-part=place]")).to_contain_text("step 2 of")
