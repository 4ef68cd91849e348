"""`cardwidgets lab`: copy the notebooks to a working folder and open JupyterLab there."""

import argparse
import hashlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardwidgets.bundled import bundled_folder

START_PAGE = "start.ipynb"
# The hash of each file as it was copied, which tells a user's edits from an old release.
LEDGER = ".cardwidgets-copied.json"
# Turns off the question about Jupyter's news, which would cover the table.
CONFIG = Path(__file__).parent / "lab_config"


class Kept(NamedTuple):
    """The files that were not brought up to date."""

    edited: list[str]
    read_only: list[str]


def add_command(commands: Any) -> None:
    parser = commands.add_parser("lab", help="play and learn in JupyterLab", description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("my-notebooks"),
        help="the working folder (default: my-notebooks)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    parser.set_defaults(run=run)


def copy_notebooks(folder: Path) -> Kept:
    """Copy what is missing, and what is out of date but untouched."""
    source = bundled_folder("notebooks")
    copied = _read_ledger(folder)
    kept = Kept([], [])
    for original in sorted(source.rglob("*")):
        name = original.relative_to(source).as_posix()
        if original.is_dir() or any(part[0] in "._" for part in name.split("/")):
            continue
        target, content = folder / name, original.read_bytes()
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
        elif (present := target.read_bytes()) != content:
            if _hash(present) != copied.get(name):
                kept.edited.append(name)
                continue
            try:
                target.write_bytes(content)
            except PermissionError:
                kept.read_only.append(name)
                continue
        copied[name] = _hash(content)
    with suppress(PermissionError):  # at worst, an untouched file is later kept as if edited
        (folder / LEDGER).write_text(json.dumps(copied, indent=1))
    return kept


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder.resolve()
    try:
        kept = copy_notebooks(folder)
    except OSError as error:
        print(f"Cannot copy the notebooks to {folder}: {error.strerror}.", file=sys.stderr)
        return 1
    print(f"Your notebooks are in {folder}", flush=True)
    if edited := ", ".join(kept.edited):
        print(f"Kept your edits to {edited}. Delete one to get a fresh copy.", flush=True)
    if read_only := ", ".join(kept.read_only):
        print(f"Read-only, so not updated: {read_only}.", flush=True)

    searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    from jupyterlab.labapp import LabApp

    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START_PAGE}",
        "--allow-root",  # containers often have no other user
    ]
    if arguments.no_browser:
        options.append("--no-browser")
    if arguments.port is not None:
        options.append(f"--port={arguments.port}")
    LabApp.launch_instance(options)
    return 0


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        ledger = json.loads((folder / LEDGER).read_text())
    except (OSError, ValueError):
        return {}  # then every file that differs counts as edited
    return ledger if isinstance(ledger, dict) else {}


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
