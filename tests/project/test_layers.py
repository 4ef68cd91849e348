import ast
import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PORTABLE = ["words", "engine", "players", "table"]
MAY_IMPORT = {
    "cardwidgets/words": [],
    "cardwidgets/engine": PORTABLE[:1],
    "cardwidgets/players": PORTABLE[:2],
    "cardwidgets/table": PORTABLE[:3],
    "cardwidgets/analysis": PORTABLE[:3],
    "cardwidgets/classroom": [*PORTABLE, "analysis"],
    "cardwidgets/notebook": [*PORTABLE, "analysis", "classroom", "bundled"],
    "cardwidgets/deploy": [*PORTABLE, "bundled"],
    "micropython": PORTABLE,
}


def imported_by(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    allowed = {*MAY_IMPORT[folder], "games", "load", "BadRecord", folder.split("/")[-1]}
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    for path in files:
        layers = {
            name.split(".")[1] for name in imported_by(path) if name.startswith("cardwidgets.")
        }
        assert layers <= allowed, path


def test_playing_in_a_script_loads_nothing_heavy():
    script = (
        "import sys, cardwidgets as cw; game = cw.Matatu(); "
        "game.play(cw.bot('sharp')(game.view())); str(cw.load(game.record())); print(*sys.modules)"
    )
    loaded = set(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    )
    assert "cardwidgets.engine.matatu" in loaded
    assert not loaded & {"IPython", "ipywidgets", "numpy", "PIL", "cardwidgets.engine.memory"}
