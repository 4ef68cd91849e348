"""The games that the manual writes out."""

import contextlib
import re
from pathlib import Path

from cardwidgets.engine.register import GAMES

_MANUAL = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
SOURCES = dict(re.findall(r"```python\n# (\w+)\.py\n(.*?)```", _MANUAL, re.DOTALL))
SOURCES["crazy_eights"] = (Path(__file__).parents[1] / "authors" / "crazy_eights.py").read_text()


@contextlib.contextmanager
def registered(source, file="<cell>"):
    """Run the source, and give the class that it registers last. The register is then put back."""
    before = GAMES.boxes[:]
    try:
        exec(compile(source, str(file), "exec"), {"__name__": "__main__"})
        yield GAMES.boxes[-1].rules()
    finally:
        GAMES.boxes[:] = before
