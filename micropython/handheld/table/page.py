"""A game in play. The table decides what happens: this page brings it the buttons and the time."""

from cardwidgets.table.chair import Chair, Update
from cardwidgets.table.scene import GRID, Choice
from cardwidgets.table.table import Table

from .. import memory, saves
from ..art import with_cursor
from ..buttons import ARROWS
from ..clock import now
from ..console import Console, Page
from ..library import DECKS, PICTURES
from ..shapes import moved
from ..words import say, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.engine.events import Transfer
    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.seating import Seating
    from cardwidgets.table.scene import Scene

    from ..shapes import Shape
    from .dialog import DialogPicture
    from .motion import Motion
    from .picture import Picture

_ROOM_TO_PLAY = 28_000  # bytes. With less free, and always on a Pico W, other code makes way.
_FOR_DIALOGS = ["handheld.table.dialog", "handheld.rows", "cardwidgets.table.scores"]
_NOT_FOR_PLAY = [
    "handheld.menus.",
    "handheld.board",
    "handheld.results",
    "handheld.add_ons",
    "cardwidgets.table.menus",
    "cardwidgets.engine.records",
    ".box",  # these last three are parts of a game
    ".refusals",
    "_reasons",
]
_TRIES = 3  # to get past one move when memory runs out
_COMMANDS = {"back": "escape", "choose": "enter", "draw": "stock"}  # by a button's job


