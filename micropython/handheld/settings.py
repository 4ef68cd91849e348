"""settings.json: the names, the switches, and the options last chosen for each game."""

import json

from . import storage

if False:
    from typing import Any


_NAME = "settings.json"


def read() -> "dict[str, Any]":
    """The defaults, and over them whatever the file holds that is of the right type."""
    settings: dict[str, Any] = {
        "version": 1,
        "sound": True,
        "slow": False,
        "names": [],
        "games": {},
    }
    if storage.size(_NAME) >= 0:
        try:
            with open(storage.DATA + _NAME, "rb") as file:
                found = json.load(file)
            if type(found) is not dict or found.get("version") != 1:
                raise ValueError
            for key, default in list(settings.items()):
                if type(found.get(key)) is type(default):
                    settings[key] = found[key]
        except (OSError, ValueError, RuntimeError, MemoryError):
            storage.move(_NAME, _NAME + ".bad")
    names = settings["names"] + ["", ""]
    settings["names"] = [name[:16] if type(name) is str else "" for name in names[:2]]
    games = settings["games"]
    settings["games"] = {name: games[name] for name in games if type(games[name]) is dict}
    return settings


def write(settings: "dict[str, Any]") -> None:
    games = settings["games"]
    settings["games"] = {name: games[name] for name in games if games[name]}
    if settings != read():  # spare the flash
        storage.write(_NAME, (json.dumps(settings).encode(),))
