"""The ways in which a canvas goes wrong in JupyterLab."""

import nbformat
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

IMPORT = "import cardwidgets as cw\n"
MATATU = IMPORT + "t = cw.play(cw.Matatu(42), 'beginner')\nt"
CARD_MATCH = IMPORT + "t = cw.play(cw.CardMatch(42))\nt"


def same_pixels(one, other, within=64):
    difference = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
    return difference.convert("L").point(lambda level: level > within and 255).getbbox() is None


def wait_for(page, check):
    for _ in range(200):
        if check():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It never happened.")


def test_a_reload_and_a_second_view_show_the_same_table(lab):
    notebook = lab.open(CARD_MATCH, "t")
    table, second = notebook.surface(), notebook.surface(index=1)
    has_the_screens_pixels(table)
    blank = table.pixels()
    table.click(5)
    table.press("ArrowDown", "ArrowRight")
    expect(table.spoken).to_contain_text("Card 15 of 52")
    wait_for(table.page, lambda: same_pixels(table.pixels(), second.pixels()))
    drawn_in_parts = table.pixels()
    assert not same_pixels(blank, drawn_in_parts)

    notebook.command("docmanager:save")
    assert "image/png" in nbformat.read(notebook.path, 4).cells[0].outputs[0].data
    notebook.page.reload()
    notebook.wait_for_kernel()
    wait_for(table.page, lambda: same_pixels(table.pixels(), drawn_in_parts))
    table.click(6)
    wait_for(table.page, lambda: not same_pixels(table.pixels(), drawn_in_parts))


def has_the_screens_pixels(table):
    matched = "c => c.width === Math.round(c.offsetWidth * devicePixelRatio)"
    wait_for(table.page, lambda: table.canvas.evaluate(matched))
    table.wait_for_paint()


@pytest.mark.parametrize("density", [1, 1.25, 2])
def test_the_canvas_follows_the_screen_and_shows_no_seams(lab, density):
    notebook = lab.open(CARD_MATCH, device_scale_factor=density)
    table = notebook.surface()
    has_the_screens_pixels(table)
    wide = table.pixels().width
    table.page.set_viewport_size({"width": 1366, "height": 653})
    wait_for(table.page, lambda: table.canvas.evaluate("c => c.width") < wide)
    has_the_screens_pixels(table)
    table.click(51)
    table.press("ArrowDown", "ArrowRight")
    expect(table.spoken).to_contain_text("Card 15 of 52")
    assert notebook.value("list(t.game.played)") == [52]

    in_parts = table.pixels()
    assert in_parts.getchannel("A").getextrema() == (255, 255)
    notebook.value("t.canvas.clear(), t.repaint()")
    wait_for(table.page, lambda: same_pixels(table.pixels(), in_parts, within=40))


def test_the_wider_of_two_views_sets_the_pixels(lab):
    narrow = "import ipywidgets\nipywidgets.Box([t], layout={'width': '400px'})"
    notebook = lab.open(CARD_MATCH, narrow)
    has_the_screens_pixels(notebook.surface())
    notebook.surface(index=1).click(51)
    notebook.until("list(t.game.played) == [52]")
    assert notebook.value("t.canvas.width") == 800


def test_two_tables_pause_side_by_side_and_the_kernel_stays_free(lab):
    notebook = lab.open(
        IMPORT + "import ipywidgets\nt, u = cw.play(cw.CardMatch(42)), cw.play(cw.CardMatch(42))\n"
        "t.table.mismatch_ms = 600_000\nipywidgets.HBox([t, u])"
    )
    left, right = notebook.surface("t"), notebook.surface("u", 1)
    for target in range(5):  # the last three fall in the pause
        left.click(target)
    right.click(0)
    right.click(1)
    notebook.until("len(u.game.played) == 2 and u.table.waiting()")
    assert notebook.value("list(t.game.played), sum(map(bool, t.scene.faces))") == [[1, 2], 2]


