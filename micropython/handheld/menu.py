"""The first page, and the settings."""

from . import forget, page, storage
from .screen import GREY

if False:
    from typing import Any

    from .app import App


class Home(page.Page):
    def __init__(self, app: "App") -> None:
        if app.session:
            app.session.save()
        app.session = None
        for part in ("_bots",):
            forget(part)

        from cardwidgets.old_table.games import GAMES

        rows: list[Any] = [(entry[1], "", ("start", "prepare", entry[0])) for entry in GAMES]
        if storage.size("save.txt") >= 0:
            rows.insert(0, (("continue",), "", ("resume", "resume")))
        rows += [(("best",), "", ("reading", "best")), (("settings",), "", ("menu", "Settings"))]
        super().__init__(app, ("home",), rows)

        screen = app.screen
        if len(rows) <= (8 if screen.tall else 6):
            y = screen.height - (18 if screen.tall else 13)
            screen.text(16, y, screen.width - 20, page.words(_keys(app)), GREY)

    def back(self) -> None:
        pass


def _keys(app: "App") -> "Any":
    labels = dict(reversed(list(zip(app.buttons.jobs, app.buttons.labels.split("\0")))))
    return "keys", labels["choose"], labels.get("back") or ("hold", labels["choose"])


class Settings(page.Page):
    def __init__(self, app: "App", cursor: int = 0) -> None:
        rows: list[Any] = [
            (("player", index + 1), name or ("no-name",), ("keyboard", "name", index))
            for index, name in enumerate(app.settings["names"])
        ]
        rows += [
            self.switch(app, "sound"),
            self.switch(app, "slow"),
            (("self-test",), "", ("selftest", "SelfTest")),
            (("back",), "", self.back),
        ]
        super().__init__(app, ("settings",), rows, cursor)
