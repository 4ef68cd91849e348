"""The table beside a grid of 52 plain Buttons, in a real JupyterLab: first paint, and a click."""

import importlib
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROUNDS, PAIRS = 15, 8

SET_UP = """
import cardwidgets as cw, ipywidgets
game = cw.CardMatch(42)
order = sorted(range(52), key=lambda at: game.view().key(game.cards[at]))

def buttons():
    grid = [ipywidgets.Button(description="?", layout={"width": "56px"}) for _ in range(52)]
    for button, card in zip(grid, game.cards):
        button.on_click(lambda button, card=card: setattr(button, "description", str(card)))
    return ipywidgets.GridBox(grid, layout={"grid_template_columns": "repeat(13, 60px)"})
"""
CELLS = {"table": "t = cw.play(cw.CardMatch(42)); t", "buttons": "t = buttons(); t"}

# The clock stops at the first animation frame after the canvas is drawn on, or a Button changes.
WATCH = """() => {
    const changed = () => {
        const done = window.done;
        window.done = null;
        if (done) requestAnimationFrame(() => done(performance.now() - window.start));
    };
    const drawImage = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        drawImage.apply(this, args);
        if (this.canvas.isConnected) changed();
    };
    const shown = () => document.querySelectorAll(".widget-gridbox button").length === 52
        || document.querySelector(".cw-surface canvas") && document.querySelector(".cw-row button");
    new MutationObserver(() => shown() && changed())
        .observe(document.body, {childList: true, subtree: true});
    window.shown = shown;
    window.arm = () => { window.timing = new Promise((done) => { window.done = done; }); };
    addEventListener("mousedown", () => { window.start = performance.now(); }, true);
}"""
FIRST_PAINT = """async (code) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = 1;
    notebook.activeCell.model.sharedModel.setSource(code);
    const start = performance.now();
    jupyterapp.commands.execute("notebook:run-cell");
    const painted = (c) => !c || c.getContext("2d").getImageData(9, c.height - 4, 1, 1).data[3];
    do await new Promise(requestAnimationFrame);
    while (!(shown() && painted(document.querySelector(".cw-surface canvas"))));
    return performance.now() - start;
}"""


def one_round(notebook: Any, kind: str) -> tuple[float, list[float]]:
    """The first paint, and the time of each click as pairs are turned up."""
    page = notebook.page
    first_paint = page.evaluate(FIRST_PAINT, CELLS[kind])
    page.wait_for_timeout(1000)
    clicks = []
    for at in notebook.value("order")[: 2 * PAIRS]:
        if kind == "table":
            box, spot = notebook.surface().canvas.bounding_box(), notebook.surface().spot(at)
        else:
            box, spot = (
                page.locator(".widget-gridbox button").nth(at).bounding_box(),
                {"x": 9, "y": 9},
            )
        page.mouse.move(box["x"] + spot["x"], box["y"] + spot["y"])
        page.wait_for_timeout(250)
        page.evaluate("arm()")
        page.mouse.click(box["x"] + spot["x"], box["y"] + spot["y"])
        clicks.append(page.evaluate("window.timing"))
    notebook.command("notebook:clear-cell-output")
    page.wait_for_timeout(500)
    return first_paint, clicks


def measure(lab: Any, density: int) -> Iterator[str]:
    """The rows for a screen with this many pixels across for each of the page's."""
    paints: dict[str, list[float]] = {kind: [] for kind in CELLS}
    clicks: dict[str, list[float]] = {kind: [] for kind in CELLS}
    notebook = lab.open(SET_UP, "", device_scale_factor=density)
    notebook.page.evaluate(WATCH)
    for _ in range(1 + ROUNDS):
        for kind in CELLS:
            first_paint, times = one_round(notebook, kind)
            paints[kind].append(first_paint)
            clicks[kind] += times
    lab.close_notebooks()

    for name, figures, target in (
        ("Click to pixels, median", clicks, 1.25),
        ("First paint, median", {kind: times[1:] for kind, times in paints.items()}, 0.5),
        ("The first table of a kernel, imports included", {k: t[:1] for k, t in paints.items()}, 0),
    ):
        ours, theirs = (statistics.median(figures[kind]) for kind in CELLS)
        verdict = (
            f"at most {target}× | {'yes' if ours <= target * theirs else 'no'}" if target else " | "
        )
        yield (
            f"| {name}{', on a dense screen' * (density > 1)} "
            f"| {ours:.0f} ms ({ours / theirs:.2f}×) | 52 Buttons {theirs:.0f} ms | {verdict} |"
        )


def main() -> None:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
    browser = importlib.import_module("support.browser")
    print("| Measure | Figure | Beside | Target | Met? |\n|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.chromium() as chromium,
        browser.Lab(folder, chromium) as lab,
    ):
        for density in (1, 2):
            print(*measure(lab, density), sep="\n", flush=True)


if __name__ == "__main__":
    main()
