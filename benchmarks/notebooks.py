"""Run All on each notebook in a new kernel, beside a notebook that only imports Matplotlib."""

import tempfile
import time

import nbformat
from nbclient import NotebookClient

from cardwidgets.bundled import bundled_folder

TARGET_SECONDS = 30


def seconds_to_run(notebook: nbformat.NotebookNode) -> float:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()
        return time.perf_counter() - start


def main() -> None:
    bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("import matplotlib.pyplot")])
    seconds_to_run(bare)  # the first import builds a cache of fonts
    baseline = seconds_to_run(bare)
    print(
        "| Run All, with the kernel's start | Seconds | Only importing Matplotlib | Target | Met? |"
    )
    print("|---|---|---|---|---|")
    for path in sorted(bundled_folder("notebooks").glob("*.ipynb")):
        seconds = seconds_to_run(nbformat.read(path, as_version=4))
        met = "yes" if seconds < TARGET_SECONDS else "no"
        print(f"| {path.name} | {seconds:.1f} | {baseline:.1f} | under {TARGET_SECONDS} | {met} |")


if __name__ == "__main__":
    main()
