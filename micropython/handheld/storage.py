"""Files in cardwidgets_data/. One is replaced whole or not at all, whenever the power goes."""

import json
import os

if False:
    from collections.abc import Iterable
    from typing import Any

DATA = "cardwidgets_data/"


def size(name: str) -> int:
    """The size of a file, or -1 if there is none."""
    try:
        return os.stat(DATA + name)[6]
    except OSError:
        return -1


def remove(name: str) -> None:
    try:
        os.remove(DATA + name)
    except OSError:
        pass


def rename(name: str, to: str) -> None:
    try:
        os.rename(DATA + name, DATA + to)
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
        remove("new.tmp")
        return False
    return True


def write_json(name: str, value: "Any") -> bool:
    return write(name, (json.dumps(value).encode(),))


def read_json(name: str, defaults: "dict[str, Any]") -> "dict[str, Any]":
    """The defaults, updated from a file with whatever is of the right type."""
    defaults["version"] = 1
    if size(name) < 0:
        return defaults
    try:
        with open(DATA + name, "rb") as file:
            found = json.loads(file.read(4096).decode())
        if found["version"] != 1:
            raise ValueError
        for key in defaults:
            if type(found.get(key)) is type(defaults[key]):
                defaults[key] = found[key]
    except (OSError, ValueError, KeyError, TypeError, RuntimeError):
        rename(name, name + ".bad")
    return defaults


def read_settings() -> "dict[str, Any]":
    settings = read_json("settings.json", {"sound": True, "slow": False, "names": [], "games": {}})
    settings["names"] = [name[:16] if type(name) is str else "" for name in settings["names"][:2]]
    settings["names"] += [""] * (2 - len(settings["names"]))
    return settings


def write_settings(settings: "dict[str, Any]") -> None:
    if settings != read_settings():  # spare the flash
        write_json("settings.json", settings)
