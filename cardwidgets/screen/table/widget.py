"""The widget that `cw.play` returns: it passes input to a table, and shows what comes back."""

import uuid
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import BadRecord
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.seating import Seating
from cardwidgets.table.flow import THINKING_MS
from cardwidgets.table.keyboard import Keyboard
from cardwidgets.table.scene import Choice
from cardwidgets.table.staging import deal_transfers
from cardwidgets.table.table import Table

from ..arguments import names_from
from ..art.looks import LOOKS
from ..host import Host
from ..layout.laid_out import LaidOut, Target
from ..page import Controls, Form, button, tag
from ..scene_view import SceneView
from . import kept
from .chooser import Chooser
from .hand_in import HandIn, line_for
from .kept import Kept
from .memory import Memory
from .menu import bar, open_menu
from .mistakes import own_lines
from .previews import preview
from .records import WhoSatWhere, offer
from .settings import PACES
from .sheets import Sheet, notice, problem
from .statistics import result_of

if TYPE_CHECKING:
    from cardwidgets.table.sitting import OwnPlayers

_HAND_IN, _REVIEW = Choice(("Hand in",), "hand-in", None), Choice(("Review",), "review", None)


class OneDealTable(Table):
    """For a room, where everyone plays the same cards."""

    def deal_again(self, same: bool = False) -> None:
        super().deal_again(same=True)


