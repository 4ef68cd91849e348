"""A Pico's littlefs file system, made on the computer."""

import math
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from cardwidgets.deploy.blocks import SECTOR_BYTES
from cardwidgets.deploy.errors import DeployError

SPARE_BYTES = 160 * 1024  # what the handheld needs free, for saves and the games played

# As MicroPython mounts it. One that it cannot mount, it formats without a word.
_SETTINGS: dict[str, Any] = {
    "block_size": SECTOR_BYTES,
    "read_size": 32,
    "prog_size": 256,
    "cache_size": 1024,
    "lookahead_size": 32,
    "disk_version": 0x0002_0001,
}


def image(files: Mapping[str, bytes], disk_bytes: int) -> bytes:
    """The start of a disk of that size which holds `files`. What follows it may be anything.

    littlefs spreads files over all the room that it has, so they are written to the smallest
    disk that takes them, which is then told that it has grown.
    """
    sectors = disk_bytes // SECTOR_BYTES
    least = 2 + math.ceil(sum(map(len, files.values())) / SECTOR_BYTES)
    for small in range(least, sectors - SPARE_BYTES // SECTOR_BYTES + 1, 8):
        if (content := _written(files, small, sectors)) is not None:
            return content
    largest = max(files, key=lambda path: len(files[path]))
    raise DeployError(
        f"The files do not fit this Pico's disk of {disk_bytes // 1024} KB, with room left for "
        f"saves. The largest is {largest}, at {len(files[largest]) // 1024} KB. Leave some out."
    )


def _written(files: Mapping[str, bytes], small: int, sectors: int) -> bytes | None:
    """None if `small` sectors are too few."""
    try:
        from littlefs import LittleFS, LittleFSError, UserContext
    except ImportError:
        raise DeployError(
            "Making a UF2 file needs littlefs-python, which this Python lacks. In a browser's "
            "Python it cannot be installed: use Binder, or a computer with cardwidgets on it."
        ) from None

    flash = UserContext(sectors * SECTOR_BYTES)
    disk = LittleFS(flash, block_count=small, **_SETTINGS)
    try:
        for path, content in files.items():
            for folder in reversed(PurePosixPath(path).parents[:-1]):
                disk.makedirs(str(folder), exist_ok=True)
            with disk.open(path, "wb") as file:
                file.write(content)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        return None
    disk.fs_grow(sectors)
    disk.unmount()
    start, rest = flash.buffer[: small * SECTOR_BYTES], flash.buffer[small * SECTOR_BYTES :]
    return None if rest.strip(b"\xff") else bytes(start)  # growing can itself take more room
