"""A table's dialog, such as the scores, as a page."""

from . import load

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words


class Page(lists.List):
    def __init__(self, app: "App") -> None:
        self.dialog: Any = None
        self.app = app
        self.update()

    def update(self) -> None:
        dialog = self.app.session.table.dialog
        if dialog is self.dialog:
            self.cursor = dialog.cursor
            self.paint()
        else:
            self.dialog = dialog
            lines = [words(*line) for line in dialog.lines]
            super().__init__(self.app, words(*dialog.title), lines, dialog.cursor)

    def rows(self) -> "list[Any]":
        return [(words(*choice[0]), "") for choice in self.dialog.choices]

    def key(self, job: str) -> None:
        self.app.session.key(job)

    def step(self) -> None:
        self.app.session.step()
