"""Running the notebooks, as they are or with the teacher's page's solutions."""

import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if path.name.startswith("lesson-")]
EXERCISE = re.compile(r'^check\("(\d[a-z])"', re.MULTILINE)


def read(path):
    return nbformat.read(path, as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def exercises(notebook):
    """Each exercise's name, and its cell."""
    return {name: cell for cell in code_cells(notebook) for name in EXERCISE.findall(cell.source)}


def solutions():
    """Each exercise's name, and its code in docs/teaching.md."""
    page = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"```(?:python|py)\n(.*?)```", page, re.DOTALL))
    return dict(
        re.findall(r"^# (\d[a-z])\n(.*?)(?=^# \d[a-z]\n|\Z)", code, re.DOTALL | re.MULTILINE)
    )


def answered(cell, code):
    """The cell's source with this code in place of the starter, and its own check."""
    return code + "\n" + cell.source[EXERCISE.search(cell.source).start() :]


def execute(notebook, folder):
    """Run All in a new kernel. An error in any cell is raised."""
    resources = {"metadata": {"path": str(folder)}}
    return NotebookClient(notebook, timeout=600, startup_timeout=180, resources=resources).execute()


def text_of(cell):
    return "".join(
        output.get("text") or output.get("data", {}).get("text/plain", "")
        for output in cell.outputs
    )
