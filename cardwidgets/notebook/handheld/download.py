"""Download for my Pico: the virtual handheld's board, games and players, as one file to drag."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets

from cardwidgets.deploy import uf2
from cardwidgets.deploy.addons import AddOn
from cardwidgets.deploy.errors import DeployError
from cardwidgets.notebook.handheld.buttons import button, row
from cardwidgets.notebook.widget import ScreenWidget

_NEW_PICO = (
    "A new Pico needs MicroPython too. Get its file from {link}, and add it here: you will then "
    "have one file for both."
)
_NOT_IN_A_FILE = (
    "{title} is not in it, since only files can go on a Pico. Save the cell with "
    '%%writefile my_game.py, and use cw.handheld(game="my_game.py").'
)


class _Saver(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("download.js").read_text(encoding="utf-8")


class DownloadPanel:
    """`left_out` has the titles of games that are in the menu here, but came from no file."""

    def __init__(
        self,
        owner: ScreenWidget,
        board: str | dict[str, Any],
        extras: Sequence[AddOn],
        left_out: Sequence[str],
    ) -> None:
        self._board, self._extras, self._left_out = board, extras, left_out
        own = owner.own
        models = [(model.title, name) for name, model in uf2.MODELS.items()]
        self.model = own(widgets.Dropdown(options=models, description="My board"))
        self.firmware = own(widgets.FileUpload(accept=".uf2", description="Add MicroPython"))
        self.firmware.layout.width = "auto"
        self.words = own(widgets.HTML())
        self.saver = own(_Saver())
        self.remove = button(owner, "Remove MicroPython", self._remove_firmware)
        save = button(owner, "Save the file", self.save)
        choices = row(owner, self.model, self.firmware, self.remove, save)
        self.box = own(widgets.VBox([choices, self.words, self.saver]))
        self.box.layout.display = "none"
        for choice in (self.model, self.firmware):
            choice.observe(lambda _: self._explain(), "value")
        self._explain()

    def toggle(self) -> None:
        self.box.layout.display = None if self.box.layout.display else "none"

    def save(self) -> None:
        self._say(["Making the file..."])
        try:
            made = self._make()
        except DeployError as error:
            self._say([str(error)])
            return
        self.saver.send({"name": made.name}, [made.content])
        left_out = [_NOT_IN_A_FILE.format(title=title) for title in self._left_out]
        self._say([f"{made.name} is in your downloads.", *made.advice, *left_out])

    def _make(self) -> uf2.Uf2:
        if not self.firmware.value:
            return uf2.make(self._board, self._extras, self.model.value)
        file = self.firmware.value[0]  # which says what model it is for
        return uf2.make(self._board, self._extras, None, bytes(file["content"]), file["name"])

    def _remove_firmware(self) -> None:
        self.firmware.value = ()

    def _explain(self) -> None:
        self.firmware.layout.display = "none" if self.firmware.value else None
        self.remove.layout.display = None if self.firmware.value else "none"
        if self.firmware.value:
            self._say([f"The file will hold {self.firmware.value[0]['name']} too."])
            return
        address = escape(uf2.MODELS[self.model.value].firmware_page)
        link = f'<a href="{address}" target="_blank" rel="noopener"><u>micropython.org</u></a>'
        self.words.value = _NEW_PICO.format(link=link)

    def _say(self, sentences: Sequence[str]) -> None:
        self.words.value = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
