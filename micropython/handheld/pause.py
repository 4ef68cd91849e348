"""The pause page. The table is not woken while it shows."""

from . import page

if False:
    from typing import Any

    from .app import App


class Pause(page.Page):
    def __init__(self, app: "App", cursor: int = 0, title: "Any" = ("paused",)) -> None:
        table = app.session.table
        rows = [
            (("carry-on",), "", self.back),
            (("hint-label",), "", lambda: self.back(table.hint)),
            (("undo-label",), "", lambda: self.back(table.undo)),
            (("scores",), "", lambda: self.back(table.show_scores)),
            (("rules",), "", ("reading", "rules", table.game.name, ("pause", "Pause", 4))),
            self.switch(app, "slow"),
            self.switch(app, "sound"),
            (("deal",), str(table.game.deal), int),
            (("menu",), "", ("menu", "Home")),
        ]
        super().__init__(app, title, rows, cursor)

    def step(self) -> None:
        super().step()
        self.app.session.save()  # after the page is painted, so that it shows at once

    def back(self, action: "Any" = None) -> None:
        self.app.session.table.slow = self.app.settings["slow"]
        self.app.open("session", "show", action)
