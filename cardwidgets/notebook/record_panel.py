"""Copying the game's record, and resuming from a pasted one."""

import html
from typing import TYPE_CHECKING

import ipywidgets as widgets

from cardwidgets.engine.records import BadRecord, load
from cardwidgets.old_table.games import table_of
from cardwidgets.old_table.seating import open_table

from .kept_games import opponent_at

if TYPE_CHECKING:
    from .table_widget import TableWidget


class RecordPanel:
    def __init__(self, owner: "TableWidget") -> None:
        self._owner = owner
        self._shown = ""
        placeholder = "Paste a record here. It starts with the word cardwidgets."
        self._text = owner.own(widgets.Textarea(rows=3, placeholder=placeholder))
        self._message = owner.own(widgets.HTML())
        buttons = owner.row(
            owner.button("Copy this game", self._copy),
            owner.button("Resume from the box", self._resume, "Paste a record into the box first"),
            self._message,
        )
        self.box = owner.own(widgets.VBox([self._text, buttons], layout={"grid_gap": "4px"}))

    def refresh(self) -> None:
        """Follow the game, unless something has been pasted."""
        if self._text.value == self._shown:
            self._text.value = self._shown = self._owner.game.record()

    def _say(self, words: str) -> None:
        self._message.value = f'<span role="status">{html.escape(words)}</span>'

    def _copy(self) -> None:
        self._text.value = self._shown = self._owner.game.record()
        self._owner.bridge.send({"copy": self._shown})
        self._say("Copied. If it will not paste, copy it from the box.")

    def _resume(self) -> None:
        try:
            game = load(self._text.value)
        except BadRecord as error:
            self._say(str(error))
            return
        table = self._owner.table
        people = [name for name, seat in zip(table.names, table.seats) if seat is None]
        if (table.game.name, table.game.players) == (game.name, game.players):
            opponent = opponent_at(table, game)
        else:
            opponent, people = table_of(game.name).opponents[0] if game.players > 1 else None, []
        self._shown = self._text.value
        self._say("")
        self._owner.sit_at(open_table(game, opponent, people))
