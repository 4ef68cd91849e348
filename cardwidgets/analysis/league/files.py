"""Finding the players' files in a folder, and a name for each."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

MOST_FILES = 500  # of Python
MOST_ITEMS = 20_000  # files and folders of any kind
LARGEST_FILE = 1_000_000  # bytes
_AFTER_A_NAME_IN_MOODLE = re.compile(r"_\d+_assignsubmission_[a-z]+_?")


class Problem(NamedTuple):
    """A file that gave no player."""

    file: str
    reason: str


class NoPlayer(ValueError):
    pass


class PlayerFile:
    """A file as it was when the league began. `title` is its path within the league's folder."""

    def __init__(self, path: Path, title: str) -> None:
        self.path, self.title = str(path.absolute()), title
        try:
            if path.is_dir():
                raise NoPlayer("This folder has no .py file in it.")
            if path.suffix.lower() == ".zip":
                raise NoPlayer("It is a zip file. Unpack it first.")
            if not _is_python(path):
                raise NoPlayer("It is not a .py file.")
            if path.stat().st_size > LARGEST_FILE:
                raise NoPlayer(f"It is larger than {LARGEST_FILE:,} bytes.")
            self.source = path.read_bytes()
        except OSError as error:
            raise NoPlayer(f"It cannot be read: {error.strerror}.") from None


def files_in(place: Path) -> Iterator[tuple[str, Path]]:
    """Each player's name and file, and anything else that the teacher should be told about.

    A folder with one .py file is one student's. It names the player, and the rest of it is ignored.
    """
    if place.is_file():
        yield place.stem, place
        return
    paths = _contents(place)
    scripts = [path for path in paths if _is_python(place / path)]
    if len(scripts) > MOST_FILES:
        raise ValueError(f"{place} holds more than {MOST_FILES} .py files, a league's most.")
    scripts_in = Counter(folder for path in scripts for folder in path.parents)
    for path in paths:
        own_folders = [folder for folder in path.parents[:-1] if scripts_in[folder] < 2]
        if own_folders and path in scripts:
            yield _AFTER_A_NAME_IN_MOODLE.sub("", own_folders[-1].as_posix()), place / path
        elif not own_folders and not scripts_in[path]:
            yield _AFTER_A_NAME_IN_MOODLE.sub("", path.with_suffix("").as_posix()), place / path


def _contents(folder: Path) -> list[Path]:
    """All that is in it, as paths from it, apart from what computers leave lying about."""
    if not folder.is_dir():
        raise FileNotFoundError(f"There is no folder or file {folder.absolute()}.")
    paths = [path.relative_to(folder) for path in islice(folder.rglob("*"), MOST_ITEMS + 1)]
    if len(paths) > MOST_ITEMS:
        raise ValueError(f"{folder} holds more than {MOST_ITEMS:,} files. Is it the right folder?")
    shown = [path for path in paths if not any(p.startswith((".", "__")) for p in path.parts)]
    return sorted(shown, key=lambda path: (path.with_suffix("").as_posix().casefold(), path))


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()