class TableWidget(SceneView):
    """It starts empty: call `sit_at`, or `open_sheet` with a chooser."""

    def __init__(self, look: str | None, host: Host) -> None:
        super().__init__("Choose a card game", look)
        self.table: Table | None = None
        self.host, self.memory = host, Memory(self.bridge)
        self._own_look = look is not None  # the program's choice comes before the browser's
        self._page, self._hand_in = Controls(self.bridge), HandIn(self)
        self._sheet: Sheet | None = None
        self._keyboard: Keyboard | None = None
        self._review: widgets.Widget | None = None
        self._game: Playable | None = None  # the one that `_id` names in the browser's storage
        self._id = ""
        self._counted = False
        self._offering = True  # until the first move, an unfinished game may be offered
        self.layout.max_width = "1180px"
        self.add_class("cw-table")
        if host.fills_window:
            self.fill_window()
        self.arrange()
        self._after_cell = self.guarded(lambda _: self.act(Table.catch_up), fresh=False)
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._after_cell)

    @property
    def game(self) -> Any:
        """The game or match on the table, or None until one is chosen."""
        if self.table:
            return self.table.game
        return self._sheet.game if isinstance(self._sheet, WhoSatWhere) else None

    def hand_in(self, name: str) -> str:
        """One line for a teacher: the record, this name, who sat where, and any hints and undos."""
        if not self.table:
            raise ValueError("There is no game on the table to hand in yet.")
        return line_for(self.table, name)

    # What the sheets ask for

    def sit_at(self, game: Playable, seating: Seating, own: "OwnPlayers | None" = None) -> None:
        """Any unfinished game that was on the table stays among the unfinished games."""
        if self.table:
            self.memory.leave(kept.keep(self._id, self.table.game, self.table.seating))
            own = self.table.own_players | (own or {})
        self._offering = not (self.table or self._sheet)
        seating.names = names_from(seating.names)
        self.table = (OneDealTable if self.host.locked else Table)(game, seating, own)
        self._keyboard, self._game, self._sheet = Keyboard(self.table), None, None
        self.bridge.label = f"{GAMES.box(game.name).title}. Arrow keys choose, and Enter plays."
        self._apply_settings()
        self._refresh()

    def open_sheet(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._show_page()

    def close_sheet(self) -> None:
        """With no game to go back to, the chooser shows."""
        if self.table:
            self._sheet = None
        elif not isinstance(self._sheet, Chooser):
            self._sheet = Chooser(self)

    def unfinished(self) -> list[Kept]:
        return self.memory.unfinished(but=self._id)

    def resume(self, game: Kept) -> None:
        try:
            self.sit_at(*kept.restore(game))
        except BadRecord as error:  # such as a user's own game, whose cell has not been run
            self.open_sheet(partial(notice, self, "It cannot be resumed", [problem(str(error))]))
        else:
            self.memory.forget(game["id"])

    def change_settings(self, changes: dict[str, str]) -> None:
        self._own_look = self._own_look and "look" not in changes
        self.memory.remember(changes)
        self._apply_settings()

    # Input

    def act(self, action: Callable[[Table], object]) -> None:
        """Do something to the table, and show the result."""
        if self.table:
            action(self.table)
            self._refresh()

    def on_key(self, key: str) -> None:
        if key == "m":
            self.act(partial(open_menu, self))
        elif (keyboard := self._keyboard) and not self._sheet:
            self.act(lambda _: keyboard.press(key))

    def on_target(self, target: Target | None) -> None:
        if not self._sheet:
            self.act(lambda table: table.point(target or ("", 0)))

    def on_choice(self, index: int) -> None:
        if not self._sheet:
            self.act(lambda table: table.choose(index))

    def on_message(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if "action" in message:
            values = {str(name): str(value) for name, value in message["values"].items()}
            self._page.run(message["action"], Form(values, bytes(buffers[0]) if buffers else None))
            self._refresh()
        elif "stored" in message:
            self.memory.hear(message["stored"])
            if self.host.takes_decks:
                self.memory.hear_decks(message["stored"])
            self._apply_settings()
            self._resume_by_itself()
            self._refresh()
        elif "screen" in message:
            first = not self.watched
            super().on_message(message, buffers)
            if first and self.host.fills_window:
                self._show_the_deal()

    # Output

    def repaint(self) -> None:
        if self.watched or not self.host.fills_window:  # a window's shape is not worth a guess
            super().repaint()

    def picture(self) -> bytes | None:
        if self.table:
            return super().picture()
        if isinstance(self._sheet, Chooser):
            return preview(self._sheet.box.cover, self.look)
        return preview(GAMES.box(self.game.name).cover, self.look) if self.game else None

    def show_error(self, error: BaseException) -> None:
        if lines := own_lines(error):
            self.tell(error=lines)
        else:
            super().show_error(error)

    def close(self) -> None:
        if getattr(self, "_after_cell", None) and self.comm is not None:
            if shell := get_ipython():
                shell.events.unregister("post_run_cell", self._after_cell)
            if self._review:
                self._review.close()
        super().close()

    def _refresh(self) -> None:
        with self.bridge.hold_sync():  # the cards go first, and the words in one message
            if self.table and self._keyboard:
                self._follow_game(self.table)
                self._show_table(self.table, self._keyboard)
            self._show_page()

    def _show_table(self, table: Table, keyboard: Keyboard) -> None:
        if (delay := table.take_delay()) is not None:
            self.wake_in(delay, lambda: self.act(Table.wake))
        caption = "Set position" if table.game.position else f"Deal {table.game.deal}"
        sounds, heard = table.take_sounds(), self.watched and self.memory.settings["sound"] == "on"
        self.show(keyboard.scene(), caption, table.take_transfers(), sounds if heard else ())
        table.columns = self.laid_out.columns
        self.tell(save=kept.keep(self._id, table.game, table.seating))
        if table.fault and table.dialog and own_lines(table.fault):
            self.show_error(table.fault)

    def _follow_game(self, table: Table) -> None:
        """Notice a new game, a result, and a choice that was this screen's own."""
        if table.game is not self._game:
            if self._game:  # the table has asked before leaving it
                self.memory.forget(self._id)
            self._game, self._id, self._counted = table.game, uuid.uuid4().hex, table.game.over
        self._offering = self._offering and not table.at_risk() and not table.game.over
        if table.game.over and not self._counted:
            self._counted = True
            if result := result_of(table):
                self.memory.count(result)

        extras = []
        if table.game.over and table.game.history:
            extras = [_HAND_IN, _REVIEW] if table.seating.people else [_REVIEW]
        if list(table.extras) != extras:
            table.extras = extras
            if table.dialog and table.dialog.kind == "result":
                table.show_scores()
        request = table.take_request()
        if request == "hand-in":
            self._hand_in.open(table)
        elif request == "review":
            self._open_review(table)

    def _show_page(self) -> None:
        if self._review:
            self._page.show(tag("div.cw-bar", button("Back to the game", self._close_review)))
            return
        table, over_it = self.table, self._sheet() if self._sheet else None
        if table and self._offering and not (over_it or self.host.locked):
            over_it = offer(self, table.game.name)
        self._page.show(bar(self, table) if table else tag("div.cw-bar"), over_it)

    def _apply_settings(self) -> None:
        settings = self.memory.settings
        if not self._own_look:
            self.look = LOOKS[settings["look"]]
            self.tell_style()
        self.pace = PACES[settings["speed"]]
        if table := self.table:
            table.slow, table.by_rank = settings["mismatch"] == "long", settings["sort"] == "rank"
            table.thinking_ms = round(THINKING_MS * (self.pace or 1))
            table.changed()

    def _resume_by_itself(self) -> None:
        fresh = self.table and self._offering and self.host.resumes
        if fresh and (game := self.memory.of_deal(self.game, but=self._id)):
            self.resume(game)

    def _show_the_deal(self) -> None:
        if self.table and self.scene and not self.table.game.history:
            self.laid_out = LaidOut(self.look)
            self.draw(deal_transfers(self.scene))

    def _open_review(self, table: Table) -> None:
        from ..review import review  # the coaches would slow a kernel's first table

        look = next(name for name in LOOKS if LOOKS[name] is self.look)
        self._review = review(table.kept(), player=table.viewer, look=look)
        self.children = [self._review, self.bridge]
        self.add_class("cw-reviewing")
        self.focus_canvas()

    def _close_review(self) -> None:
        if self._review:
            self._review.close()
        self._review = None
        self.remove_class("cw-reviewing")
        self.arrange()
        self.focus_canvas()
