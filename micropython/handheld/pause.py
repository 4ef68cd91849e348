"""The pause page. The table is not woken while it shows."""

from . import load

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words


class Pause(lists.List):
    def __init__(self, app: "App", title: str = "paused", cursor: int = 0) -> None:
        self.table = app.session.table
        super().__init__(app, words(title), (), cursor)
        app.session.save()

    def rows(self) -> "list[Any]":
        table = self.table
        return [
            (words("carry-on"), "", self.back),
            (words("hint-label"), "", lambda: self.back(table.hint)),
            (words("undo-label"), "", lambda: self.back(table.undo)),
            (words("scores"), "", lambda: self.back(table.show_scores)),
            self.link(words("rules"), "reading", "rules", table.game.name),
            self.switch("slow"),
            self.switch("sound"),
            (words("deal"), str(table.game.deal), lambda: None),
            self.link(words("menu"), "menu", "Home"),
        ]

    def back(self, then: "Any" = None) -> None:
        self.table.slow = self.app.settings["slow"]
        if then:
            then()
        self.app.session.show()
