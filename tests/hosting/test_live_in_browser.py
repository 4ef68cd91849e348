"""Live walkthroughs and `cw.room`, in Chromium."""

import re
from contextlib import closing

import pytest
from support.browser import PAST_A_DOUBLE_PRESS, chromium, expect
from support.served import Served, TablePage, Visitor

import cardwidgets as cw

pytestmark = pytest.mark.slow
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 600}}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
NAMES = "Student 1", "Student 2", "<b>Ученик</b> 3", "=Student 4", "Student 5"
LESSON = "walkthrough=joker", "--share"
OWN_STEPS = """import cardwidgets as cw, cardwidgets.serve.notebook_room
cardwidgets.serve.notebook_room._LISTEN_ON = "127.0.0.1"
position = cw.Matatu.setup(["8H 3H", "4C 9D"], "9H", "D")
room = cw.room([cw.Step(position, "Who wins?", answers=["You", "Nobody"], right="Nobody")], port=0)
"""


def at_step(number, *pages):
    for page in pages:
        expect(page.get_by_text(f"step {number} of 7")).to_be_visible()


def test_a_class_of_five_is_led_through_a_walkthrough(tmp_path):
    with chromium() as browser, closing(browser.new_context(**PROJECTOR)) as projector:
        teacher, errors = projector.new_page(), []
        teacher.on("pageerror", lambda error: errors.append(error))
        with Served(tmp_path, *LESSON) as room:
            teacher.goto(room.teacher_link)
            screens = zip((PHONE, PHONE, SMALL_PHONE, LAPTOP, LAPTOP), NAMES)
            pages = [
                TablePage(browser.new_context(**screen).new_page(), room.link, name).page
                for screen, name in screens
            ]
            expect(teacher.get_by_role("button", name=NAMES[2])).to_be_visible()
            expect(teacher.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
            teacher.keyboard.press("PageDown")
            expect(teacher.get_by_text("0 of 5 have answered")).to_be_visible()

            # A step that asks for a move
            table = pages[0].locator("canvas").first
            table.tap(position={"x": 110, "y": table.bounding_box()["height"] - 85})
            expect(pages[0].get_by_text("Your answer is K♠")).to_be_visible()
            pages[3].keyboard.press("d")
            expect(pages[3].get_by_text("Your answer is draw")).to_be_visible()
            expect(teacher.get_by_text("2 of 5 have answered")).to_be_visible()
            teacher.keyboard.press("PageDown")
            expect(teacher.get_by_role("listitem").first).to_contain_text("✓")
            expect(pages[3].get_by_text("You chose draw")).to_be_visible()

            # A question, with a reload and then a restart
            teacher.get_by_role("button", name="Show the link and names").focus()
            for key in "PageDown", "PageDown", "PageDown":
                teacher.keyboard.press(key)
            at_step(3, teacher, *pages)
            for page, answer in zip(pages, "3352"):
                page.get_by_role("button", name=answer, exact=True).click()
            expect(teacher.get_by_text("4 of 5 have answered")).to_be_visible()
            pages[2].reload()
            expect(pages[2].get_by_text("Your answer is 5")).to_be_visible()
            room.process.kill()
            expect(teacher.get_by_text("The room is closed.")).to_be_visible()

        with Served(tmp_path, *LESSON):
            expect(teacher.get_by_text("4 of 5 have answered")).to_be_visible()
            expect(teacher.get_by_text("5 in the room")).to_be_visible()
            expect(pages[4].locator("[data-stopped]")).to_have_count(0)
            pages[4].keyboard.press("3")
            expect(teacher.get_by_text("5 of 5 have answered")).to_be_visible()
            teacher.keyboard.press("PageDown")
            bars = ["00 students", "21 student", "✓ 33 students", "51 student"]
            expect(teacher.get_by_role("listitem")).to_have_text(bars)
            expect(teacher.locator(".cw-feedback")).to_be_in_viewport(ratio=0.99)
            expect(teacher.locator(".cw-title")).to_be_in_viewport(ratio=0.99)
            assert not re.search("Student|Ученик", teacher.locator("body").inner_text())
            expect(pages[0].get_by_text("Right!")).to_be_visible()
            expect(pages[2].get_by_text("Not quite")).to_be_visible()
            teacher.keyboard.press("PageUp")
            at_step(2, teacher, *pages)
            for _ in range(9):
                teacher.keyboard.press("PageDown")
            at_step(7, teacher, *pages)

            pages[0].get_by_role("button", name="Play a game").tap()
            expect(pages[0].get_by_role("button", name="Menu")).to_be_visible()
            pages[0].get_by_role("button", name="Back to the steps").tap()
            at_step(7, pages[0])

            teacher.get_by_role("button", name="At their own pace", exact=True).click()
            expect(teacher.get_by_text("2 of 5")).to_be_visible()
            pages[1].get_by_role("button", name="Back").tap()
            teacher.get_by_label("wrong tries").check()
            expect(teacher.get_by_role("button", name="Student 2")).to_contain_text("step 6")
            expect(
                teacher.get_by_role("button", name=NAMES[3]).get_by_text("2 wrong")
            ).to_be_visible()
            with teacher.expect_download() as download:
                teacher.get_by_role("link", name="Download results").click()
            rows = download.value.path().read_text(encoding="utf-8-sig").splitlines()
            assert len(rows) == 6 and rows[2].startswith("'=Student 4,0,6,2,2,7,0,,0,")
        assert not errors


def test_a_cell_shows_the_room_and_a_pasted_list_is_saved(lab):
    notebook = lab.open(OWN_STEPS, "t = cw.play()\nt")
    teacher = notebook.page.frame_locator("iframe[title='Your room']")
    link = notebook.value("room.link")
    student = Visitor().join(link, "Student 1").open(link)
    student.send(guide={"answer": 0})
    student.settle()
    student.leave()
    notebook.run_all()
    expect(notebook.page.get_by_text("carries on the lesson with 1 student")).to_be_visible()
    assert notebook.value("room.link") == link
    teacher.get_by_role("button", name="Lead the class").click()
    teacher.get_by_role("button", name="Show answers").click()
    expect(teacher.get_by_role("listitem")).to_have_text(["You1 student", "✓ Nobody0 students"])

    chooser = notebook.surface()
    chooser.root.get_by_role("radio", name="Card Match").check()
    for words in "Options", "Make your own deck":
        chooser.root.get_by_text(words).first.click()
        notebook.page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    chooser.root.get_by_label("paste your list").fill("cat, kkapa\ndog, mbwa")
    chooser.button("Save or share").click()
    notebook.page.wait_for_timeout(PAST_A_DOUBLE_PRESS)
    with notebook.page.expect_download() as download:
        chooser.button("Save as a file").click()
    assert download.value.suggested_filename == "cat, dog.xlsx"
    assert cw.deck(download.value.path().read_bytes()).pairs == [("cat", "kkapa"), ("dog", "mbwa")]
