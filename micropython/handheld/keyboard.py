"""Typing a name or a deal number with the arrow buttons."""

from . import lists, load
from .buttons import ARROWS
from .screen import BLUE, GOLD, NAVY, WHITE

if False:
    from typing import Any

    from .app import App

_RUB_OUT, _DONE = b"\x0e", b"OK"


class Keyboard:
    def __init__(self, app: "App", title: "Any", text: str, keys: bytes, done: "Any") -> None:
        self.screen, self.done = app.screen, done
        self.text = self.before = text
        self.keys = [bytes((key,)) for key in keys] + [_RUB_OUT, _DONE]
        self.columns, self.longest = (10, 8) if len(keys) > 10 else (6, 9)
        self.cursor = 0
        self.top = lists.heading(app.screen, title)
        self.paint(*range(len(self.keys)))

    def paint(self, *changed: int) -> None:
        screen, columns = self.screen, self.columns
        across, down = (23, 26 if screen.tall else 21) if columns == 10 else (27, 26)
        left, top = (screen.width - across * columns) // 2, self.top + (34 if screen.tall else 21)
        screen.text(left + 2, self.top + (8 if screen.tall else 2), 150, self.text + "_", GOLD)
        for index in changed:
            chosen, key = index == self.cursor, self.keys[index]
            tile = screen.tile(across - 2, down - 2, GOLD if chosen else BLUE)
            x = (across - 1 - screen.measure(key)) // 2
            screen.stamp(tile, key, x, down // 2 - 6, NAVY if chosen else WHITE)
            x, y = left + index % columns * across, top + index // columns * down
            screen.send(x + 1, y, across - 2, down - 2)

    def step(self) -> None:
        pass

    def key(self, job: str) -> None:
        old, key = self.cursor, self.keys[self.cursor]
        if job in ARROWS:
            step = (-1, -self.columns, 1, self.columns)[ARROWS.index(job)]
            self.cursor = (old + step) % len(self.keys)
            self.paint(self.cursor, old)
        elif job == "back":
            self.done(self.before)
        elif job == "choose" and key == _DONE:
            self.done(self.text.strip())
        elif job == "choose":
            text = self.text
            if key == _RUB_OUT:
                self.text = text[:-1]
            elif len(text) < self.longest:  # a word starts with a capital
                self.text = (text.encode() + (key if text[-1:] in " -" else key.lower())).decode()
            self.paint()


def name(app: "App", index: int) -> Keyboard:
    def done(text: str) -> None:
        app.settings["names"][index] = text
        load("settings").write(app.settings)
        app.open("menu", "Settings", index)

    keys = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ- 0123456789"
    return Keyboard(app, ("player", index + 1), app.settings["names"][index], keys, done)


def deal(app: "App", game: str, number: "int | None") -> Keyboard:
    def done(text: str) -> None:
        app.open("options", "Options", game, int(text or 0) or None)

    return Keyboard(app, ("deal-number",), str(number or ""), b"1234567890", done)