def test_no_key_edits_the_notebook(lab):
    notebook = lab.open(MATATU, "'keep me'")
    table, page = notebook.surface(), notebook.page
    table.wait_for_paint()
    expect(table.canvas).not_to_be_focused()
    table.button("Mute").click()
    expect(table.button("Unmute")).to_be_visible()
    expect(table.canvas).to_be_focused()
    table.press("d", "d")
    notebook.until("t.game.played[:1] == ['draw']")
    table.press("Tab")
    expect(table.button("Undo")).to_be_focused()
    table.press("d", "d", "x", "a", "b", "m")
    table.root.locator(".cw-log").click()
    table.press("x", "a", "b", "m")
    page.wait_for_timeout(1200)  # JupyterLab waits to see whether a key starts a chord
    expect(page.locator(".jp-Cell")).to_have_count(2)
    expect(page.locator(".jp-CodeCell")).to_have_count(2)

    table.press("Control+s")
    wait_for(page, lambda: nbformat.read(notebook.path, 4).cells[0].outputs)
    table.press("Shift+Enter")
    notebook.until("not t.game.played")


def test_the_wheel_scrolls_and_only_plain_clicks_count(lab):
    notebook = lab.open(CARD_MATCH, viewport={"width": 1366, "height": 650})
    table, page = notebook.surface(), notebook.page
    table.click(1, button="right")
    page.keyboard.press("Escape")
    table.click(0, click_count=2)
    notebook.until("t.game.played")
    assert notebook.value("list(t.game.played), t.scene.alert") == [[1], False]
    top = table.canvas.bounding_box()["y"]
    page.mouse.wheel(0, 150)
    wait_for(page, lambda: table.canvas.bounding_box()["y"] < top - 50)


def test_a_screen_reader_hears_the_status_and_the_cursor(lab):
    table = lab.open(MATATU).surface()
    expect(table.root.get_by_role("application", name="Matatu")).to_be_visible()
    expect(table.root.get_by_role("status")).to_contain_text("Play hearts or a 6, or draw 1.")
    table.canvas.press("ArrowRight")
    expect(table.root.get_by_role("status")).to_have_text("Card 2 of 7: 9 of hearts.")


def test_errors_show_and_names_stay_text(lab):
    name = "<img src=x id=y>"
    cell = "def bad(view): raise KeyError('<b id=y>oops')\n"
    cell += f"cw.play(cw.Matatu(42), bad, names=[{name!r}])"
    table = lab.open(IMPORT + cell).surface()
    table.canvas.press("d")
    expect(table.root.get_by_role("alert")).to_contain_text("KeyError: '<b id=y>oops'")
    expect(table.root.locator(".cw-log")).to_contain_text(name + " drew 1 card.")
    expect(table.page.locator("#y")).to_have_count(0)


def test_a_game_is_copied_and_outlives_its_kernel(lab):
    notebook = lab.open(MATATU, permissions=["clipboard-read", "clipboard-write"])
    table = notebook.surface()
    table.canvas.press("d")
    record = notebook.until("len(t.game.played) > 1 and t.table.waiting() and t.game.record()")
    table.button("Record").click()
    table.button("Copy this game").click()
    wait_for(table.page, lambda: table.page.evaluate("navigator.clipboard.readText()") == record)

    notebook.restart_kernel()
    notebook.run_all()
    expect(table.root).to_contain_text("You have an unfinished game: Matatu, deal 42")
    table.button("Resume it").click()
    notebook.until(f"t.game.record() == {record!r}")
    assert notebook.value("t.table.names") == ["You", "Beginner"]


def test_closing_tables_does_not_stop_the_drawing(lab):
    notebook = lab.open(
        IMPORT + "for _ in range(20):\n    cw.play(cw.Matatu()).close()", CARD_MATCH
    )
    table = notebook.surface()
    has_the_screens_pixels(table)
    before = table.pixels()
    table.click(0)
    wait_for(table.page, lambda: not same_pixels(table.pixels(), before))
