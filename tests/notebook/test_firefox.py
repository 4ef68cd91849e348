"""A short run in Firefox: the chooser, a click, a key, moving cards, and a kept game."""

import nbformat
import pytest
from support.browser import KERNEL, Notebook
from support.firefox import firefox

pytestmark = pytest.mark.slow

ENTER = "\ue007"
COUNT_FRAMES = """() => {
    const pen = document.querySelector(".cw-surface canvas").getContext("2d");
    const draw = pen.drawImage;
    window.copies = 0;
    pen.drawImage = (...args) => ((copies += args.length === 9), draw.apply(pen, args));
}"""


def test_a_few_moves_of_matatu(lab, tmp_path):
    cells = [nbformat.v4.new_code_cell("import cardwidgets as cw\nt = cw.play()\nt")]
    document = nbformat.v4.new_notebook(cells=cells)
    document.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(document, lab.folder / "firefox.ipynb")
    with firefox(tmp_path / "profile") as page:
        page.goto(lab.url("lab/workspaces/firefox/tree/firefox.ipynb"))
        page.wait_for(f"{KERNEL}?.connectionStatus === 'connected'")
        page.wait_for("!document.querySelector('#jupyterlab-splash')")
        notebook = Notebook(page, lab.folder / "firefox.ipynb")
        notebook.run_all()
        notebook.until("'t' in globals() and t.watched")

        page.click("[value=matatu]")
        page.wait_for("document.querySelector('[name=shown]').value === 'matatu'")
        page.click(".cw-more > summary")
        page.wait_for("document.querySelector('[name=deal]').checkVisibility()")
        page.evaluate("() => document.querySelector('[name=deal]').focus()")
        for key in "4", "2", ENTER:
            page.press(key)
        page.wait_for("document.activeElement.localName === 'canvas'")
        notebook.value("setattr(t.screen, 'pace', 5)")
        notebook.until("__import__('support.widgets').widgets.next_presses(t, None)")
        page.evaluate(COUNT_FRAMES)
        spot = "__import__('support.widgets').widgets.spot(t, t.scene.target_of('9H'))"
        page.click(".cw-surface canvas", *notebook.value(spot))
        notebook.until("t.game.played[:1] == ['9H'] and t.chair.may_move()")
        page.wait_for("copies > 10")

        moves = notebook.value("len(t.game.played)")
        page.press("d")
        notebook.until(f"t.game.played[{moves}:{moves + 1}] == ['draw']")
        page.wait_for("localStorage['cardwidgets-games-2']?.includes(' draw')")
        page.wait_for("document.querySelector('.cw-spoken').textContent.includes('You: 7 cards')")
        assert notebook.value("t.bridge.state.get('error')") is None
