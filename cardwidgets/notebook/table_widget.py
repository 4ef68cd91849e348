"""The widget that `cw.play` returns: it passes input to a table, and shows what comes back."""

import uuid
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from cardwidgets.old_table.asides import new_deal, same_deal
from cardwidgets.old_table.games import fetch, title_of
from cardwidgets.old_table.shortcuts import press
from cardwidgets.old_table.table import Table
from cardwidgets.words import say

from . import kept_games
from .art.looks import LOOKS
from .chooser import Chooser
from .scene_view import SceneView
from .toolbar import Toolbar

_LOG_LINES = 20


class TableWidget(SceneView):
    def __init__(self, table: Table | None, look: str, names: Sequence[str]) -> None:
        super().__init__("Choose a card game", look)
        self.table: Any = None
        self.muted = False
        self.slow = False
        self._names = names
        self._id = uuid.uuid4().hex  # names this table's game in the browser's storage
        self._left_behind: Any = None  # an unfinished game that a new deal replaced
        self._toolbar = Toolbar(self)
        self._chooser: Chooser | None = None
        self._review: widgets.Widget | None = None
        self.bridge.on_msg(self._on_message)
        self._after_cell = self.guarded(lambda _: self.act(Table.catch_up))
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._after_cell)
        with self.bridge.hold_sync():
            if table:
                self.sit_at(table)
            else:
                self.show_chooser()
            if not (table and table.game.played):
                self.tell(offer=kept_games.offer(table.game.name if table else None))

    @property
    def game(self) -> Any:
        """The game on the table, or None until one is chosen."""
        return self.table and self.table.game

    def sit_at(self, table: Table) -> None:
        self._leave_game()
        self.table = table
        table.slow = self.slow
        table.find_par = lambda game: fetch("cardwidgets.games.card_match.par", "par")(game)  # type: ignore[attr-defined]
        self.bridge.label = (
            f"{title_of(table.game.name)}. Arrow keys choose, Enter plays, Escape shows the scores."
        )
        self.tell(offer=None)
        self._toolbar.close_panel()
        self.show_table()

    def show_table(self) -> None:
        if self._review:
            self._review.close()
            self._review = None
        self.arrange(*self._toolbar.rows())
        self._refresh()

    def show_chooser(self) -> None:
        self._chooser = self._chooser or Chooser(self, self._names)
        self.children = [*self._chooser.rows(), self.bridge]
        self.tell(log=None, status=None)

    def act(self, action: Callable[[Any], object]) -> None:
        """Do something to the table, and show the result."""
        if self.table:
            action(self.table)
            self._refresh()

    def deal_again(self, same: bool) -> None:
        self._leave_game()
        self.act(same_deal if same else new_deal)

    def undo(self) -> None:
        """At the start of a new deal, this brings back the game that the deal replaced."""
        view = self.table.view()
        if self._left_behind and all(self.table.seats[event.player] for event in view.history):
            self.sit_at(kept_games.copy_of(self._left_behind))
            self._left_behind = None
        else:
            self.act(Table.undo)

    def on_key(self, key: str) -> None:
        if key == "u":
            self.undo()
        else:
            self.act(lambda table: press(table, key))

    def on_target(self, target: int | None) -> None:
        if target is not None:
            self.act(lambda table: table.point(target))

    def on_choice(self, index: int) -> None:
        self.act(lambda table: table.choose(index))

    def picture(self) -> bytes | None:
        if self._chooser and not self.table:
            return bytes(self._chooser.preview.value)
        return super().picture()

    def close(self) -> None:
        if getattr(self, "_after_cell", None) and self.comm is not None:
            if shell := get_ipython():
                shell.events.unregister("post_run_cell", self._after_cell)
            if self._review:
                self._review.close()
        super().close()

    def _refresh(self) -> None:
        table, game = self.table, self.table.game
        table.extras = [(("Review",), self._open_review)] if game.over and game.played else []
        if self.canvas in self.children:
            with self.bridge.hold_sync():  # the cards go first, and the words in one message
                self.show(table.scene(), "Set position" if game.position else f"Deal {game.deal}")
                self.tell(log=self._log(), save=kept_games.save(self._id, table))
        sounds = table.take_sounds()
        if not self.muted:
            self.play_tones(sounds)
        if table.fault and table.dialog:
            self.show_error(table.fault)
        if (delay := table.take_delay()) is not None:
            self.wake_in(delay, lambda: self.act(Table.wake))
        self._toolbar.refresh()

    def _log(self) -> list[str]:
        view = self.table.view()
        recent = range(len(view.played))[: -_LOG_LINES - 1 : -1]
        return [f"{index + 1}. {say(self.table.describe(view.history[index]))}" for index in recent]

    def _leave_game(self) -> None:
        if self.table and self.game.played and not self.game.over:
            self._left_behind = kept_games.copy_of(self.table)

    def _on_message(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if "resume" in message:
            self.guarded(self._resume)(message["resume"])

    def _resume(self, kept: dict[str, Any]) -> None:
        self.sit_at(kept_games.restore(kept, self.table))
        self.bridge.send({"forget": kept["id"]})
        self.focus_canvas()

    def _open_review(self) -> None:
        table = self.table
        review = fetch("cardwidgets.notebook.review", "review")
        look = next(name for name in LOOKS if LOOKS[name] is self.look)
        self._review = review(table.game, player=table.viewer or 0, names=table.names, look=look)
        self.children = [self._toolbar.way_back(), self._review, self.bridge]
        self.tell(log=None, status=None)
        self.focus_canvas()
