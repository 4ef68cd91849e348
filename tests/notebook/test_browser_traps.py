"""The ways in which a canvas goes wrong in JupyterLab."""

import json
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

IMPORT = "import cardwidgets as cw\n"
MATATU = IMPORT + "t = cw.play(cw.Matatu(42), 'beginner')\nt"
COMPUTER_WON = (
    "cardwidgets 1 matatu deal=623240631 rules=c64 moves=14 "
    "9S draw JS 8S 8H 6H 3H draw 3D 2D 2C 2S draw 7S"
)
TWO_PEOPLE = "cardwidgets 1 matatu deal=5 rules=uganda moves=4 draw pass 9C 9H"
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
    notebook = lab.open(CARD_MATCH, "t", reduced_motion="reduce")
    table, second = notebook.surface(), notebook.surface(index=1)
    has_the_screens_pixels(table)
    blank = table.pixels()
    table.click(5)
    table.press("ArrowDown", "ArrowRight")
    expect(table.spoken).to_contain_text(f"Card {notebook.value('t.chair.columns') + 2} of 52")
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
    table.wait_for_fit()
    table.wait_for_paint()


@pytest.mark.parametrize("density", [1, 1.25, 2])
def test_the_canvas_follows_the_screen_and_shows_no_seams(lab, density):
    notebook = lab.open(CARD_MATCH, device_scale_factor=density, reduced_motion="reduce")
    table = notebook.surface()
    has_the_screens_pixels(table)
    wide = table.pixels().width
    table.page.set_viewport_size({"width": 1203, "height": 653})
    wait_for(table.page, lambda: table.canvas.evaluate("c => c.width") < wide)
    has_the_screens_pixels(table)
    table.click(51)
    table.press("ArrowDown", "ArrowRight")
    expect(table.spoken).to_contain_text(f"Card {notebook.value('t.chair.columns') + 2} of 52")
    assert notebook.value("list(t.game.played)") == [52]

    in_parts = table.pixels()
    assert in_parts.getchannel("A").getextrema() == (255, 255)
    notebook.value("t.canvas.clear(), t.repaint()")
    wait_for(table.page, lambda: same_pixels(table.pixels(), in_parts, within=40))


def test_the_wider_of_two_views_sets_the_pixels(lab):
    boxed = "import ipywidgets\nipywidgets.Box([t], layout={'width': '400px'})"
    notebook = lab.open(CARD_MATCH, boxed)
    has_the_screens_pixels(notebook.surface())
    wide, narrow = (notebook.surface(index=at).canvas for at in (0, 1))
    narrow.scroll_into_view_if_needed()  # JupyterLab lays out only what is in view
    wait_for(notebook.page, lambda: narrow.bounding_box()["height"] > 600)
    spot, old, new = notebook.surface().spot(51), wide.bounding_box(), narrow.bounding_box()
    x, y = spot["x"] * new["width"] / old["width"], spot["y"] * new["height"] / old["height"]
    narrow.click(position={"x": x, "y": y})
    notebook.until("list(t.game.played) == [52]")
    assert notebook.value("t.canvas.width") > 800


def test_two_tables_pause_side_by_side_and_the_kernel_stays_free(lab):
    notebook = lab.open(
        IMPORT + "import ipywidgets\n"
        "t, u = cw.play(cw.CardMatch(42, players=2)), cw.play(cw.CardMatch(42))\n"
        "t.table.layout.mismatch_ms = 600_000\nipywidgets.HBox([t, u])"
    )
    left, right = notebook.surface("t"), notebook.surface("u", 1)
    for target in range(5):  # the last three fall in the pause
        left.click(target)
    right.click(0)
    right.click(1)
    notebook.until("len(u.game.played) == 2 and u.chair.may_move()")
    assert notebook.value("list(t.game.played), sum(map(bool, t.scene.zones[0].faces))") == [
        [1, 2],
        2,
    ]


def test_no_key_edits_the_notebook(lab):
    notebook = lab.open(MATATU, "'keep me'")
    table, page = notebook.surface(), notebook.page
    table.wait_for_paint()
    expect(table.canvas).not_to_be_focused()
    table.menu("Sound off")
    expect(table.canvas).to_be_focused()
    table.press("d", "d")
    notebook.until("t.game.played[:1] == ['draw']")
    table.press("Tab")
    expect(table.button("Undo")).to_be_focused()
    table.press("d", "d", "x", "a", "b", "m")
    table.root.locator(".cw-log").click()
    table.press("x", "a", "b", "m")
    expect(table.button("Sound on")).to_be_visible()
    table.press("d", "d", "x", "Escape")
    expect(table.canvas).to_be_focused()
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
    expect(table.root.get_by_role("alert")).to_contain_text("Line 2 of its cell, in bad:")
    expect(table.root.locator(".cw-log")).to_contain_text(name + " drew 1 card.")
    expect(table.page.locator("#y")).to_have_count(0)


