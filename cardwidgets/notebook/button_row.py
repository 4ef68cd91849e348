"""A row of buttons as one widget, since each widget slows the first paint."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anywidget
from traitlets import List

Entry = tuple[str, Callable[[], object], str]  # the words, the action and a tooltip


class ButtonRow(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    labels: "List[str]" = List().tag(sync=True)
    tooltips: "List[str]" = List().tag(sync=True)

    def __init__(self, entries: Sequence[Entry], **traits: Any) -> None:
        labels, self._actions, tooltips = zip(*entries)
        super().__init__(labels=list(labels), tooltips=list(tooltips), **traits)
        self.on_msg(self._on_message)

    def rename(self, old: str, new: str) -> None:
        self.labels = [new if label == old else label for label in self.labels]

    def _on_message(self, _: object, message: dict[str, Any], buffers: object) -> None:
        self._actions[message["pressed"]]()
