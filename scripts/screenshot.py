"""Film the README's moving picture, docs/images/play.gif, in a real browser.

The page's clock is moved by hand, a frame at a time, so the film is the same on any machine.
"""

import importlib
import io
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
FRAME_MS, MOVES = 50, 10
CELL = """
import cardwidgets as cw
from support.widgets import hosted_table
game = cw.Matatu(deal=2026, rules="joker", players=4)
t = hosted_table(game, ["sharp", "beginner", "sharp"], fills_window=True)
t.surface.wake_in = lambda ms, action: None

def move():
    if t.chair.may_move():
        t.press("move", cw.bot("sharp")(game.view()))
    elif t.table.phase == "thinking":
        t.table.tick(t.table.wake_at(0))
    t.refresh()
t"""
TICK = """(ms) => {
    window.clock += ms;
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def film(notebook: Any, action: str, frames: int, rest_ms: int) -> list[tuple[Image.Image, int]]:
    """Each frame of what follows an action, and how long it shows."""
    page, shots = notebook.page, []
    notebook.value(action)
    for _ in range(frames):
        page.evaluate(TICK, FRAME_MS)
        shots.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    return [(shot, rest_ms if shot is shots[-1] else FRAME_MS) for shot in shots]


def save(frames: list[tuple[Image.Image, int]], path: Path) -> None:
    """With one palette for all, a GIF stores only what changes."""
    samples = [picture for picture, _ in frames[::10]]
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for at, picture in enumerate(samples):
        strip.paste(picture, (0, at * picture.height))
    palette = strip.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot, _ in frames]
    times = [ms for _, ms in frames]
    first.save(path, save_all=True, append_images=rest, duration=times, loop=0, optimize=True)


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    browser = importlib.import_module("support.browser")
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.chromium() as chromium,
        browser.Lab(folder, chromium) as lab,
    ):
        notebook = lab.open(CELL, viewport={"width": 760, "height": 400})
        table = notebook.surface()
        table.fill_window()
        table.wait_for_fit()
        notebook.page.wait_for_timeout(2000)
        notebook.page.evaluate("() => { window.clock = 0; performance.now = () => clock; }")
        frames = film(notebook, "t.sit_at(game, t.table.seating)", 20, 700)
        for count in range(1, MOVES + 1):
            until = f"[move() for _ in range(500) if len(game.history) < {count}]"
            frames += film(notebook, until, 12, 500)
    save(frames, ROOT / "docs" / "images" / "play.gif")


if __name__ == "__main__":
    main()
