"""The table in a real JupyterLab. First paint and a click are set beside a grid of 52 plain
Buttons, and moving cards beside the frame rate of a page where nothing moves."""

import importlib
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROUNDS, PAIRS, FILMS = 15, 8, 7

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
        if (!this.canvas.isConnected) return;
        changed();
        window.filming ||= args.length === 9;
    };
    const shown = () => document.querySelectorAll(".widget-gridbox button").length === 52
        || document.querySelector(".cw-surface canvas") && document.querySelector(".cw-bar button");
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

# Frames a second from the first frame in which cards moved to the last, or else of all frames.
FRAME_RATE = """async (ms) => {
    const frames = [];
    const start = performance.now();
    while (performance.now() - start < ms) {
        window.filming = false;
        frames.push([await new Promise(requestAnimationFrame), window.filming]);
    }
    const moving = frames.filter(([, filming]) => filming);
    const times = (moving.length ? moving : frames).map(([time]) => time);
    return [moving.length, 1000 * (times.length - 1) / (times.at(-1) - times[0])];
}"""
DEAL = "t.sit_at(t.game.new_deal(), t.table.seating)"
MOVE = """t.press("move", t.game.moves()[0]), t.refresh()"""
UNDO = """t.game.move_number and (t.obey("undo"), t.refresh())"""
FILMED = {  # a table, and what makes its cards move
    "52 cards gathered and dealt": ("cw.MatchingCards(1)", DEAL),
    "a Matatu move": ("cw.Matatu(1, players=6)", MOVE),
}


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
        page.wait_for_timeout(400)  # the last card has finished turning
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


def frame_rates(lab: Any, density: int) -> Iterator[str]:
    for name, (game, action) in FILMED.items():
        cell = f"import cardwidgets as cw\nt = cw.play({game})\nt"
        notebook = lab.open(cell, device_scale_factor=density)
        page = notebook.page
        notebook.surface().wait_for_fit()
        page.evaluate(WATCH)
        page.wait_for_timeout(1000)
        _, idle = page.evaluate(FRAME_RATE, 1000)
        rates = []
        for _ in range(FILMS):
            notebook.value("setattr(t.table, 'thinking_ms', 10**7)")
            notebook.value(UNDO)
            page.wait_for_timeout(1000)
            page.evaluate(f"() => {{ window.rate = ({FRAME_RATE})(2500); }}")
            notebook.value(action)
            frames, rate = page.evaluate("window.rate")
            rates.append(rate if frames else 0)
        lab.close_notebooks()
        rate = statistics.median(rates)
        yield (
            f"| Frames a second, {name}{', on a dense screen' * (density > 1)} | {rate:.0f} "
            f"| an idle page {idle:.0f} | at least 50 | {'yes' if rate >= 50 else 'no'} |"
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
            print(*frame_rates(lab, density), sep="\n", flush=True)


if __name__ == "__main__":
    main()
