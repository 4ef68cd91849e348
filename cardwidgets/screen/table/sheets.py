"""Sheets lie over the table. This is what they are made of, and what they may ask of it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.seating import Seating
from cardwidgets.table.table import Table

from ..art.looks import Look
from ..host import Host
from ..page import Action, Child, Element, button, pressing, tag
from ..surface import Surface
from .kept import Kept
from .memory import Memory

if TYPE_CHECKING:
    from cardwidgets.table.sitting import OwnPlayers

Sheet = Callable[[], Element]  # it is asked again after every action


class Owner(Protocol):
    surface: Surface
    memory: Memory
    host: Host
    look: Look

    @property
    def table(self) -> Table | None: ...
    def press(self, command: str) -> None: ...
    def obey(self, command: str) -> None: ...
    def open_sheet(self, sheet: Sheet) -> None: ...
    def close_sheet(self) -> None: ...
    def sit_at(self, game: Playable, seating: Seating, own: "OwnPlayers | None" = None) -> None: ...
    def unfinished(self) -> list[Kept]: ...
    def resume(self, kept: Kept) -> None: ...
    def change_settings(self, changes: dict[str, str]) -> None: ...


def sheet(
    title: str,
    body: Sequence[Child],
    foot: Sequence[Child],
    escape: Callable[[], object] | Action,
    enter: Action | None = None,
    kind: str = "plain",
) -> Element:
    """`escape` is what Escape or a click outside does, and `enter` what Enter does."""
    leave = pressing("escape", escape) if callable(escape) else escape
    form = tag(
        f"form.cw-sheet.cw-{kind}",
        tag("h2", title, hidden=kind == "menu"),
        tag("div.cw-body", *body),
        tag("div.cw-foot", *foot) if foot else None,
        role="dialog",
        aria_label=title,
        tabindex=-1,
        data_enter=enter,
        data_escape=leave,
    )
    return tag("div.cw-shade", form, key=title, data_escape=leave if kind != "chooser" else None)


def notice(owner: Owner, title: str, body: Sequence[Child], *buttons: Child) -> Element:
    """A sheet that is put away with Close."""
    close = button("Close", owner.close_sheet, "" if any(buttons) else "main")
    return sheet(title, body, [close, *buttons], owner.close_sheet)


def problem(words: str) -> Element:
    return tag("p.cw-problem", words, role="alert", hidden=not words)


def quiet(words: str) -> Element:
    return tag("p.cw-quiet", words, hidden=not words)


def copy_box(text: str, label: str, rows: int = 3) -> Element:
    """Text to copy by hand, where the browser lets no button do it."""
    return tag("textarea", value=text, readonly=True, rows=rows, aria_label=label)


def copy_button(words: str, text: str, kind: str = "main") -> Element:
    """The page copies by itself, and says whether it could."""
    return button(words, None, kind, data_copy=text, data_first=kind == "main", key=text)
