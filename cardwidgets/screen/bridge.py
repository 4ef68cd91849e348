"""What a canvas cannot do, done by a little JavaScript: see browser/bridge.js."""

from pathlib import Path

import anywidget
from traitlets import Dict, List, Unicode

_FOLDER = Path(__file__).with_name("browser")
# They become one module, so they share their names.
_SCRIPTS = "input", "sound", "storage", "screen", "motion", "page", "pulse", "bridge"
_STYLES = "surface", "table"


def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_FOLDER / (name + suffix)).read_text(encoding="utf-8") for name in names)


class Bridge(anywidget.AnyWidget):
    _esm = _joined(_SCRIPTS, ".js")
    _css = _joined(_STYLES, ".css")

    label = Unicode().tag(sync=True)  # names the canvas to a screen reader
    state = Dict().tag(sync=True)  # spoken, error, save, and style: CSS variables
    page: "List[object]" = List().tag(sync=True)  # buttons and forms: see page.py