def test_a_dead_table_says_so_and_its_match_and_settings_outlive_it(lab):
    cell = IMPORT + "t = cw.play(cw.Match(cw.Matatu(42, players=3), 'points'), 'beginner')\nt"
    notebook = lab.open(cell)
    table = notebook.surface()
    table.menu("Settings")
    table.root.get_by_label("Look", exact=True).select_option("dos")
    table.button("Close").click()
    expect(table.canvas).to_be_focused()
    table.press("d")
    record = notebook.until("len(t.game.played) > 1 and t.chair.may_move() and t.game.record()")

    notebook.restart_kernel()
    expect(table.root.get_by_role("alert")).to_contain_text("Run its cell again, and resume")
    notebook.run_all()
    expect(table.root).to_contain_text("Unfinished: Matatu match, deal 42")
    table.button("Resume it").click()
    notebook.until(f"t.game.record() == {record!r}")
    assert notebook.value("t.table.seating.names") == ["You", "Beginner 1", "Beginner 2"]
    assert notebook.value("t.look.title") == "DOS (CGA)"


def test_a_game_kept_by_the_first_release_moves_to_the_new_store(lab):
    kept = (Path(__file__).parents[1] / "data" / "kept_games_1.json").read_text()
    notebook = lab.open(MATATU, run=False)
    notebook.page.evaluate("kept => localStorage.setItem('cardwidgets-games-1', kept)", kept)
    notebook.run_all()
    notebook.surface().button("Resume it").click()
    notebook.until("t.table.seating.names == ['Équipe 1', 'Sharp']")
    notebook.until("t.chair.may_move()")
    notebook.surface().press("p")
    counts = "[1, 2].map(n => JSON.parse(localStorage['cardwidgets-games-' + n] ?? '[]').length)"
    notebook.page.wait_for_function(f"String({counts}) === '{len(json.loads(kept)) - 1},1'")


