"""What a canvas cannot do, done by a little JavaScript: see bridge.js."""

from pathlib import Path

import anywidget
from traitlets import Dict, Unicode

_HERE = Path(__file__).parent


class Bridge(anywidget.AnyWidget):
    _esm = (_HERE / "bridge.js").read_text(encoding="utf-8")
    _css = (_HERE / "style.css").read_text(encoding="utf-8")

    label = Unicode().tag(sync=True)  # names the canvas to a screen reader
    # One trait, so that one message carries a move: spoken, status, log, error, save and offer.
    state = Dict().tag(sync=True)
