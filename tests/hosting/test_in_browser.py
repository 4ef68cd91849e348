"""From a link to a ranking, in Chromium."""

import re
from urllib.parse import urlsplit

import pytest
from support.browser import expect
from support.served import Served, TablePage, until

import cardwidgets as cw

pytestmark = pytest.mark.slow
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
SCREENS = [
    PHONE,
    PHONE | {"viewport": {"width": 844, "height": 390}},
    {"viewport": {"width": 1366, "height": 650}},
]
NAME = "<b>Ученик</b> 1"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("play")) as served:
        yield served


@pytest.fixture
def new_page(lab):
    """Each is a separate visitor's."""
    contexts = []

    def make(**screen):
        contexts.append(lab.browser.new_context(**screen))
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()


def record_of(table):
    table.button("Menu").click()
    table.button("Record").click()
    record = table.page.locator("textarea[readonly]").first.input_value()
    table.page.keyboard.press("Escape")
    table.wait_for_table()
    return cw.load(record)


@pytest.mark.parametrize("screen", SCREENS, ids=["upright", "sideways", "laptop"])
def test_the_game_alone_fills_the_window_with_nothing_from_elsewhere(server, new_page, screen):
    page, hosts, errors = new_page(**screen), set(), []
    page.on("request", lambda r: r.url.startswith("http") and hosts.add(urlsplit(r.url).netloc))
    page.on("pageerror", lambda error: errors.append(error))
    TablePage(page, server.link + "?game=matatu&deal=42")
    size = screen["viewport"]
    assert page.locator(".cw-window").bounding_box() == {"x": 0, "y": 0, **size}
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(scrolled) == [size["width"], size["height"]]
    canvas = page.locator("canvas").first.bounding_box()
    assert canvas["width"] * canvas["height"] > 0.7 * size["width"] * size["height"]
    expect(page.get_by_text("Shuffling the cards")).to_be_hidden()
    assert hosts == {urlsplit(server.link).netloc} and not errors


def test_a_copied_link_gives_a_friend_the_same_table(server, new_page):
    query = "?game=matatu&rules=joker&players=3&match=knockout&opponent=beginner,random"
    mine = TablePage(new_page(), server.link + query)
    game = record_of(mine)
    mine.button("Menu").click()
    mine.button("Copy a link to this deal").click()
    box = mine.page.get_by_label("The link")
    expect(box).to_have_value(re.compile(rf"^{server.link}\?game=matatu&.*deal={game.deal}&"))
    same = record_of(TablePage(new_page(), box.input_value()))
    assert same.record() == game.record() and same.seating.computers == [None, "beginner", "random"]


def test_a_bad_link_opens_the_chooser_and_says_why_in_plain_text(server, new_page):
    page = new_page(**PHONE)
    page.goto(server.link + "?game=matatu&rules=<img src=x>")
    expect(page.get_by_text('not "<img src=x>"')).to_be_in_viewport()
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.locator("canvas[aria-label^='Matatu']")).to_be_visible()


def test_a_link_opens_a_walkthrough(server, new_page):
    page = new_page(**PHONE)
    page.goto(server.link + "?walkthrough=matatu")
    expect(page.locator(".cw-window canvas").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport()


def test_a_class_plays_reloads_and_hands_in_and_the_teacher_reviews_the_best(tmp_path, new_page):
    game = cw.MatchingCards(7)
    order = sorted(range(1, 53), key=lambda at: game.view().key(game.cards[at - 1]))
    typed = [f"{position}\n" for position in order]
    with Served(tmp_path, "matching-cards", "--deal=7", "--share") as room:
        teacher = new_page()
        teacher.goto(room.teacher_link)
        expect(teacher.get_by_role("link")).to_have_text(room.link)
        expect(teacher.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)

        others = set(room.kernels())
        student = TablePage(new_page(), room.link.removesuffix("/"))
        student.page.keyboard.type("".join(typed[:4]))
        student.wait_for_moves(4)

        # Its kernel goes, as an idle one does. The browser's own copy brings the game back.
        (kernel,) = set(room.kernels()) - others
        until(lambda: "moves=4" in student.page.evaluate("JSON.stringify(localStorage)"))
        kernel.kill()
        student.page.reload()
        student.wait_for_table()
        student.wait_for_moves(4)
        student.page.keyboard.type("".join(typed[4:]))
        student.wait_for_moves(52)

        # A finished game is not kept there, so only the same kernel can bring this one back.
        student.page.reload()
        student.wait_for_table()
        name = student.page.get_by_label("Your name")
        student.choose("Hand in", opens=name)
        name.fill(NAME)
        student.button("Hand in").click()
        expect(student.page.get_by_text("Handed in.")).to_be_visible()

        (file,) = tmp_path.glob("hand-ins-*.txt")
        handed_in = cw.load(file.read_text(encoding="utf-8"))
        assert (handed_in.seating.name, handed_in.played) == (NAME, order)
        expect(teacher.get_by_role("cell", name=NAME)).to_be_visible()
        expect(teacher.get_by_text("1 in the room · 1 handed in")).to_be_visible()
        teacher.get_by_role("button", name="Review the best game").dblclick()
        expect(teacher.locator(".cw-surface")).to_have_count(1)
        teacher.get_by_role("button", name="Back to the ranking").click()
        expect(teacher.get_by_role("cell", name=NAME)).to_be_visible()
    expect(teacher.get_by_text("The room is closed.")).to_be_visible()
