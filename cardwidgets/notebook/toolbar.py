"""The buttons under the table, and the panels that some of them open."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import ipywidgets as widgets

from cardwidgets.old_table.table import Table

from .art.looks import LOOKS
from .help_text import help_html
from .record_panel import RecordPanel

if TYPE_CHECKING:
    from .table_widget import TableWidget


class Toolbar:
    """Every widget is made when it is first shown, since each one slows the first paint."""

    def __init__(self, owner: "TableWidget") -> None:
        self._owner = owner
        self._made: dict[str, widgets.Widget] = {}
        self._open: str | None = None
        self._record: RecordPanel | None = None

    def rows(self) -> list[widgets.Widget]:
        rows = [self._once("buttons", self._make_buttons)]
        return rows + [self._made[self._open]] if self._open else rows

    def way_back(self) -> widgets.Widget:
        owner = self._owner
        return self._once("back", lambda: owner.row(owner.button("Back to the game", self._back)))

    def close_panel(self) -> None:
        self._open = None

    def refresh(self) -> None:
        if self._open == "record" and self._record:
            self._record.refresh()
        elif self._open == "help":
            self._made["help"].value = help_html(self._owner.game.name)

    def _once(self, name: str, make: Callable[[], widgets.Widget]) -> widgets.Widget:
        if name not in self._made:
            self._made[name] = make()
        return self._made[name]

    def _make_buttons(self) -> widgets.Widget:
        owner = self._owner
        return owner.button_row(
            ("Undo", owner.undo, "Take back your last move (U)"),
            ("Hint", lambda: owner.act(Table.hint), "Ask for a good move (H)"),
            ("Scores", lambda: owner.act(Table.show_scores), "Show the scores (Escape)"),
            ("New deal", lambda: owner.deal_again(same=False), "Play with other cards"),
            ("Same deal", lambda: owner.deal_again(same=True), "Start this deal again"),
            ("Record", lambda: self._toggle("record", self._make_record), "Copy or resume"),
            ("Mute", self._toggle_sound, "Turn the sounds off or on"),
            ("Options", lambda: self._toggle("options", self._make_options), "Look, pauses"),
            ("Help", lambda: self._toggle("help", self._make_help), "The rules and the keys"),
            ("Games", owner.show_chooser, "Choose another game or opponent"),
        )

    def _back(self) -> None:
        self._owner.show_table()
        self._owner.focus_canvas()

    def _toggle(self, name: str, make: Callable[[], widgets.Widget]) -> None:
        self._once(name, make)
        self._open = None if self._open == name else name
        self._owner.show_table()

    def _toggle_sound(self) -> None:
        self._owner.muted = not self._owner.muted
        old, new = ("Mute", "Unmute") if self._owner.muted else ("Unmute", "Mute")
        self._made["buttons"].rename(old, new)

    def _make_record(self) -> widgets.Widget:
        self._record = RecordPanel(self._owner)
        return self._record.box

    def _make_help(self) -> widgets.Widget:
        return self._owner.own(widgets.HTML())

    def _make_options(self) -> widgets.Widget:
        owner = self._owner
        titles = {look.title: look for look in LOOKS.values()}
        looks = widgets.Dropdown(options=titles, value=owner.look, description="Look")
        slow = widgets.Checkbox(owner.slow, description="A longer look at mismatches", indent=False)

        def apply(_: object) -> None:
            owner.look = looks.value
            owner.slow = owner.table.slow = slow.value
            owner.show_table()

        for control in (looks, slow):
            owner.own(control).observe(owner.guarded(apply), "value")
        return owner.row(looks, slow)
