"""From a link to a ranking, in Chromium."""

import re
from urllib.parse import urlsplit

import pytest
from support.browser import chromium, expect
from support.served import Served, TablePage, perfect_moves, until

import cardwidgets as cw

pytestmark = pytest.mark.slow
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
SCREENS = [
    PHONE,
    PHONE | {"viewport": {"width": 844, "height": 390}},
    {"viewport": {"width": 1366, "height": 650}},
]
NAME = "<b>Ученик</b> 1"
LESSON = "matching-cards", "--deal=7", "--share"
PERFECT = perfect_moves(cw.MatchingCards(7))
CLUMSY = [PERFECT[0], PERFECT[-1], *PERFECT]
# Under any name but its own, a browser treats this computer as it would a teacher's on a network.
OTHER_NAME = "teacher.test"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("play")) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    with chromium(f"--host-resolver-rules=MAP {OTHER_NAME} 127.0.0.1", "--no-proxy-server") as one:
        yield one


@pytest.fixture
def new_page(browser):
    """Each is a separate visitor's."""
    contexts = []

    def make(**screen):
        contexts.append(browser.new_context(**screen))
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
    assert page.locator(".cw-surface").bounding_box() == {"x": 0, "y": 0, **size}
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(scrolled) == [size["width"], size["height"]]
    canvas = page.locator("canvas").first.bounding_box()
    assert canvas["width"] * canvas["height"] > 0.7 * size["width"] * size["height"]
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
    expect(page.locator("canvas").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport()


def test_a_reload_keeps_the_table_and_so_does_a_restart(tmp_path, new_page):
    with Served(tmp_path, "matching-cards", "--deal=7") as served:
        table = TablePage(new_page(), served.link)
        turn_over(table, PERFECT[:4])
        table.page.reload()
        table.wait_for_table()
        turn_over(table, PERFECT[4:6], after=4)
        until(lambda: "moves=6" in table.page.evaluate("() => JSON.stringify(localStorage)"))
    with Served(tmp_path, "matching-cards", "--deal=7", f"--port={urlsplit(served.link).port}"):
        table.page.reload()
        table.wait_for_moves(6)


def joined(room, page, name):
    table = TablePage(page, room.link.replace("127.0.0.1", OTHER_NAME).removesuffix("/"), name)
    assert not page.evaluate("() => isSecureContext")
    return table


def turn_over(table, moves, after=0):
    table.page.wait_for_timeout(600)  # a table that has just been uncovered ignores presses
    table.page.keyboard.type("".join(f"{position}\n" for position in moves))
    table.wait_for_moves(after + len(moves))


def start_again(table, half_played):
    table.button("Menu").click()
    table.page.wait_for_timeout(600)
    table.button("Same deal").click()
    if half_played:
        table.choose("Leave it, and deal", opens=table.strip.get_by_text("This is practice"))
    expect(table.strip).to_contain_text("This is practice")


def expect_ranking(teacher, *rows):
    """Each row is a pattern for its rank and its name."""
    shown = teacher.locator("tr[data-line]")
    expect(shown).to_have_text([re.compile(rf"^\s*{row}") for row in rows], use_inner_text=True)


def test_the_ranking_is_fair_whatever_a_class_does(tmp_path, new_page):
    with Served(tmp_path, *LESSON) as room:
        teacher = new_page()
        teacher.goto(room.teacher_link)
        expect(teacher.get_by_role("link").first).to_have_text(room.link)
        expect(teacher.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)

        # Two browsers use one name.
        one, other = joined(room, new_page(**PHONE), "Student"), joined(room, new_page(), "Student")
        turn_over(one, CLUMSY)
        turn_over(other, PERFECT)
        labels = []
        for student in (other, one):
            expect(student.strip).to_contain_text("Handed in")
            labels.append(re.escape(student.strip.get_by_role("link").text_content()))
        assert labels[0] != labels[1]
        expect_ranking(teacher, rf"1\s+{labels[0]}", rf"2\s+{labels[1]}")

        # One of them changes their name, and then plays the same cards perfectly.
        one.strip.get_by_role("link").click()
        one.page.get_by_label("Your name").fill(NAME)
        one.page.keyboard.press("Enter")
        one.wait_for_table()
        start_again(one, half_played=False)
        turn_over(one, PERFECT)
        expect(one.strip).to_contain_text("This is practice")

        # A third tries to peek with Undo, and then by starting again.
        third = joined(room, new_page(), "Student 3")
        turn_over(third, PERFECT[:2])
        third.page.keyboard.type("uu")
        expect(third.button("Undo")).to_have_count(0)
        turn_over(third, PERFECT[2:4], after=2)
        start_again(third, half_played=True)
        turn_over(third, PERFECT)
        expect_ranking(teacher, r"1\s+Student\s", rf"2\s+{NAME}", r"–\s+Student 3.*unfinished")


def test_a_lesson_outlives_its_server_and_the_teacher_looks_after_the_ranking(tmp_path, new_page):
    with Served(tmp_path, *LESSON) as room:
        teacher, student = new_page(), joined(room, new_page(**PHONE), NAME)
        teacher.goto(room.teacher_link)
        turn_over(student, PERFECT[:10])
        expect(teacher.get_by_role("button", name=f"{NAME} 10 moves")).to_be_visible()
        room.process.kill()
        expect(teacher.get_by_text("The room is closed.")).to_be_visible()

    with Served(tmp_path, *LESSON):  # and neither page is reloaded
        expect(teacher.get_by_text("1 in the room · 0 handed in")).to_be_visible()
        turn_over(student, PERFECT[10:], after=10)
        expect(student.strip).to_contain_text("Handed in")

        teacher.get_by_role("button", name="Review the best game").click()
        expect(teacher.locator("canvas").first).to_be_visible()
        teacher.get_by_role("link", name="Back to your page").click()

        teacher.get_by_role("cell", name=NAME).click()
        teacher.get_by_label("Name", exact=True).fill("Student 1")
        teacher.keyboard.press("Enter")
        expect(student.strip.get_by_role("link")).to_have_text("Student 1")
        teacher.get_by_role("cell", name="Student 1").click()
        teacher.get_by_role("button", name="Remove").click()
        expect_ranking(teacher)
        expect(student.strip).to_contain_text("off the ranking")
        teacher.get_by_text("Removed").click()
        teacher.get_by_role("button", name="Put back").click()
        expect_ranking(teacher, r"1\s+Student 1")

        with teacher.expect_download() as download:
            teacher.get_by_role("link", name="Download results").click()
        assert "1,Student 1,won" in download.value.path().read_text(encoding="utf-8")

        teacher.get_by_role("button", name="New lesson", exact=True).click()
        teacher.get_by_role("button", name="Start a new lesson").click()
        expect(student.page.get_by_text("This lesson has ended")).to_be_visible()
        expect(teacher.get_by_role("link").first).not_to_have_text(room.link)
        expect_ranking(teacher)
