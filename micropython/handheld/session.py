"""A game in play: it passes buttons and time to the table, and sees to sounds and saving."""

from time import ticks_add, ticks_diff, ticks_ms  # type: ignore[attr-defined]

from . import forget, load
from .buttons import ARROWS
from .screen import GOLD

if False:
    from typing import Any

    from .app import App

_SAVE_MS = 3000  # from the first unsaved move, so that a run of moves costs one write
# With no press, before a save holds things up: while a person may act, and during a pause.
_LONG_LULL_MS, _LULL_MS = 2000, 400


def _passed(moment: "int | None") -> bool:
    return moment is not None and ticks_diff(ticks_ms(), moment) >= 0


def show(app: "App", action: "Any" = None) -> "Session":
    """The game's page. `action` is done before it is painted."""
    session: Session = app.session
    session.layout, session.action, session.tones = "", action, []
    return session


class Session:
    """The painter is a module with `paint(screen, table, moved)`; `moved` is for a cursor alone.

    It takes turns in the heap with the computer players and with the code that saves.
    """

    # start.py sets it up, since a method would stay in the heap.
    app: "App"
    table: "Any"
    opponent: str
    new: bool  # the options that it was started with are yet to be saved
    state: "Any"  # what was last seen of the game
    painter: "Any"
    layout: str  # the name of the painter whose work is on the screen
    action: "Any"  # something to do next, which needs the painter's room
    tones: "list[tuple[float, int]]"
    wake_at: "int | None"
    save_at: "int | None"
    tone_ends: "int | None"

    def leave(self) -> None:
        self.app.open("menu", "Home")

    def key(self, job: str) -> None:
        table = self.table
        dialog = table.dialog
        if table.game.over and not dialog:
            self.make_room()  # for the scores
        if job == "back" and not table.game.over and not (dialog and len(dialog.choices) > 1):
            self.app.open("pause", "Pause")
        elif job in ARROWS:
            table.key(job)
            self.paint(not dialog)
        elif job in ("choose", "back"):
            table.key("enter" if job == "choose" else "escape")
            self.paint()
        elif job == "hint":
            self.action = table.hint
        elif not dialog:
            table.point(-1)  # the stock, if this game has one
            self.paint()

    def step(self) -> bool:
        app, table = self.app, self.table
        if self.action:
            if not self.painter:
                action, self.action = self.action, None
                action()
            self.make_room()
            return True
        if not self.painter:
            self.paint()
        elif _passed(self.wake_at):
            self.wake_at = None
            if table.seats[table.game.turn] or table.game.over:
                self.action = table.wake
            else:
                table.wake()
                self.paint()
        elif _passed(self.tone_ends):
            hz, ms = self.tones.pop(0) if self.tones else (0, 0)
            self.tone_ends = ticks_add(ticks_ms(), ms) if ms else None
            heard = app.buzzer and app.settings["sound"]
            app.beep(hz if heard else 0)
            cue = "\x12" if hz and not heard else ""  # a note
            app.screen.text(app.screen.width - 9, app.screen.height - 12, 9, cue, GOLD)
        elif self.tone_ends is None and _passed(self.save_at):
            lull = _LONG_LULL_MS if self.wake_at is None else _LULL_MS
            if app.idle > lull:
                self.action = self.save
        return False

    def make_room(self) -> None:
        self.painter = None
        forget("handheld.", True)
        forget("cardwidgets.old_table.computer", True)
        if not self.table.dialog:
            forget("cardwidgets.old_table.asides", True)

    def paint(self, moved: bool = False) -> None:
        table, screen = self.table, self.app.screen
        if self.app.next:
            return
        scene = table.scene()
        layout = "grid" if scene.columns else "hand"
        if scene.dialog and not scene.dialog.suits:
            layout = "dialog"
        if layout != self.layout:
            self.layout, screen.shown = layout, {}
            if self.painter:
                self.action = int  # nothing, but it makes room
                return
        if not self.painter:
            self.make_room()
            played = table.game.played
            if type(played) is list:  # lengthen it while there is room, or it would double later
                played += [0] * 8
                del played[-8:]
            load("lists" if layout == "dialog" else "cards")  # apart, since loading takes room
            self.painter = load(layout)
        self.painter.paint(screen, table, moved and screen.shown)
        self.follow_up()

    def follow_up(self) -> None:
        """Take what the table asks for, and notice a change that needs saving."""
        table, now = self.table, ticks_ms()
        delay, tones = table.take_delay(), table.take_sounds()
        if delay is not None:
            self.wake_at = ticks_add(now, delay)
        if tones:
            self.tones, self.tone_ends = tones, now
        state = id(table.game), len(table.game.played), table.used_hint
        if state != self.state:
            self.state, self.app.touched = state, now  # a lull starts from the computer's move too
            if self.save_at is None:
                self.save_at = ticks_add(now, _SAVE_MS)
            if table.game.over:  # at once, before "Play again" can replace it
                self.action = self.save

    def save(self) -> None:
        if self.save_at is not None:
            self.save_at = None
            name = "results" if self.table.game.over else "save"
            if not load(name).write(self):
                self.table.tell(("disk-full",), True)
            forget("handheld." + name, True)
            if self.new:
                self.new = False
                load("settings").write(self.app.settings)
