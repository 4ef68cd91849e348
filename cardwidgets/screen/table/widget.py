"""The widget that `cw.play` returns: it passes input to a table, and shows what comes back."""

import uuid
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import BadRecord
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.seating import Seating
from cardwidgets.table.chair import Update
from cardwidgets.table.keyboard import KeyboardChair
from cardwidgets.table.scene import Choice
from cardwidgets.table.sight import deal_transfers
from cardwidgets.table.table import THINKING_MS, Table

from ..arguments import names_from
from ..art.looks import LOOKS
from ..clock import now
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


class TableWidget(SceneView):
    """It starts empty: call `sit_at`, or `open_sheet` with a chooser."""

    def __init__(self, look: str | None, host: Host) -> None:
        super().__init__("Choose a card game", look)
        self.chair: KeyboardChair | None = None
        self.host, self.memory = host, Memory(self.bridge)
        self._own_look = look is not None  # the program's choice comes before the browser's
        self._page, self._hand_in = Controls(self.bridge), HandIn(self)
        self._sheet: Sheet | None = None
        self._update: Update | None = None  # from a press, until it is shown
        self._covered = False  # by a sheet, or by Review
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
        self._after_cell = self.guarded(lambda _: self.refresh(), fresh=False)
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._after_cell)

    @property
    def table(self) -> Table | None:
        return self.chair.table if self.chair else None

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
        self.chair = KeyboardChair(Table(game, seating, own))
        self.chair.barred = ("new-deal",) if self.host.locked else ()
        self._game, self._sheet = None, None
        self.bridge.label = f"{GAMES.box(game.name).title}. Arrow keys choose, and Enter plays."
        self._apply_settings()
        self.refresh()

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

    def press(self, command: str, value: object = None) -> None:
        """Give the chair a command. What follows from it is shown by the next `refresh`."""
        if self.chair:
            self._update = self.chair.press(now(), command, value)

    def obey(self, command: str) -> None:
        """The same for a command from the menu."""
        if self.chair:
            self._update = self.chair.obey(now(), command)

    def on_key(self, key: str) -> None:
        if self.chair and key == "m":
            open_menu(self, self.chair)
        elif self.chair and not self._sheet:
            self._update = self.chair.key(now(), key)
        self.refresh()

    def on_target(self, target: Target | None) -> None:
        if not self._sheet:
            self.press("point", target)
            self.refresh()

    def on_choice(self, index: int) -> None:
        if not self._sheet:
            self.press("choose", index)
            self.refresh()

    def on_message(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if "action" in message:
            values = {str(name): str(value) for name, value in message["values"].items()}
            self._page.run(message["action"], Form(values, bytes(buffers[0]) if buffers else None))
            self.refresh()
        elif "stored" in message:
            self.memory.hear(message["stored"])
            if self.host.takes_decks:
                self.memory.hear_decks(message["stored"])
            self._apply_settings()
            self._resume_by_itself()
            self.refresh()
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

    def refresh(self) -> None:
        with self.bridge.hold_sync():  # the cards go first, and the words in one message
            if chair := self.chair:
                if self._covered and not (self._sheet or self._review):
                    chair.look_back(now())
                update, self._update = self._update or chair.tick(now()), None
                self._follow_game(chair)
                self._show_table(chair, update)
            self._show_page()

    def _show_table(self, chair: KeyboardChair, update: Update) -> None:
        table = chair.table
        caption = "Set position" if table.game.position else f"Deal {table.game.deal}"
        heard = self.watched and self.memory.settings["sound"] == "on"
        self.show(update.scene, caption, update.transfers, update.sounds if heard else ())
        chair.columns = self.laid_out.columns
        if update.wake_at is None:
            self.stop_timer()
        else:
            self.wake_in(max(0, update.wake_at - now()), self.refresh)
        self.tell(save=kept.keep(self._id, table.game, table.seating))
        if table.fault and chair.dialog and own_lines(table.fault):
            self.show_error(table.fault)
        if update.request == "hand-in":
            self._hand_in.open(table)
        elif update.request == "review":
            self._open_review(chair)

    def _follow_game(self, chair: KeyboardChair) -> None:
        """Notice a new game or a result."""
        table = chair.table
        if table.game is not self._game:
            if self._game:  # the table has asked before leaving it
                self.memory.forget(self._id)
            self._game, self._id, self._counted = table.game, uuid.uuid4().hex, table.game.over
        self._offering = self._offering and not table.at_risk() and not table.game.over
        if table.game.over and not self._counted:
            self._counted = True
            if result := result_of(table):
                self.memory.count(result)

        chair.extras = []
        if table.game.over and table.game.history:
            chair.extras = [_HAND_IN, _REVIEW] if table.seating.people else [_REVIEW]

    def _show_page(self) -> None:
        self._covered = bool(self._sheet or self._review)
        if self._review:
            self._page.show(tag("div.cw-bar", button("Back to the game", self._close_review)))
            return
        table, over_it = self.table, self._sheet() if self._sheet else None
        if table and self._offering and not (over_it or self.host.locked):
            over_it = offer(self, table.game.name)
        self._page.show(bar(self, self.chair) if self.chair else tag("div.cw-bar"), over_it)

    def _apply_settings(self) -> None:
        settings = self.memory.settings
        if not self._own_look:
            self.look = LOOKS[settings["look"]]
            self.tell_style()
        self.pace = PACES[settings["speed"]]
        if chair := self.chair:
            chair.table.slow = settings["mismatch"] == "long"
            chair.table.thinking_ms = round(THINKING_MS * (self.pace or 1))
            chair.sight.by_rank = settings["sort"] == "rank"
            chair.sight.redraw()

    def _resume_by_itself(self) -> None:
        fresh = self.table and self._offering and self.host.resumes
        if fresh and (game := self.memory.of_deal(self.game, but=self._id)):
            self.resume(game)

    def _show_the_deal(self) -> None:
        if self.table and self.scene and not self.table.game.history:
            self.laid_out = LaidOut(self.look)
            self.draw(deal_transfers(self.scene))

    def _open_review(self, chair: KeyboardChair) -> None:
        from ..review import review  # the coaches would slow a kernel's first table

        look = next(name for name in LOOKS if LOOKS[name] is self.look)
        self._review = review(chair.table.kept(), player=chair.sight.viewer, look=look)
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