class GamePage(Page):
    def __init__(
        self, console: Console, game: "Playable", seating: "Seating", saved: bool = False
    ) -> None:
        super().__init__(console)
        self.picture: Picture | None = None
        self.dialog: DialogPicture | None = None  # if it covers the table
        self._is_cramped, self._ran_short = memory.SHORT, False
        self.tidy()  # the table is about to load more code
        seating.mark = console.settings.mark
        console.keep_settings()
        from ..add_ons import own_players

        self.table = Table(game, seating, own_players())
        if self.table.match and game.options.get("deck") in DECKS:  # each deal makes new cards
            self._ran_short = memory.SHORT
        self.chair = Chair(self.table)
        self.chair.extras = [Choice(("text", say("menu")), "menu", None)]
        self.motion: Motion | None = None
        self.wake_at: float | None = None  # when the chair next wants to be told the time
        self._asked_for = ""  # a command from the pause page, until it is obeyed
        self._tries_left = _TRIES
        self._leaf = 0  # which of the hands is shown, once they are all face up
        self._saved = self._state() if saved else None
        self._logged = False  # whether this game has joined the finished ones

    def enter(self) -> None:
        self.table.slow = self.console.settings.slow

    def pause(self, title: str) -> None:
        self.console.show_busy()
        self.chair.look_away(now())
        if self._ran_short:
            self._drop_picture()
        self.picture = self.dialog = self.motion = None
        from ..menus.pause import Pause

        self.console.backlog.hurry()
        self.console.open(Pause(self.console, title, self.chair, self._obey_pause))

    def _obey_pause(self, command: str) -> None:
        """The command waits until the pause page has been put away, since undo needs the room.

        A hint waits until there is a move to make.
        """
        self._asked_for = command

    def _obey(self) -> Update:
        command, self._asked_for = self._asked_for, ""
        return self.chair.obey(now(), command)

    def press(self, job: str) -> None:
        chair, dialog, at = self.chair, self.chair.dialog, self.console.pressed_at
        self.motion = None  # a press never waits for a slide
        escapes = dialog.can_be_escaped() if dialog else self.table.game.over
        if self.dialog and self.dialog.has_more and job != "back":
            if chair.admits(at):
                self.dialog.turn_over()
                self.console.guard.start(at)
            self._show(chair.tick(now()))
        elif job == "back" and not escapes:
            self.pause(say("paused"))
        elif job in ARROWS and self.table.current.over and not dialog:
            self._leaf += 1 if job in ("right", "down") else -1
            self.picture = None
            self._show(chair.tick(now()))
        else:
            if job == "choose" and chair.admits(at):
                self._answer_at_once()
            if self._ran_short and self.picture and job not in ARROWS:
                self._drop_picture()
            self._show(chair.press(at, _COMMANDS.get(job, job)))

    def _answer_at_once(self) -> None:
        """Lift the chosen card, if any. Working out the move and the next picture takes longer."""
        card = self.picture and self.chair.may_move() and self.picture.card(self.chair.cursor)
        if card:
            screen = self.console.screen
            memory.collect_late()
            screen.show(screen.shapes + [moved(with_cursor(card), card[0], card[1] - 2)])
            memory.collect_early()
        else:
            self.console.show_busy()

    def moving(self) -> bool:
        return bool(self.motion)

    def tidy(self) -> None:
        if memory.tidy(often=self._ran_short) < _ROOM_TO_PLAY:
            self._is_cramped = True
            self._make_room([] if self.dialog else _FOR_DIALOGS)
        if self.picture and self.table.current.over and self.table.game.built_in:
            self._make_room(["." + self.table.adviser])  # it has no move to make before the scores

    def _make_room(self, also_unused: "list[str]") -> None:
        for unused in _NOT_FOR_PLAY + also_unused if self._is_cramped else ():
            memory.put_away(unused)
        if self._ran_short:
            memory.put_away("handheld.table.motion")

    def recover(self) -> bool:
        """From now on each picture goes before the next is made, so cards no longer slide."""
        self._is_cramped = self._ran_short = True
        self._drop_picture()
        self._tries_left -= 1
        # If the game is stuck halfway through going back, its last save must stand.
        if self._saved and sum(1 for _ in self.table.game.each_move()) < self._saved[1]:
            self.console.backlog.add("game", lambda: None)
            return False
        self.table.carry_on()  # so that the chair looks at it afresh
        return self._tries_left >= 0

    def _drop_picture(self) -> None:
        self.picture = self.dialog = self.motion = None
        self.chair.sight.redraw()
        self.console.screen.forget()

    def tick(self) -> bool:
        if not (self.picture or self.dialog):  # only now is the menu that led here out of use
            self._make_room(_FOR_DIALOGS)
            self.tidy()
            if self._asked_for not in ("", "hint"):
                self.console.play(self._obey().sounds)
            self.chair.look_back(now())
            self._show(self.chair.tick(now()))
            return True
        if self.motion and not self.motion.over():
            return self.motion.frame_is_due()
        if self.motion:
            memory.collect_early()
            self.motion = None
            self._show(self.chair.tick(now()))
        elif self.wake_at is not None and now() >= self.wake_at:
            memory.collect_early()
            if self._ran_short and self.picture:
                self._drop_picture()
            self._show(self.chair.tick(now()))
        elif self._asked_for and self.chair.may_move():
            self._show(self._obey())
        else:
            return False
        return True

    def shapes(self) -> "list[Shape]":
        if self.dialog:
            return self.dialog.shapes()
        assert self.picture
        return self.motion.applied_to(self.picture.fixed) if self.motion else self.picture.shapes()

    def _show(self, update: Update) -> None:
        self.wake_at = update.wake_at
        if update.sounds:
            self.console.play(update.sounds)
        self._keep()
        if self._ran_short and not self.picture:  # there will be no better room for saving than now
            self.console.backlog.flush()
        if update.request:
            self.console.go_home()
        else:
            self._lay_out(update.scene, [] if self._ran_short else update.transfers)

    def _lay_out(self, scene: "Scene", transfers: "list[Transfer]") -> None:
        picture = self.picture
        if not self.table.current.over:
            self._leaf = 0
        if scene.dialog and scene.dialog.kind != "suit":
            picture = self.picture = None
            if not self.dialog or self.dialog.dialog is not scene.dialog:
                self._make_room(PICTURES if self.table.current.over else [])
                from .dialog import DialogPicture

                self.console.screen.forget()
                self.dialog = DialogPicture(self.console, self.table, scene, scene.dialog)
        elif picture and picture.slides_first and transfers:
            self.motion = _slide(picture, None, transfers)
        elif not (picture and picture.shows(scene)):
            picture = None
            self._new_picture(scene, transfers)

    def _new_picture(self, scene: "Scene", transfers: "list[Transfer]") -> None:
        if self.dialog:
            self.dialog = None
            self.console.screen.forget()
            self._make_room(_FOR_DIALOGS)
        own = scene.own_zone()
        before = self.picture if transfers or (own and own.kind == GRID) else None
        self.picture = None  # so that its memory can be used for the new one
        if own and own.deck in DECKS:  # a game needs only its own kind in memory
            from .grid_for_deck import DeckPicture

            self.picture = DeckPicture(self.console, scene, own, before)
        elif own and own.kind == GRID:
            from .grid import GridPicture

            self.picture = GridPicture(self.console, scene, own, before)
        elif self.table.layout.is_free_form:
            from .own_game import OwnGamePicture

            self.picture = OwnGamePicture(self.console, scene, self._leaf)
        else:
            from .hands import HandsPicture

            self.picture = HandsPicture(self.console, scene, self._leaf)
        self.chair.columns = self.picture.columns
        self.motion = _slide(before, self.picture, transfers) if transfers else None

    def _state(self) -> "tuple[Playable, int, int, int]":
        game, seating = self.table.game, self.table.seating
        return game, game.move_number, seating.hints, seating.undos

    def _keep(self) -> None:
        """Have the game saved soon if it has changed, and at once if it has begun or ended.

        It stays saved until its result has been shown, so that switching off skips nothing.
        """
        backlog, game, seating = self.console.backlog, self.table.game, self.table.seating
        if self._state() != self._saved:
            begun = not self._saved or self._saved[0] is not game
            self._saved, self._logged, self._tries_left = self._state(), False, _TRIES
            if begun:
                backlog.flush()  # the result of the game before
            count = game.move_number
            backlog.add("game", lambda: _write_save(game, seating, count))
            if begun or game.over:
                backlog.hurry()
        if game.over and self.chair.dialog and not self._logged:
            self._logged = True
            figures = ", ".join([spell(figure) for figure in self.chair.scene().panels[0].figures])
            backlog.add("game", lambda: _write_result(game, seating, figures))
            backlog.hurry()


def _slide(
    before: "Picture | None", after: "Picture | None", transfers: "list[Transfer]"
) -> "Motion":
    from .motion import Motion  # only now, so that it can be put away

    return Motion(before, after, transfers)


def _write_save(game: "Playable", seating: "Seating", count: int) -> None:
    if game.move_number > count:  # an error or Ctrl-C came in the middle of a move
        game.rewind(count)
    saves.write(game, seating)


def _write_result(game: "Playable", seating: "Seating", figures: str) -> None:
    from .. import results  # only now, to leave the game room

    results.write(game, seating, figures)
