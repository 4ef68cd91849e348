"""The virtual handheld in a real JupyterLab."""

import base64
import io

import pytest
from PIL import Image

pytestmark = pytest.mark.slow
PAST_THE_GUARD_MS = 700
CONSOLE = "h._device.console"


def canvas_pixels(surface):
    address = surface.canvas.evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def wait_for_the_lcd_on_the_canvas(surface):
    notebook = surface.notebook
    x, y, width, height = notebook.value("h._case.screen")
    area = [2 * side for side in (x, y, x + width, y + height)]
    for _ in range(60):
        png = io.BytesIO(bytes.fromhex(notebook.value("h.picture().hex()")))
        if canvas_pixels(surface).crop(area).tobytes() == Image.open(png).crop(area).tobytes():
            return
        notebook.page.wait_for_timeout(50)
    raise AssertionError("The canvas never showed what the LCD holds")


def middle_of(surface, label):
    boxes = {button[0]: button[3] for button in surface.notebook.value("h._case.buttons")}
    scale = surface.canvas.bounding_box()["width"] / surface.notebook.value("h._case.width")
    x, y, width, height = boxes[label]
    return {"x": (x + width / 2) * scale, "y": (y + height / 2) * scale}


def click(surface, label):
    surface.notebook.page.wait_for_timeout(PAST_THE_GUARD_MS)
    surface.canvas.click(position=middle_of(surface, label))


def test_clicks_and_keys_play_a_game_that_survives_the_power_switch_and_a_reload(lab):
    notebook = lab.open("import cardwidgets as cw\nh = cw.handheld()\nh")
    surface = notebook.surface("h")
    wait_for_the_lcd_on_the_canvas(surface)
    click(surface, "A")
    notebook.until(f"type({CONSOLE}.page).__name__ == 'Home' and not h._held")
    click(surface, "Down")
    notebook.until(f"{CONSOLE}.page.cursor == 1 and not h._held")
    click(surface, "A")
    notebook.until(f"len({CONSOLE}.pages) == 2")
    for key in ("Enter", "Enter", "ArrowRight", "Enter"):
        notebook.page.wait_for_timeout(PAST_THE_GUARD_MS)
        notebook.page.keyboard.press(key)
    notebook.until(
        f"hasattr({CONSOLE}.page, 'table') and len({CONSOLE}.page.table.game.played) == 2"
    )
    notebook.until("b'moves=2' in h._device.disk.files.get('cardwidgets_data/save.txt', b'')")
    wait_for_the_lcd_on_the_canvas(surface)

    surface.button("Switch off and on").click()
    surface.spoken.get_by_text("Welcome back").wait_for(state="attached")
    assert notebook.value(f"{CONSOLE}.pages[0].table.game.played") == [1, 2]
    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_for_kernel()
    wait_for_the_lcd_on_the_canvas(notebook.surface("h"))


def test_download_for_my_pico_saves_a_uf2_and_a_button_let_go_outside_does_not_stick(lab):
    notebook = lab.open("import cardwidgets as cw\nh = cw.handheld()\nh")
    surface, page = notebook.surface("h"), notebook.page
    wait_for_the_lcd_on_the_canvas(surface)
    surface.canvas.hover(position=middle_of(surface, "Down"))
    page.mouse.down()
    notebook.until("h._held")
    page.mouse.move(5, 5, steps=3)
    page.mouse.up()
    notebook.until("not h._held")

    surface.button("Download for my Pico").click()
    with page.expect_download(timeout=300_000) as started:
        surface.button("Save the file").click()
    assert started.value.suggested_filename == "cardwidgets-pico-waveshare-1.3.uf2"
    assert started.value.path().read_bytes().startswith(b"UF2\n")
    page.get_by_text("replaces every file").wait_for()
