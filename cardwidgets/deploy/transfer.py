"""Changing a board's files so that a failure costs nothing.

New files are copied to a folder of their own and verified there. Only then are they renamed
into place, so until the last moment the board holds the complete old program, if it has
room for both.
"""

import hashlib
import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath

from tqdm import tqdm

from cardwidgets.deploy.board import Board
from cardwidgets.deploy.console import warn
from cardwidgets.deploy.errors import DeployError, DiskFull

STAGING = "cardwidgets_new"
BLOCK_BYTES = 4096
_REMADE = ("lib/", "cardwidgets_decks/")  # what the same command would put back, if it were lost
_FOLDERS_BYTES = 24 * BLOCK_BYTES  # about what the folders and their lists of files may take


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def differing(board: Board, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of `files` that the board does not hold exactly."""
    held = board.call("digests", list(files))
    return {path: files[path] for path, found in zip(files, held) if found != digest(files[path])}


def present(board: Board, paths: Iterable[str]) -> list[str]:
    names = sorted(paths)
    return [path for path, found in zip(names, board.call("digests", names)) if found]


@contextmanager
def staged(board: Board, files: Mapping[str, bytes], targets: Iterable[str]) -> Iterator[None]:
    """Hold `files`, whose paths are in STAGING, for the block. Makes folders for `targets`."""
    folders = {str(up) for path in (*files, *targets) for up in PurePosixPath(path).parents}
    try:
        board.call("make_folders", sorted(folders - {"."}))
        _copy(board, differing(board, files))  # an interrupted run has left some
        if differing(board, files):
            raise DeployError(
                "A file did not arrive intact, so nothing was replaced. "
                "Run the same command again, with another cable if this keeps happening."
            )
        yield
    except DiskFull:
        board.call("remove_folder", STAGING)
        needed = _room_for(map(len, files.values())) + 2 * len(folders) * BLOCK_BYTES
        raise DiskFull(
            f"The Pico's disk is full: this needs up to {needed // 1024} KB, "
            f"and {board.call('free_bytes') // 1024} KB are free. Remove some of your files "
            "(`mpremote tree -s`, then `mpremote rm :NAME`) and run the same command again."
        ) from None
    board.call("remove_folder", STAGING)


def install(board: Board, files: Mapping[str, bytes], unwanted: list[str]) -> None:
    """Remove `unwanted`, then put `files` in place in their order."""
    waiting = {f"{STAGING}/{digest(path.encode())[:12]}": path for path in files}
    new = {name: files[path] for name, path in waiting.items()}
    old = board.call("sizes", [path for path in (*files, *unwanted) if path.startswith(_REMADE)])
    if old and _fits_only_without(board, new, old):
        warn("The Pico has no room for both versions, so the old one is removed first.")
        board.call("swap_in", list(old), [])
        unwanted = [path for path in unwanted if path not in old]
    with staged(board, new, files):
        board.call("swap_in", unwanted, list(waiting.items()))


def _fits_only_without(board: Board, new: Mapping[str, bytes], old: Mapping[str, int]) -> bool:
    """A Pico W's disk can be too small for two handhelds and a deck."""
    needed = _room_for(map(len, differing(board, new).values()))
    free = int(board.call("free_bytes"))
    return free - _FOLDERS_BYTES < needed <= free + _room_for(old.values())


def _room_for(sizes: Iterable[int]) -> int:
    return sum(math.ceil(size / BLOCK_BYTES) for size in sizes) * BLOCK_BYTES


def _copy(board: Board, files: Mapping[str, bytes]) -> None:
    if not files:
        return
    total = sum(map(len, files.values()))
    # disable=None shows the bar only on a terminal.
    with tqdm(desc="Copying", total=total, unit="B", unit_scale=True, disable=None) as bar:
        shown = 0

        def advance(written: int, size: int) -> None:
            nonlocal shown
            bar.update(written - shown)
            shown = written % size

        for path, content in files.items():
            board.write(path, content, advance)
