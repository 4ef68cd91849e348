"""Each game, played to its end in a real JupyterLab."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

IMPORT = "import cardwidgets as cw\n"
WINDOW = """
from support.widgets import hosted_table
t = hosted_table(fills_window=True)
t"""
PAIRS = "sorted(range(len(t.game.cards)), key=lambda i: t.game.view().key(t.game.cards[i]))"


def test_matching_cards_from_the_chooser_by_typing(lab):
    notebook = lab.open(IMPORT + "t = cw.play()\nt")
    table = notebook.surface()
    table.unfold_options()
    table.root.get_by_label("Deal number").fill("42")
    table.root.get_by_label("Your name").fill("Team Red")
    table.press("Enter")
    expect(table.canvas).to_be_focused()
    table.press("Enter", "3", "Enter", "4", "Enter")  # briskly, and once with nothing typed
    notebook.until("t.game.played == [3, 4]")
    table.press("u")
    table.press("u")
    table.press(*[key for at in notebook.value(PAIRS) for key in (*str(at + 1), "Enter")])
    expect(table.spoken).to_contain_text("Team Red won! Pairs found: 26 of 26. Lives left: 52.")
    notebook.until("t.scene.dialog.ready")
    table.press("Enter")
    notebook.until("not t.game.played and t.game.deal != 42")


@pytest.mark.parametrize("width, height", [(390, 700), (844, 390), (1366, 650)])
def test_every_game_is_finished_with_no_scrolling(lab, width, height):
    touch = width < 1000
    notebook = lab.open(WINDOW, has_touch=touch, viewport={"width": width, "height": height})
    table = notebook.surface()
    expect(table.button("Play")).to_be_attached()
    table.fill_window()

    def press(control):
        expect(control).to_be_in_viewport(ratio=1)
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        control.tap() if touch else control.click()

    for title in ("Matching Cards", "Card Match", "Matatu"):
        press(table.root.get_by_role("radio", name=title))
        notebook.until(f"t._sheet.box.title == {title!r}")
        table.unfold_options()
        table.root.get_by_label("Deal number").fill("3")
        press(table.button("Play"))
        expect(table.root.get_by_role("dialog")).to_have_count(0)
        expect(table.canvas).to_be_in_viewport(ratio=1)
        box = table.canvas.bounding_box()
        assert box["width"] * box["height"] > 0.85 * width * height
        table.play_to_the_end(tap=touch)
        expect(table.spoken).to_contain_text("won!")
        press(table.button("Menu"))
        press(table.button("Another game"))
    table.button("Back").click()
    table.menu("Statistics")
    expect(table.root.get_by_role("row")).to_contain_text(
        ["Played", "Card Match111", "Matatu against Sharp1", "Matching Cards111"]
    )
    expect(table.root.locator(".cw-error")).to_be_empty()


def test_a_knock_out_for_four_and_its_hand_in(lab):
    cell = "t = cw.play(cw.Match(cw.Matatu(3, rules='joker', players=4), 'knockout'))\nt"
    notebook = lab.open(IMPORT + cell, permissions=["clipboard-read", "clipboard-write"])
    table = notebook.surface()
    table.play_to_the_end()
    expect(table.spoken).to_contain_text("won the match!")
    assert notebook.value("len(t.game.seats), t.game.number >= 3") == [1, True]
    table.choose("Hand in")
    expect(table.root.get_by_label("Your name")).to_be_focused()
    table.page.keyboard.insert_text("Ученик 1")
    table.press("Enter")
    table.button("Copy").click()
    line = table.page.evaluate("navigator.clipboard.readText()")
    assert line == notebook.value("t.hand_in('Ученик 1')") and "match=knockout" in line


def test_card_match_for_two_with_a_mouse_and_the_keys(lab):
    notebook = lab.open(IMPORT + "t = cw.play(cw.CardMatch(7, deck='shapes', players=2))\nt")
    table = notebook.surface()
    order = notebook.value(PAIRS)
    table.click(order[0])
    table.click(order[-1])
    expect(table.spoken).to_contain_text("Player 2, pick the first card.")
    for first, second in zip(order[::2], order[1::2]):
        table.click(first)
        notebook.until(f"t.game.open == {first + 1}")
        cursor, left = notebook.value(
            "t.chair.cursor[1], [m - 1 for m in [*t.game.moves(), t.game.open]]"
        )
        steps = sum(1 for at in left if 0 < (at - cursor) % 48 <= (second - cursor) % 48)
        table.press(*["ArrowRight"] * steps, "Enter")
    expect(table.spoken).to_contain_text("Player 2 won!")
    expect(table.spoken).to_contain_text("Player 2: pairs 24, tries 24 (100%)")


def test_the_start_page_is_in_view_on_a_small_laptop_and_leads_to_a_review(lab):
    shutil.copy(Path(__file__).parents[2] / "notebooks" / "start.ipynb", lab.folder)
    notebook = lab.open_file("start.ipynb", run=False, viewport={"width": 1366, "height": 657})
    notebook.page.locator(".cm-content").first.click()
    notebook.page.keyboard.press("Shift+Enter")
    table = notebook.surface("_")
    expect(table.root).to_be_in_viewport(ratio=1)
    table.root.get_by_role("radio", name="Matatu").click()
    table.unfold_options()
    table.root.get_by_role("radio", name="Classic", exact=False).first.click()
    table.root.get_by_label("Deal number").fill("3")
    table.press("Enter")
    expect(table.canvas).to_be_focused()
    expect(table.root).to_be_in_viewport(ratio=1)
    table.play_to_the_end()
    assert notebook.value("_.game.options") == {"rules": "uganda"}
    table.choose("Review")
    table.button("Back to the game").click()
    expect(table.button("Undo")).to_be_visible()
    expect(table.root.locator(".cw-error")).to_be_empty()
