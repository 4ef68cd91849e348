"""A game in play. The table decides what happens: this page brings it the buttons and the time."""

from cardwidgets.table.scene import GRID, Choice
from cardwidgets.table.table import Table

from .. import memory, results, saves
from ..art import with_cursor
from ..buttons import ARROWS
from ..clock import Alarm
from ..console import Console, Page
from ..library import DECKS
from ..shapes import moved
from ..words import say, spell
from .dialog import DialogPicture
from .motion import Motion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.seating import Seating

    from ..shapes import Shape
    from .picture import Picture

_ROOM_TO_PLAY = 28_000  # bytes. With less free, as on a Pico W, the menus make way for the game.
_MENUS = (
    "handheld.menus.",
    "handheld.board",
    "cardwidgets.table.menus",
    "cardwidgets.engine.records",
)
_AFTER_A_PAUSE_MS = 700
_CAN_BE_ESCAPED = ("suit", "move", "scores", "confirm", "result")


class GamePage(Page):
    def __init__(
        self, console: Console, game: "Playable", seating: "Seating", saved: bool = False
    ) -> None:
        super().__init__(console)
        self.tidy()  # the table is about to load more code
        self.table = Table(game, seating, console.library.own_players())
        self.table.extras = [Choice(("text", say("menu")), "menu", None)]
        self.picture: Picture | None = None
        self.dialog: DialogPicture | None = None  # if it covers the table
        self.motion: Motion | None = None
        self.alarm = Alarm()
        self._wants_hint = False
        self._leaf = 0  # which of the hands is shown, once they are all face up
        self._saved = self._state() if saved else None

    def enter(self) -> None:
        self.table.slow = self.console.settings.slow
        if self.alarm.is_set:
            self.alarm.set(_AFTER_A_PAUSE_MS)

    def pause(self, title: str) -> None:
        self.console.show_busy()
        self.table.look_away()
        self.picture = self.dialog = self.motion = None
        from ..menus.pause import Pause

        self.console.backlog.hurry()
        self.console.open(Pause(self.console, title, self.table, self._hint_when_ready))

    def _hint_when_ready(self) -> None:
        self._wants_hint = True

    def press(self, job: str) -> None:
        table, dialog = self.table, self.table.dialog
        self.motion = None  # a press never waits for a slide
        if self.dialog and self.dialog.has_more and job != "back":
            if table.takes_press():
                self.dialog.turn_over()
        elif job == "back":
            escapes = dialog.kind in _CAN_BE_ESCAPED if dialog else table.game.over
            if not escapes:
                self.pause(say("paused"))
                return
            table.key("escape")
        elif job == "choose":
            self._answer_at_once()
            table.key("enter")
        elif job in ARROWS and table.deal.over and not dialog:
            self._leaf += 1 if job in ("right", "down") else -1
            self.picture = None
        elif job in ARROWS:
            table.key(job)
        elif job == "hint":
            table.hint()
        elif job == "draw" and not dialog:
            table.press_stock()
        self._follow_table()

    def _answer_at_once(self) -> None:
        """Lift the chosen card, if any. Working out the move and the next picture takes longer."""
        card = self.picture and self.table.waiting() and self.picture.card(self.table.cursor)
        if card:
            screen = self.console.screen
            screen.show(screen.shapes + [moved(with_cursor(card), card[0], card[1] - 2)])
        else:
            self.console.show_busy()

    def moving(self) -> bool:
        return bool(self.motion)

    def tidy(self) -> None:
        if memory.tidy() < _ROOM_TO_PLAY:
            for needed_by_menus in _MENUS:
                memory.put_away(needed_by_menus)

    def tick(self) -> bool:
        if not (self.picture or self.dialog):  # only now is the menu that led here out of use
            self.tidy()
            self._follow_table()
            return True
        if self.motion and not self.motion.over():
            return self.motion.frame_is_due()
        if self.motion:
            memory.collect_early()
            self.motion = None
        elif self.alarm.rings():
            memory.collect_early()
            self.table.wake()
            self._follow_table()
        elif self._wants_hint and self.table.waiting():
            self._wants_hint = False
            self.table.hint()
            self._follow_table()
        else:
            return False
        return True

    def shapes(self) -> "list[Shape]":
        if self.dialog:
            return self.dialog.shapes()
        assert self.picture
        return self.motion.applied_to(self.picture.fixed) if self.motion else self.picture.shapes()

    def _follow_table(self) -> None:
        """Take all that the table has for the screen."""
        table = self.table
        delay, sounds = table.take_delay(), table.take_sounds()
        if delay is not None:
            self.alarm.set(delay)
        if sounds:
            self.console.play(sounds)
        self._keep()
        if table.take_request():
            self.console.go_home()
        else:
            self._lay_out()

    def _lay_out(self) -> None:
        table, before = self.table, self.picture
        scene, transfers = table.scene(), table.take_transfers()
        if not table.deal.over:
            self._leaf = 0
        if scene.dialog and scene.dialog.kind != "suit":
            self.picture = None
            if not self.dialog or self.dialog.dialog is not scene.dialog:
                self.dialog = DialogPicture(self.console, scene, scene.dialog)
            return
        self.dialog = None
        if before and before.scene is scene and (not scene.cursor or before.card(scene.cursor)):
            return
        own = scene.own_zone()
        if own and own.deck in DECKS:  # a game needs only its own kind in memory
            from .grid_for_deck import DeckPicture

            self.picture = DeckPicture(self.console, scene, own, before)
        elif own and own.kind == GRID:
            from .grid import GridPicture

            self.picture = GridPicture(self.console, scene, own, before)
        else:
            from .hands import HandsPicture

            self.picture = HandsPicture(self.console, scene, self._leaf, before)
        table.columns = self.picture.columns
        self.motion = Motion(before, self.picture, transfers) if transfers else None

    def _state(self) -> "tuple[Playable, int, int, int]":
        game, seating = self.table.game, self.table.seating
        return game, len(game.history), seating.hints, seating.undos

    def _keep(self) -> None:
        """Have the game saved soon if it has changed, and at once if it has begun or ended."""
        if self._state() == self._saved:
            return
        backlog, game, seating = self.console.backlog, self.table.game, self.table.seating
        begun = not self._saved or self._saved[0] is not game
        self._saved = self._state()
        if game.over:
            figures = ", ".join([spell(figure) for figure in self.table.scene().panels[0].figures])
            backlog.add("game", lambda: results.write(game, seating, figures))
        else:
            if begun:
                backlog.flush()  # the result of the game before
            backlog.add("game", lambda: saves.write(game, seating))
        if begun or game.over:
            backlog.hurry()
