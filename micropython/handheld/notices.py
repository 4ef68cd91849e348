"""Pages that tell of trouble."""

from . import page

if False:
    from typing import Any

    from .app import App


class Notice(page.Page):
    def __init__(self, app: "App", title: "Any", *lines: "Any") -> None:
        rows: list[Any] = [(("menu",), "", ("menu", "Home"))]
        if app.session:
            rows.insert(0, (("carry-on",), "", ("session", "show")))
        super().__init__(app, title, rows, 0, lines)


def crash(app: "App", error: str) -> Notice:
    if not app.session:
        return Notice(app, ("crashed",), error)
    app.session.save()
    return Notice(app, ("crashed",), error, ("game-kept",))
