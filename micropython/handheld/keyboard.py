"""Typing a name or a deal number with the arrow buttons."""

from . import load
from .colours import BLUE, GOLD, NAVY, WHITE
from .screen import encode

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words

_RUB_OUT, _DONE = "\x0e", "OK"


class Keyboard(lists.List):
    def __init__(self, app: "App", title: str, text: str, keys: str, most: int, done: "Any") -> None:
        self.text, self.most, self.done = text, most, done
        self.before = text
        self.keys = list(keys) + [_RUB_OUT, _DONE]
        self.columns = 10 if len(keys) > 10 else 6
        self.drawn = -1
        super().__init__(app, title)

    def paint(self) -> None:
        screen, columns = self.screen, self.columns
        tall = screen.height >= 200
        across, down = 230 // columns, 24 if columns == 6 and not tall else 25 if tall else 19
        left, top = (screen.width - across * columns) // 2, self.top + (30 if tall else 19)
        screen.text(left + 2, self.top + 4 * tall, 220, self.text + "_", GOLD, NAVY)
        for index in range(len(self.keys)) if self.drawn < 0 else {self.drawn, self.cursor}:
            chosen, codes = index == self.cursor, encode(self.keys[index])
            tile = screen.tile(across - 2, down - 2, GOLD if chosen else BLUE)
            x = (across - 1 - screen.measure(codes)) // 2
            screen.stamp(tile, codes, x, down // 2 - 6, NAVY if chosen else WHITE)
            x, y = left + index % columns * across, top + index // columns * down
            screen.send(x + 1, y, across - 2, down - 2)
        self.drawn = self.cursor

    def key(self, job: str) -> None:
        key, columns = self.keys[self.cursor], self.columns
        if job == "back" or (job == "choose" and key == _DONE):
            self.done(self.before if job == "back" else self.text.strip())
            return
        if job == "choose" and key == _RUB_OUT:
            self.text = self.text[:-1]
        elif job == "choose":  # a word starts with a capital
            self.text += key if self.text[-1:] in " -" else key.lower()
            self.text = self.text[: self.most]
        step = {"left": -1, "right": 1, "up": -columns, "down": columns}.get(job, 0)
        self.cursor = (self.cursor + step) % len(self.keys)
        self.paint()


def name(app: "App", index: int) -> Keyboard:
    def done(text: str) -> None:
        app.settings["names"][index] = text
        load("storage").write_settings(app.settings)
        app.open("menu", "Settings", index)

    keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ- 0123456789"
    return Keyboard(app, words("player", index + 1), app.settings["names"][index], keys, 8, done)


def deal(app: "App", game: str, number: "int | None", cursor: int) -> Keyboard:
    def done(text: str) -> None:
        app.open("options", "Options", game, int(text or 0) or None, 0 if text else cursor)

    return Keyboard(app, words("deal-number"), str(number or ""), "1234567890", 9, done)
