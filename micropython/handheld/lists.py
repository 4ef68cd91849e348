"""The look of every page that is not a table: a title, some text, and rows to choose from."""

from cardwidgets.words import say

from . import load
from .buttons import ARROWS
from .colours import FELT, GOLD, GREY, NAVY, WHITE
from .screen import encode

if False:
    from collections.abc import Callable
    from typing import Any

    from .app import App

    Row = tuple[str, str, Callable[[], object]]  # label, value, what choosing it does


def words(*message: "Any") -> str:
    return say(message, True)


def words_or(code: str, plain: object) -> str:
    """A game from elsewhere may have no words for its options."""
    found = code if "{" in code or "}" in code else words(code)
    return str(plain) if found == code else found


class List:
    """A page fills in `rows` and `back`."""

    def __init__(self, app: "App", title: str, lines: "Any" = (), cursor: int = 0) -> None:
        self.app = app
        self.cursor = cursor
        self.first = 0
        self.begin(title, lines)

    def begin(self, title: str, lines: "Any") -> None:
        screen = self.screen = self.app.screen
        tall = screen.height >= 200
        self.pitch = 20 if tall else 16
        y = self.heading(title) + (9 if tall else 4)
        for line in lines:
            for part in screen.wrap(line, screen.width - 16):
                if y + 14 + self.pitch <= screen.height:
                    screen.text(8, y, screen.width - 16, part, GREY, NAVY)
                    y += 16 if tall else 14
        self.top = y + (0 if not lines else 8 if tall else 3)
        self.count = max(1, (screen.height - self.top - 13) // self.pitch + 1)
        self.items = self.rows()
        self.paint()

    def heading(self, title: str) -> int:
        """Clear the screen, and return the height of the title."""
        screen = self.screen
        large = screen.height >= 200
        height = 34 if large else 18
        screen.shown = {}
        screen.fill(0, 0, screen.width, height, FELT)
        screen.fill(0, height, screen.width, screen.height - height, NAVY)
        if large and 2 * screen.measure(encode(title[:80])) < screen.width - 8:
            screen.large(screen.width // 2, 6, title, WHITE, FELT)
        else:
            screen.text(8, height // 2 - 5, screen.width - 16, title, WHITE, FELT)
        return height

    def rows(self) -> "list[Row]":
        return []

    def link(self, label: str, *page: "Any") -> "Row":
        """A row that opens another page."""
        return label, "", lambda: self.app.open(*page)

    def switch(self, name: str) -> "Row":
        """A row that turns a setting on and off."""
        settings = self.app.settings

        def toggle() -> None:
            settings[name] = not settings[name]
            load("storage").write_settings(settings)

        return words(name), words("on" if settings[name] else "off"), toggle

    def back(self) -> None:
        self.app.open("menu", "Home")

    def step(self) -> None:
        pass

    def key(self, job: str) -> None:
        if job == "back":
            self.back()
        elif job == "choose":
            self.items[self.cursor][2]()
            if not self.app.next:
                self.items = self.rows()
        elif job in ARROWS:
            self.cursor = (self.cursor + (1 if job in ("right", "down") else -1)) % len(self.items)
        if not self.app.next:
            self.paint()

    def paint(self) -> None:
        screen, items, count = self.screen, self.items, self.count
        self.cursor = min(self.cursor, max(len(items) - 1, 0))
        first = self.first = max(min(self.first, self.cursor), self.cursor - count + 1)
        right, split = screen.width - 11, 108 if screen.width == 240 else 140
        wide = not any([item[1] for item in items])
        for place in range(count):
            index, y = first + place, self.top + place * self.pitch
            label, value = items[index][:2] if index < len(items) else ("", "")
            chosen = index == self.cursor and label != ""
            screen.text(5, y, 8, "\x0f" * chosen, GOLD, NAVY)
            screen.text(16, y, (right if wide else split) - 18, label, GOLD if chosen else WHITE, NAVY)
            if not wide:
                screen.text(split, y, right - split, value, GREY, NAVY)
            more = place == count - 1 and index + 1 < len(items)
            arrow = "\x11" if more else "\x10" if first and not place else ""
            screen.text(right, y, 10, arrow, GREY, NAVY)
