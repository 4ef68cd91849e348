"""A game in play: it passes buttons and time to the table, and sees to sounds and saving."""

from time import ticks_add, ticks_diff, ticks_ms

from micropython import const

from . import load
from .buttons import ARROWS

if False:
    from typing import Any

    from .app import App

_SAVE_MS = const(3000)  # from the first unsaved move, so that a run of moves costs one write


class Session:
    def __init__(self, app: "App", table: "Any", opponent: str) -> None:
        self.app = app
        self.table = table
        self.opponent = opponent
        self.due: int | None = None  # when to wake the table
        self.save_due: int | None = None
        self.saved: Any = None
        self.full = False
        self.painter = ""
        table.slow = app.settings["slow"]
        table.extras = ((("menu",), lambda: app.open("menu", "Home")),)

    def wanted(self) -> str:
        """The module that paints the scene. Only one is in the heap at a time."""
        scene = self.table.scene()
        if scene.dialog and not scene.dialog.suits:
            return "dialog"
        return "grid" if scene.columns else "hand"

    def show(self) -> None:
        self.painter = self.wanted()
        self.app.open(self.painter, "Page")

    def key(self, job: str) -> None:
        table = self.table
        dialog = table.dialog
        if job == "back" and not table.game.over and not (dialog and len(dialog.choices) > 1):
            self.app.open("pause", "Pause")
        elif job in ARROWS or job in ("choose", "back"):
            table.key("enter" if job == "choose" else "escape" if job == "back" else job)
        elif not dialog:
            table.hint() if job == "hint" else table.point(-1)
        self.changed()

    def changed(self) -> None:
        table, app = self.table, self.app
        if not app.next:
            if self.wanted() == self.painter:
                app.page.update()
            else:
                self.show()
        sounds = table.take_sounds()
        if sounds:
            app.buzzer.queue, app.buzzer.due = sounds, None

    def step(self) -> None:
        now, delay = ticks_ms(), self.table.take_delay()
        if delay is not None:
            self.due = ticks_add(now, delay)
        if self.due is not None and ticks_diff(now, self.due) >= 0:
            self.due = None
            self.table.wake()
            self.changed()
        elif self.save_due is None:
            if self.saved != self.state():
                self.save_due = ticks_add(now, 300 if self.table.game.over else _SAVE_MS)
        elif ticks_diff(now, self.save_due) >= 0 and not self.app.buzzer.due:
            self.save()

    def state(self) -> "Any":
        """Something that changes with every move, undo, hint or deal."""
        game = self.table.game
        return game.deal, id(game.notes), len(game.notes), self.table.used_hint

    def save(self) -> None:
        self.save_due = None
        if self.saved != self.state():
            self.saved = self.state()
            full = not load("results" if self.table.game.over else "saves").write(self)
            if full and not self.full and not self.table.dialog:
                self.table.tell(("disk-full",), True)
                if hasattr(self.app.page, "update"):
                    self.changed()
            self.full = full
