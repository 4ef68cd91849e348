"""Files in cardwidgets_data/. littlefs renames and closes a file whole or not at all."""

import os

if False:
    from collections.abc import Iterable

DATA = "cardwidgets_data/"


def size(name: str) -> int:
    """The size of a file, or -1 if there is none."""
    try:
        return os.stat(DATA + name)[6]
    except OSError:
        return -1


def move(name: str, to: str = "") -> None:
    """Rename a file, or remove it, if that can be done."""
    try:
        os.rename(DATA + name, DATA + to) if to else os.remove(DATA + name)
    except OSError:
        pass


def write(name: str, parts: "Iterable[bytes]", mode: str = "wb") -> bool:
    """Replace a file, or with mode "ab" add to it. Returns False if the disk is full."""
    target = name if mode == "ab" else "new.tmp"
    try:
        if size(".") < 0:
            os.mkdir(DATA[:-1])
        with open(DATA + target, mode) as file:
            for part in parts:
                file.write(part)
        if target != name:
            os.rename(DATA + target, DATA + name)
    except OSError:
        move("new.tmp")
        return False
    return True
