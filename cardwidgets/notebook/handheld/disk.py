"""A Pico's file system, in memory: the part of `os` and `open` that the handheld uses."""

import errno
import io
import os
from typing import Any


class Disk:
    urandom = staticmethod(os.urandom)

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.capacity = 1_400_000

    def open(self, path: str, mode: str) -> io.BytesIO:
        if mode == "rb":
            return io.BytesIO(self._content(path))
        if mode == "wb" or path not in self.files:
            self.files[path] = b""
        return _Writer(self, path)

    def stat(self, path: str) -> tuple[int, ...]:
        return (0,) * 6 + (len(self._content(path)),)

    def statvfs(self, path: str) -> tuple[int, ...]:
        return 1, 1, self.capacity, self.capacity - sum(map(len, self.files.values()))

    def listdir(self, folder: str) -> list[str]:
        return [path.split("/")[1] for path in self.files if path.startswith(folder + "/")]

    def mkdir(self, folder: str) -> None:
        """Folders are implied by the files in them."""

    def remove(self, path: str) -> None:
        self._content(path)
        del self.files[path]

    def rename(self, path: str, to: str) -> None:
        self.files[to] = self._content(path)
        del self.files[path]

    def _content(self, path: str) -> bytes:
        if path not in self.files:
            raise OSError(errno.ENOENT, path)
        return self.files[path]


class _Writer(io.BytesIO):
    def __init__(self, disk: Disk, path: str) -> None:
        super().__init__()
        self._disk, self._path = disk, path

    def write(self, data: Any) -> int:
        if sum(map(len, self._disk.files.values())) + len(data) > self._disk.capacity:
            raise OSError(errno.ENOSPC, self._path)
        self._disk.files[self._path] += data
        return len(data)
