"""A page of rows to choose from."""

from . import lists, load
from .buttons import ARROWS

if False:
    from typing import Any

    from .app import App

words = lists.words


class Page:
    """A row is (label, value, action). The action is a page to open, as a tuple, or a function.

    The function may return the row's new value.
    """

    unsaved = False  # a setting has changed

    def __init__(
        self, app: "App", title: "Any", rows: "Any", cursor: int = 0, lines: "Any" = ()
    ) -> None:
        self.app = app
        self.cursor = cursor
        self.top = lists.heading(app.screen, title, lines)
        self.set_rows(rows)

    def set_rows(self, rows: "Any") -> None:
        self.rows: Any = [[words(label), words(value), action] for label, value, action in rows]
        self.paint()

    def paint(self) -> None:
        lists.show_rows(self.app.screen, self.top, self.rows, self.cursor)

    def back(self) -> None:
        self.app.open("menu", "Home")

    def switch(self, app: "App", name: str) -> "Any":
        """A row that turns a setting on and off."""

        def toggle() -> "Any":
            self.unsaved, app.settings[name] = True, not app.settings[name]
            return ("on",) if app.settings[name] else ("off",)

        return (name,), ("on",) if app.settings[name] else ("off",), toggle

    def key(self, job: str) -> None:
        if job == "back":
            self.back()
        elif job == "choose":
            row = self.rows[self.cursor]
            if type(row[2]) is tuple:
                self.app.open(*row[2])
            elif value := row[2]():
                row[1] = words(value)
                self.paint()
        elif job in ARROWS:
            self.cursor = (self.cursor + (1 if job in ARROWS[2:] else -1)) % len(self.rows)
            self.paint()

    def step(self) -> None:
        if self.unsaved:
            self.unsaved = False
            load("settings").write(self.app.settings)
