"""Files in cardwidgets_data/. littlefs renames and closes a file whole or not at all."""

import os

from .clock import Alarm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

DATA = "cardwidgets_data/"
_WAIT_MS = 2000  # with time to finish a slide and to write, a move is safe within three seconds


def size(name: str) -> int:
    """The size of a file, or -1 if there is none."""
    try:
        return os.stat(DATA + name)[6]
    except OSError:
        return -1


def free() -> int:
    """How many bytes of the disk are free."""
    block_size, _, _, free_blocks = os.statvfs(".")[:4]
    return block_size * free_blocks


def read(name: str) -> bytes:
    """What a file holds, or nothing if there is none."""
    if size(name) < 0:
        return b""
    with open(DATA + name, "rb") as file:
        return file.read()


def lines(name: str) -> "Iterator[bytes]":
    if size(name) >= 0:
        with open(DATA + name, "rb") as file:
            yield from file


def write(name: str, pieces: "Iterable[bytes]") -> None:
    """Replace a file. Whether the power or the disk runs out, the old one or the new one stays."""
    remove("new.tmp")
    append("new.tmp", pieces)
    rename("new.tmp", name)


def append(name: str, pieces: "Iterable[bytes]") -> None:
    if size(".") < 0:
        os.mkdir(DATA[:-1])
    with open(DATA + name, "ab") as file:
        for piece in pieces:
            file.write(piece)


def rename(name: str, to: str) -> None:
    os.rename(DATA + name, DATA + to)


def remove(name: str) -> None:
    if size(name) >= 0:
        os.remove(DATA + name)


def set_aside(name: str) -> None:
    """Keep a file that cannot be read, under a name that ends in .bad."""
    try:
        rename(name, name + ".bad")
    except OSError:  # a full disk: it will be tried again at the next start
        pass


class Backlog:
    """Writes wait here a moment, so that a run of changes wears the flash only once."""

    def __init__(self) -> None:
        self.disk_full = False
        self._writes: dict[str, Callable[[], None]] = {}
        self._alarm = Alarm()

    def add(self, name: str, write: "Callable[[], None]") -> None:
        self._writes[name] = write
        if not self._alarm.is_set:
            self._alarm.set(_WAIT_MS)

    def hurry(self) -> None:
        """Write as soon as the screen is still."""
        self._alarm.set(0)

    def due(self) -> bool:
        return self._alarm.rings()

    def flush(self) -> None:
        if self._writes:
            self.disk_full = False
        for name in sorted(self._writes):
            write = self._writes.pop(name)
            try:
                write()
            except OSError:
                self.disk_full = True
            except MemoryError:
                self.add(name, write)  # to try again, once some has been freed
                raise
