import ast
import graphlib
import importlib.util
import re
import subprocess
import sys
from pathlib import Path

from cardwidgets.games import BUILT_IN

ROOT = Path(__file__).parents[2]
# Each may import those before it.
LAYERS = (
    "bundled pico engine table analysis classroom decks games deploy screen notebook "
    "lessons lab serve cli"
).split()
PORTABLE = ["pico", "engine", "table", "games"]
NAME_NO_GAME = ["engine", "table", "screen", "notebook"]
SOURCES = {
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
    for root, package in ((ROOT, "cardwidgets"), (ROOT / "micropython", "handheld"))
    for path in (root / package).rglob("*.py")
}


def imported_by(module):
    """Our own modules, wherever in the file the import stands."""
    path = SOURCES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in SOURCES)
        elif isinstance(node, ast.ImportFrom):
            home = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names if home in SOURCES else ():
                yield f"{home}.{alias.name}" if f"{home}.{alias.name}" in SOURCES else home


def layer_of(module):
    return module.partition(".")[2].partition(".")[0]


def test_imports_point_one_way():
    wrong = []
    for module in SOURCES:
        if module.startswith("handheld"):
            allowed = PORTABLE
        elif layer_of(module) in ("", "__main__", "desktop"):
            continue
        else:
            allowed = LAYERS[: LAYERS.index(layer_of(module)) + 1]
        ours = [name for name in imported_by(module) if name.startswith("cardwidgets.")]
        wrong += [(module, name) for name in ours if layer_of(name) not in allowed]
    assert wrong == []


def test_imports_go_in_no_circle():
    graphlib.TopologicalSorter({module: set(imported_by(module)) for module in SOURCES}).prepare()


def test_the_engine_the_table_and_both_screens_name_no_game():
    names = {box.name for box in BUILT_IN}
    found = []
    for module, path in SOURCES.items():
        if module.startswith("handheld") or layer_of(module) in NAME_NO_GAME:
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            found += [(module, n.value) for n in nodes if getattr(n, "value", None) in names]
            found += [(module, name) for name in imported_by(module) if ".games." in name]
    assert [entry for entry in found if not entry[1].endswith(".games.own")] == []


def test_no_import_of_ours_hides_in_a_string():
    hidden = r"""(__import__|import_module)\(\s*f?["'](cardwidgets\.|handheld|\.)"""
    assert [m for m, path in SOURCES.items() if re.search(hidden, path.read_text("utf-8"))] == []


def test_the_screens_import_no_widget_library():
    """Nor anything else that a room of a hundred has no memory for."""
    screens = ", ".join(module for module in SOURCES if "cardwidgets.screen" in module)
    script = f"import sys, {screens}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    heavy = {"anywidget", "ipycanvas", "ipywidgets", "traitlets", "IPython", "matplotlib", "numpy"}
    assert "cardwidgets.screen.served" in loaded and not heavy & set(loaded)


def test_playing_in_a_script_loads_nothing_heavy():
    script = (
        "import sys, cardwidgets as cw; game = cw.Matatu(); "
        "game.play(cw.bot('sharp')(game.view())); str(cw.load(game.record())); print(*sys.modules)"
    )
    loaded = set(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    )
    assert "cardwidgets.games.matatu.rules" in loaded
    assert not loaded & {"IPython", "ipywidgets", "numpy", "PIL", "cardwidgets.games.memory.rules"}
