"""Which of our files go on a board.

`mip` needs them as a list. To bring that up to date: python -m cardwidgets.deploy.contents
"""

import json
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from cardwidgets.bundled import bundled_folder

_PORTABLE_FOLDERS = ("pico", "engine", "table")
# How the names of such files of a game begin.
_NOT_FOR_A_BOARD = ("teaching", "coach", "walkthrough", "ranking", "expert", "par.py")
_SUFFIXES = (".py", ".txt", ".bin", ".json")


def handheld_folder() -> Path:
    return bundled_folder("micropython")


def sources() -> dict[str, Path]:
    """Each file of ours, by its path under a board's lib/."""
    folder = handheld_folder()
    found = {path.relative_to(folder.parent): path for path in _portable(folder.parent)}
    found |= {path.relative_to(folder): path for path in (folder / "handheld").rglob("*")}
    return {place.as_posix(): found[place] for place in sorted(found) if _is_ours(found[place])}


def package_json() -> str:
    """An address in it starts from the handheld's folder."""
    urls = [[path, path if path.startswith("handheld/") else f"../{path}"] for path in sources()]
    lines = ",\n".join(f"    {json.dumps(url)}" for url in urls)
    return f'{{\n  "version": "{version("cardwidgets")}",\n  "urls": [\n{lines}\n  ]\n}}\n'


def _portable(root: Path) -> Iterator[Path]:
    package = root / "cardwidgets"
    yield package / "__init__.py"
    for name in _PORTABLE_FOLDERS:
        yield from (p for p in (package / name).rglob("*") if p.name != "shared.py")
    for pattern in ("games/*", "games/*/*"):
        yield from (p for p in package.glob(pattern) if not p.name.startswith(_NOT_FOR_A_BOARD))


def _is_ours(path: Path) -> bool:
    """Not a folder, nor something that Python or an editor left there."""
    return path.is_file() and path.suffix in _SUFFIXES and not path.name.startswith(".")


if __name__ == "__main__":
    (handheld_folder() / "package.json").write_text(package_json(), newline="\n")
