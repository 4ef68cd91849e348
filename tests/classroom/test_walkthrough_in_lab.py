"""Walkthroughs and the start page in a real JupyterLab, at a Chromebook's size."""

import shutil

import pytest
from playwright.sync_api import expect
from support.notebooks import ROOT

pytestmark = pytest.mark.slow

CHROMEBOOK = {"viewport": {"width": 1366, "height": 650}}


def open_walkthrough(lab, subject='"matatu"', **context):
    code = f"import cardwidgets as cw\nt = cw.walkthrough({subject})\nt"
    surface = lab.open(code, **CHROMEBOOK | context).surface()
    surface.wait_for_paint()
    return surface


def part(surface, name):
    return surface.root.locator(f"[data-part={name}]")


def expect_step(surface, number):
    expect(part(surface, "place")).to_contain_text(f"step {number} of")


def test_a_learner_with_a_mouse(lab):
    walk = open_walkthrough(lab)
    walk.click(0)
    expect(part(walk, "feedback")).to_contain_text("does not follow hearts or a 9")
    walk.click(1)
    expect(part(walk, "feedback")).to_contain_text("That's it")
    walk.button("Next").click()
    expect_step(walk, 2)
    walk.button("Show me").click()
    expect(part(walk, "feedback")).to_contain_text("Like this")
    walk.button("Try again").click()
    expect(part(walk, "feedback")).to_be_hidden()
    walk.button("Back").click()
    expect_step(walk, 1)

    walk.button("Step 12. A cut can backfire").click()
    walk.button("You win").click()
    expect(part(walk, "feedback")).to_contain_text("You hold 22 points against 18")

    walk.button("Step 15. In Uganda: after a draw").click()
    expect_step(walk, 15)
    walk.click(("stock", 0))
    expect(part(walk, "feedback")).to_contain_text("Play hearts or a 9, or pass")

    walk.notebook.command("docmanager:save")
    walk.page.reload()
    expect_step(walk, 15)
    walk.wait_for_paint()


@pytest.mark.parametrize("name", ["matching-cards", "card-match", "matatu", "joker", "full table"])
def test_a_clicker_goes_through_every_step_and_all_of_it_fits(lab, name):
    walk = open_walkthrough(lab, f'"{name}"')
    walk.root.get_by_text("step 1 of").click()
    count = part(walk, "progress").locator("button").count()
    for number in range(1, count):
        expect_step(walk, number)
        walk.press("PageDown")
        expect(walk.button("Try again")).to_be_visible()
        hidden = part(walk, "body").evaluate("body => body.scrollHeight - body.clientHeight")
        assert hidden <= 0, f"step {number}"
        walk.press("PageDown")
    expect(part(walk, "title")).to_have_text("You are ready to play")
    walk.press("PageDown", "PageUp")
    expect_step(walk, count - 1)


def test_a_clicker_that_sends_arrows_and_blanks_the_screen(lab):
    walk = open_walkthrough(lab)
    walk.root.get_by_text("step 1 of").click()
    walk.press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown")
    expect_step(walk, 3)
    walk.press("b")
    expect(part(walk, "blank")).to_be_visible()
    assert part(walk, "blank").bounding_box()["width"] >= walk.root.bounding_box()["width"] - 1
    walk.press("ArrowLeft")  # which only ends the blank
    expect(part(walk, "blank")).to_be_hidden()
    walk.press("ArrowLeft")
    expect_step(walk, 2)


def test_the_projector_fills_the_screen(lab):
    walk = open_walkthrough(lab, viewport={"width": 1920, "height": 1080})
    walk.button("Projector").click()
    expect(walk.button("Leave projector")).to_be_visible()
    table = walk.canvas.bounding_box()
    assert table["width"] > 1000 and table["y"] + table["height"] <= 1080
    assert (
        part(walk, "words").evaluate("words => parseFloat(getComputedStyle(words).fontSize)") > 28
    )
    walk.click(1)
    expect(part(walk, "feedback")).to_contain_text("That's it")
    walk.press("f")
    expect(walk.button("Projector")).to_be_visible()


def test_a_long_record_has_a_slider(lab):
    record = "cardwidgets 1 card-match deal=1 moves=40" + " 1 2" * 20
    walk = open_walkthrough(lab, repr(record))
    walk.root.get_by_role("slider").fill("40")
    expect(part(walk, "title")).to_have_text("The record stops here")


@pytest.mark.parametrize(("name", "button"), [("start", "Play"), ("learn-matatu", "Next")])
def test_one_shift_enter_is_enough_and_needs_no_scrolling(lab, name, button):
    shutil.copy(ROOT / "notebooks" / f"{name}.ipynb", lab.folder)
    notebook = lab.open_file(f"{name}.ipynb", run=False, **CHROMEBOOK)
    notebook.page.keyboard.press("Shift+Enter")
    expect(notebook.surface().button(button)).to_be_in_viewport(ratio=1)
