"""The games that the manual writes out, and those in examples/."""

import contextlib
import re
from pathlib import Path

from cardwidgets.engine.register import GAMES

_MANUAL = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
SOURCES = dict(re.findall(r"```python\n# (\w+)\.py\n(.*?)```", _MANUAL, re.DOTALL))
SOURCES["crazy_eights"] = (Path(__file__).parents[1] / "authors" / "crazy_eights.py").read_text()
KLONDIKE = (Path(__file__).parents[1] / "authors" / "klondike.py").read_text()
EXAMPLES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
}
SOURCES["go_fish"] = EXAMPLES["go_fish"]


@contextlib.contextmanager
def registered(source, file="<cell>"):
    """Run the source, and give the class that it registers last. The register is then put back."""
    before = GAMES.boxes[:]
    try:
        exec(compile(source, str(file), "exec"), {"__name__": "__main__"})
        yield GAMES.boxes[-1].rules()
    finally:
        GAMES.boxes[:] = before
