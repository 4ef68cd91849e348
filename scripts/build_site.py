"""Build a static JupyterLite site in site/, with the cardwidgets wheel and the notebooks."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import nbformat

from cardwidgets.lab import LEDGER, START_PAGE, copy_notebooks

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "site"

# What cardwidgets needs and Pyodide lacks. JupyterLite takes the widgets' front ends from this
# environment, so the wheels must be the very versions that are installed here.
CARRIED = (
    *("anyascii", "anywidget", "comm", "et_xmlfile", "ipycanvas", "ipywidgets"),
    *("jupyterlab_widgets", "openpyxl", "psygnal"),
)

# Guarded, so that a notebook downloaded from the site runs anywhere and installs nothing there.
INSTALL = """\
if __import__("sys").platform == "emscripten":  # in a browser, the first run takes a while
    %pip install -q cardwidgets
"""

CONFIG = {
    "jupyter-lite-schema-version": 0,
    "jupyter-config-data": {
        "appName": "cardwidgets",
        "disabledExtensions": ["@voila-dashboards/jupyterlab-preview"],  # it needs a server
        "litePluginSettings": {
            # Never a newer widget than its front end, nor a stranger's package of our name.
            "@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}
        },
    },
}

# JupyterLite's own pages read the jupyter-config-data element of this one.
FRONT_PAGE = f"""\
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>cardwidgets</title>
<link rel="icon" href="lab/favicon.ico">
<meta http-equiv="refresh" content="0; url=lab/index.html?path={START_PAGE}">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
<a href="lab/index.html?path={START_PAGE}">Open the start page</a>
</html>
"""


def adapt(notebook: Any) -> None:
    """Name the browser's kernel, and install in the first code cell: one key still starts play."""
    notebook.metadata.kernelspec = {
        "name": "python",
        "display_name": "Python (Pyodide)",
        "language": "python",
    }
    first = next((cell for cell in notebook.cells if cell.cell_type == "code"), None)
    if first is None:
        return
    if first.source.lstrip().startswith("%%"):  # a cell magic must be its cell's first line
        own_cell = nbformat.v4.new_code_cell(INSTALL.rstrip())  # type: ignore[no-untyped-call]
        notebook.cells.insert(notebook.cells.index(first), own_cell)
        return
    lines = first.source.splitlines()
    heading = next((n for n, line in enumerate(lines) if not line.startswith("#")), len(lines))
    first.source = "\n".join([*lines[:heading], INSTALL, *lines[heading:]])


def write_notebooks(folder: Path) -> None:
    copy_notebooks(folder)
    (folder / LEDGER).unlink()
    for path in folder.rglob("*.ipynb"):
        notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
        adapt(notebook)
        nbformat.write(notebook, path)  # type: ignore[no-untyped-call]


def pins() -> list[str]:
    return [f"{name}=={version(name)}" for name in CARRIED]


def write_wheels(folder: Path) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--no-deps"]
    run("build the wheel", "pip", "wheel", *options, "--wheel-dir", folder, ROOT)
    pure = ["--only-binary", ":all:", "--platform", "any"]
    run("download the widgets", "pip", "download", *options, *pure, "--dest", folder, *pins())


def run(job: str, *command: str | Path, folder: Path = ROOT) -> None:
    """Run a Python module, and show what it printed only if it fails."""
    done = subprocess.run([sys.executable, "-m", *command], cwd=folder, capture_output=True)
    if done.returncode:
        printed = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"{printed}\nCould not {job}. The cause is above, and site/ is unchanged.")


def build(pyodide: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        write_notebooks(source / "files")
        write_wheels(source / "pypi")
        (source / "jupyter-lite.json").write_text(json.dumps(CONFIG))
        if pyodide:
            shutil.copytree(pyodide, source / "static" / "pyodide")
        options = ["--apps=lab", "--no-sourcemaps", f"--output-dir={built}"]
        run("build the site", "jupyterlite_core", "build", *options, folder=source)
        (built / "index.html").write_text(FRONT_PAGE)
        (built / ".nojekyll").touch()  # or GitHub Pages leaves out names that start with _
        if SITE.exists():
            shutil.rmtree(SITE)
        shutil.move(built, SITE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="FOLDER",
        help="an unpacked full Pyodide release to put in the site, which then needs no other host",
    )
    pyodide = parser.parse_args().pyodide
    if pyodide and not (pyodide / "pyodide.mjs").is_file():
        parser.error(f"{pyodide.resolve()} is not a folder with pyodide.mjs in it")
    print("Building the site.", flush=True)
    build(pyodide)
    print(f"The site is in {SITE}. To try it at http://localhost:8000, run this in {ROOT}:")
    print("    python3 -m http.server --bind 127.0.0.1 --directory site")


if __name__ == "__main__":
    main()
