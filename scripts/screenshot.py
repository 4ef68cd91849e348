"""Take the README's screenshot in a real JupyterLab."""

import importlib
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CELL = "import cardwidgets as cw\ncw.play(cw.Matatu(deal=2026))"


def main() -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    browser = importlib.import_module("support.browser")
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.chromium() as chromium,
        browser.Lab(folder, chromium) as lab,
    ):
        notebook = lab.open(CELL, viewport={"width": 1000, "height": 860}, device_scale_factor=1.5)
        notebook.command("application:toggle-left-area")
        table = notebook.surface()
        table.canvas.focus()
        for _ in range(2):
            table.press("h", "Enter")
            table.page.wait_for_timeout(4000)
        panel = table.page.locator(".jp-NotebookPanel")
        panel.screenshot(path=ROOT / "docs" / "images" / "jupyterlab.png")


if __name__ == "__main__":
    main()
