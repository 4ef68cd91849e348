import ast
import importlib.util
import re
import sys
from importlib.metadata import requires, version
from types import SimpleNamespace

import nbformat
import pytest
from IPython.core.inputtransformer2 import TransformerManager
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from packaging.requirements import Requirement
from support.notebooks import NOTEBOOKS, ROOT, code_cells, read

spec = importlib.util.spec_from_file_location("build_site", ROOT / "scripts" / "build_site.py")
build_site = importlib.util.module_from_spec(spec)
spec.loader.exec_module(build_site)
INSTALL = build_site.INSTALL
PYPROJECT = (ROOT / "pyproject.toml").read_text()

# In Pyodide 314, or supplied by JupyterLite's kernel.
IN_THE_BROWSER = {
    *("cloudpickle", "ipython", "matplotlib", "numpy", "pillow", "tqdm", "traitlets"),
    *("charset_normalizer", "python_dateutil", "typing_extensions", "widgetsnbextension"),
}


def adapted(*cells):
    notebook = new_notebook(cells=list(cells))
    build_site.adapt(notebook)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells]


def test_every_notebook_gains_one_install_and_loses_nothing(tmp_path):
    build_site.write_notebooks(tmp_path)
    assert {path.name for path in tmp_path.glob("*.ipynb")} == {path.name for path in NOTEBOOKS}
    assert not list(tmp_path.glob(".*"))
    for path in NOTEBOOKS:
        notebook = read(tmp_path / path.name)
        nbformat.validate(notebook)
        assert notebook.metadata.kernelspec.name == "python"
        first = code_cells(notebook)[0]
        assert INSTALL in first.source
        first.source = first.source.replace(INSTALL + "\n", "")
        assert notebook.cells == read(path).cells


def test_the_install_goes_below_a_heading_and_above_the_code():
    cells = new_markdown_cell("# Title"), new_code_cell("# Run me\nx = 1"), new_code_cell("x")
    assert adapted(*cells) == ["# Title", f"# Run me\n{INSTALL}\nx = 1", "x"]


def test_unusual_first_cells():
    assert adapted(new_markdown_cell("Words")) == ["Words"]
    assert adapted(new_code_cell("")) == [INSTALL]
    assert adapted(new_code_cell("%%time\nx = 1")) == [INSTALL.rstrip(), "%%time\nx = 1"]


@pytest.mark.parametrize("platform, installs", [("emscripten", 1), ("linux", 0), ("win32", 0)])
def test_only_a_browser_installs(platform, installs, monkeypatch):
    code, magics = TransformerManager().transform_cell(INSTALL), []
    shell = SimpleNamespace(run_line_magic=lambda *call: magics.append(call))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        exec(code, {"get_ipython": lambda: shell})
    assert magics == [("pip", "install -q cardwidgets")] * installs


def test_the_site_carries_what_the_browser_lacks_at_the_installed_versions():
    listed = re.search(r"^dependencies = (\[.*?^\])", PYPROJECT, re.DOTALL | re.MULTILINE)
    waiting, lacking = ast.literal_eval(listed[1]), set()
    while waiting:
        wanted = Requirement(waiting.pop())
        name = wanted.name.lower().replace("-", "_")
        applies = not wanted.marker or wanted.marker.evaluate({"sys_platform": "emscripten"})
        if applies and name not in IN_THE_BROWSER | lacking:
            lacking.add(name)
            waiting += requires(name) or []
    assert build_site.pins() == [f"{name}=={version(name)}" for name in sorted(lacking)]


def test_a_failed_build_says_why_and_keeps_the_old_site(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("old")
    monkeypatch.setattr(build_site, "SITE", tmp_path)
    monkeypatch.setattr(build_site, "write_wheels", lambda _: build_site.run("go on", "no_module"))
    with pytest.raises(SystemExit, match=r"No module named no_module\s+Could not go on"):
        build_site.build(None)
    assert (tmp_path / "index.html").read_text() == "old"
