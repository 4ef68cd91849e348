"""Run All on each notebook in a new kernel, beside a notebook that only imports Matplotlib."""

import os
import tempfile
import time
from typing import Any

import nbformat
from nbclient import NotebookClient

from cardwidgets.bundled import bundled_folder

TARGET_SECONDS = 30


def run_all(notebook: Any) -> tuple[float, float]:
    """Seconds on the clock, and of the kernel's CPU time, which other work disturbs less."""
    with tempfile.TemporaryDirectory() as folder:
        start, before = time.perf_counter(), os.times()
        NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()
        clock, after = time.perf_counter() - start, os.times()
    user = after.children_user - before.children_user
    return clock, user + after.children_system - before.children_system


def main() -> None:
    files: Any = nbformat  # its functions have no types
    bare = files.v4.new_notebook(cells=[files.v4.new_code_cell("import matplotlib.pyplot")])
    run_all(bare)  # the first import builds a cache of fonts
    shown = "{:.1f} ({:.1f})".format
    baseline = shown(*run_all(bare))
    print("| Run All, new kernel | Seconds (CPU) | Only importing Matplotlib | Target | Met? |")
    print("|---|---|---|---|---|")
    for path in sorted(bundled_folder("notebooks").glob("*.ipynb")):
        clock, cpu = run_all(files.read(path, as_version=4))
        met = "yes" if clock < TARGET_SECONDS else "no"
        print(f"| {path.stem} | {shown(clock, cpu)} | {baseline} | {TARGET_SECONDS} | {met} |")


if __name__ == "__main__":
    main()