def test_a_pasted_record_is_whole_and_its_seats_are_asked(lab):
    notebook = lab.open(MATATU, permissions=["clipboard-read", "clipboard-write"])
    table, page = notebook.surface(), notebook.page
    table.menu("Record")
    table.button("Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == notebook.value("t.table.kept()")
    page.evaluate("text => navigator.clipboard.writeText(text)", COMPUTER_WON)
    table.root.get_by_label("Paste another").click()
    table.press("Control+v", "Enter")
    table.root.get_by_label("Seat 1", exact=True).select_option("sharp")
    table.button("Open the game").click()
    expect(table.spoken).to_contain_text("Zuzu won!")

    table.menu("Record")
    table.root.get_by_label("Paste another").fill(TWO_PEOPLE)
    table.press("Enter")
    table.button("Open the game").click()
    expect(table.spoken).to_contain_text("Pass the game to Player")


def test_no_single_press_loses_a_game(lab):
    notebook = lab.open(CARD_MATCH)
    table = notebook.surface()
    table.click(16)
    expect(table.spoken).to_contain_text("You turned a card.")
    table.press("Escape")
    table.choose("Play again")
    table.choose("Carry on")
    for _ in range(2):
        table.menu("New deal")
    table.choose("Carry on")
    notebook.until("t.game.played == [17] and not t.scene.dialog")
    table.menu("Another game")
    table.button("Play").click()
    table.pause()
    table.button("Undo").click()
    notebook.until("t.game.deal != 42 and t.scene.alert")
    table.menu("Unfinished games")
    table.button("Resume").click()
    notebook.until("(t.game.deal, t.game.played) == (42, [17])")


def test_typing_on_after_the_last_life_leaves_the_result(lab):
    cell = "game = cw.MatchingCards(42)\ngame.replay([1, 2] * 25 + [1])\nt = cw.play(game)\nt"
    notebook = lab.open(IMPORT + cell)
    table = notebook.surface()
    table.wait_for_paint()
    table.canvas.focus()
    table.press("2", "Enter")
    notebook.until("t.scene.dialog and t.scene.dialog.ready")
    notebook.value(
        "t.surface.stop_timer(), setattr(t.surface, 'wake_in', print)"
    )  # however slowly keys come
    table.press("3", "Enter", "4", "Enter", "ArrowRight")
    expect(table.spoken).to_contain_text("choice 2 of")
    assert notebook.value("t.game is game and game.over")


def test_a_warning_leaves_the_computers_move_and_an_empty_stock_says_so(lab):
    cell = "game = cw.Matatu.setup(['7H 3C', '5H 4D'], top='9H', cut_suit='H', stock='3S')\n"
    table = lab.open(IMPORT + cell + "cw.play(game, 'beginner')").surface()
    table.canvas.press("d")
    for words in "Pip played 5 of hearts.", "7 of hearts will cut", "draw and end the game":
        expect(table.spoken).to_contain_text(words)


def test_a_second_click_does_not_show_the_next_persons_hand(lab):
    notebook = lab.open(IMPORT + "t = cw.play(cw.Matatu(42), None)\nt")
    table = notebook.surface()
    table.choose("Show my cards")
    notebook.until("t.chair.may_move()")
    spot = table.spot(notebook.value("t.scene.target_of('9H')"))
    table.canvas.click(position=spot)
    notebook.until("t.scene.dialog and t.scene.dialog.ready")
    table.canvas.click(position=spot)
    table.press("ArrowLeft")
    assert notebook.value("t.game.played, t.chair.sight.covered") == [["9H"], True]


def test_a_russian_keyboard_draws_and_saves(lab):
    notebook = lab.open(MATATU)
    table, browser = notebook.surface(), notebook.page.context.new_cdp_session(notebook.page)
    table.wait_for_paint()
    table.canvas.focus()
    for key, code, control in ("в", "KeyD", 0), ("ы", "KeyS", 2):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": control}
        browser.send("Input.dispatchKeyEvent", event)
    notebook.until("t.game.played[:1] == ['draw']")
    wait_for(table.page, lambda: nbformat.read(notebook.path, 4).cells[0].outputs)


FRAMES = """canvas => {
    window.frames_seen = new Set();
    const look = () => (frames_seen.add(canvas.toDataURL()), requestAnimationFrame(look));
    look();
}"""


def test_cards_move_by_themselves_and_end_where_the_kernel_drew_them(lab):
    notebook = lab.open(IMPORT + "t = cw.play(cw.MatchingCards(42))\nt")
    table = notebook.surface()
    spots = [table.spot(at) for at in range(4)]
    notebook.value("setattr(t.screen, 'pace', 20), setattr(t.table.layout, 'mismatch_ms', 600_000)")
    table.canvas.evaluate(FRAMES)
    table.canvas.click(position=spots[0])
    table.page.wait_for_function("frames_seen.size > 5")
    notebook.value("setattr(t.screen, 'pace', 1)")
    for spot in spots[1:]:  # while the first card is still turning
        table.canvas.click(position=spot)
    notebook.until("t.game.played == [1, 2, 3, 4]")
    table.page.wait_for_timeout(1000)
    after_the_film = table.pixels()
    notebook.value("t.canvas.clear(), t.repaint()")
    table.page.wait_for_timeout(300)
    wait_for(table.page, lambda: same_pixels(table.pixels(), after_the_film))


NEVER_PAINTS = """
import threading
from cardwidgets.screen.backstage import Film
Film.draw_on = lambda film, backstage: threading.Event().wait()
"""


def test_a_card_starts_to_turn_before_the_kernel_has_painted(lab):
    density = 2
    table = lab.open(NEVER_PAINTS, CARD_MATCH, device_scale_factor=density).surface()
    spot = table.spot(20)
    has_the_screens_pixels(table)
    before = table.pixels().convert("RGB")
    table.canvas.click(position=spot)
    wait_for(table.page, lambda: not same_pixels(table.pixels(), before))
    left, top, right, bottom = ImageChops.difference(
        table.pixels().convert("RGB"), before
    ).getbbox()
    assert left < spot["x"] * density < right < left + before.width / 10
    assert top < spot["y"] * density < bottom < top + before.height / 4


def test_nbconvert_exports_a_picture(tmp_path):
    cells = [nbformat.v4.new_code_cell(MATATU)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "game.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", "game.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert 'src="data:image/png;base64,' in (tmp_path / "game.html").read_text(encoding="utf-8")


def test_closing_tables_does_not_stop_the_drawing(lab):
    notebook = lab.open(
        IMPORT + "for _ in range(20):\n    cw.play(cw.Matatu()).close()", CARD_MATCH
    )
    table = notebook.surface()
    has_the_screens_pixels(table)
    before = table.pixels()
    table.click(0)
    wait_for(table.page, lambda: not same_pixels(table.pixels(), before))
