"""The painter for a table's dialog, such as the scores."""

from . import lists

if False:
    from typing import Any

    from .screen import Screen


def paint(screen: "Screen", table: "Any", moved: bool) -> None:
    dialog = table.dialog
    shown, top, rows = screen.shown.get(-2, (None, 0, []))
    if shown is not dialog:
        full = [table.note] if table.note == ("disk-full",) else []
        top = lists.heading(screen, dialog.title, full + list(dialog.lines))
        rows = [(lists.words(choice[0]), "") for choice in dialog.choices]
        screen.shown[-2] = dialog, top, rows
    lists.show_rows(screen, top, rows, dialog.cursor)
