"""The first page, and the settings."""

import sys

from cardwidgets.games import GAMES

from . import forget, load
from .colours import GREY, NAVY

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words

# What every game needs. Dropping these would leave two copies of their classes.
_SHARED = "cardwidgets.engine.game"


class Home(lists.List):
    def __init__(self, app: "App", cursor: int = 0) -> None:
        session, app.session = app.session, None
        if session:
            session.save()
        for name in list(sys.modules):
            if name.startswith("cardwidgets.") and name.count(".") == 2 and name != _SHARED:
                forget(name)
        super().__init__(app, words("home"), (), cursor)

    def begin(self, title: str, lines: "Any") -> None:
        super().begin(title, lines)
        screen = self.screen
        y = screen.height - (18 if screen.height >= 200 else 13)
        if self.top + len(self.items) * self.pitch <= y + 4:
            labels = {job: label for label, _, job in reversed(self.app.buttons.wiring)}
            back = labels.get("back") or words("hold", labels["choose"])
            screen.text(16, y, screen.width - 20, words("keys", labels["choose"], back), GREY, NAVY)

    def rows(self) -> "list[Any]":
        rows = [self.link(title, "options", "Options", name) for name, title, _, _ in GAMES]
        if load("storage").size("save.txt") >= 0:
            rows.insert(0, self.link(words("continue"), "saves", "resume"))
        best = self.link(words("best"), "reading", "best")
        return rows + [best, self.link(words("settings"), "menu", "Settings")]

    def back(self) -> None:
        pass


class Settings(lists.List):
    def __init__(self, app: "App", cursor: int = 0) -> None:
        super().__init__(app, words("settings"), (), cursor)

    def rows(self) -> "list[Any]":
        rows: list[Any] = []
        for index, name in enumerate(self.app.settings["names"]):
            label, _, action = self.link(words("player", index + 1), "keyboard", "name", index)
            rows.append((label, name or words("no-name"), action))
        return rows + [
            self.switch("sound"),
            self.switch("slow"),
            self.link(words("self-test"), "selftest", "SelfTest"),
            (words("back"), "", self.back),
        ]
