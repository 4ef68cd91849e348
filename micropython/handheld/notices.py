"""Pages that tell of trouble."""

from . import load

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words


class Notice(lists.List):
    def rows(self) -> "list[Any]":
        menu = self.link(words("menu"), "menu", "Home")
        return [(words("carry-on"), "", self.back), menu] if self.app.session else [menu]

    def back(self) -> None:
        self.app.session.show() if self.app.session else super().back()


def notice(app: "App", title: "Any", line: "Any") -> Notice:
    return Notice(app, words(*title), [words(*line)])


def crash(app: "App", kind: str, text: str) -> Notice:
    lines = [f"{kind}: {text}"]
    if app.session:
        lines.append(words("game-kept"))
        app.session.save()
    return Notice(app, words("crashed"), lines)
