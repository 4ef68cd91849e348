"""settings.json: the names, the switches, and what was last chosen for each game."""

import json
import os

from . import storage

_FILE = "settings.json"
SEATS = 6
LONGEST_NAME = 16


class Settings:
    def __init__(self) -> None:
        found = _read()
        names = found.get("names")
        names = (names if isinstance(names, list) else []) + [""] * SEATS
        games = found.get("games")
        games = games if isinstance(games, dict) else {}
        stick, mark = found.get("stick"), found.get("mark")

        # It goes on every hand-in, to tell apart students who have the same name.
        self.mark = mark[:LONGEST_NAME] if mark and type(mark) is str else os.urandom(4).hex()
        self.sound = found.get("sound") is not False
        self.slow = found.get("slow") is True  # a longer look at cards that do not match
        self.stick = stick if isinstance(stick, bool) else None  # see menus/settings.py
        self.names = [name[:LONGEST_NAME] if type(name) is str else "" for name in names[:SEATS]]
        self.games: dict[str, dict[str, object]] = {
            name: chosen for name, chosen in games.items() if isinstance(chosen, dict)
        }

    def write(self) -> None:
        fields = {
            "version": 2,
            "mark": self.mark,
            "sound": self.sound,
            "slow": self.slow,
            "stick": self.stick,
            "names": self.names,
            "games": {name: chosen for name, chosen in self.games.items() if chosen},
        }
        if fields != _read():  # spare the flash
            storage.write(_FILE, [json.dumps(fields).encode()])


def _read() -> "dict[str, object]":
    if storage.size(_FILE) < 0:
        return {}
    try:
        found = json.loads(storage.read(_FILE).decode())
    except (ValueError, RuntimeError, MemoryError):  # the last two, for brackets without end
        found = None
    if isinstance(found, dict) and found.get("version") in (1, 2):
        return found
    storage.set_aside(_FILE)
    return {}
