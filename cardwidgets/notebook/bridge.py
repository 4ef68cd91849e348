"""What a canvas cannot do, done by the scripts of screen/browser/. bridge.js joins them to it."""

import json
from pathlib import Path

import anywidget
from traitlets import Dict, List

from cardwidgets import screen

_HERE, _SHARED = Path(__file__).parent, Path(screen.__file__).with_name("browser")
_STYLES = "surface.css", "table.css", "replay.css", "guide.css"  # as in served.css


def _read(*paths: Path) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


_MODULES = _read(_HERE / "bridge.js", *_SHARED.glob("*.js"))
_LOADER = (_HERE / "loader.js").read_text(encoding="utf-8")


class Bridge(anywidget.AnyWidget):
    _esm = f'{_LOADER}\nexport default await load("bridge.js", {json.dumps(_MODULES)});'
    _css = "\n".join(_read(*[_SHARED / name for name in _STYLES]).values())

    # They are traits, and not messages, so that a page that is reloaded finds them.
    state = Dict().tag(sync=True)  # see Surface
    page: "List[object]" = List().tag(sync=True)  # see Controls
