"""What a canvas cannot do, done by a little JavaScript: see bridge.js."""

from pathlib import Path

import anywidget
from traitlets import Dict, Unicode

_HERE = Path(__file__).parent
_SCRIPTS = "input.js", "pixels.js", "bridge.js"  # one module, so they share their names


class Bridge(anywidget.AnyWidget):
    _esm = "\n".join((_HERE / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    _css = (_HERE / "style.css").read_text(encoding="utf-8")

    label = Unicode().tag(sync=True)  # names the canvas to a screen reader
    # One trait, so that one message carries a move: spoken, status, log, error, save and offer.
    state = Dict().tag(sync=True)
