"""The screen of a game in play: it passes input to a chair, and shows what comes back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import BadRecord
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.seating import Seating
from cardwidgets.table.cast import animal_for, name_of, names_at
from cardwidgets.table.chair import Update
from cardwidgets.table.keyboard import KeyboardChair
from cardwidgets.table.scene import Choice
from cardwidgets.table.sight import deal_transfers
from cardwidgets.table.table import THINKING, THINKING_MS, Table

from ..arguments import names_from
from ..art.looks import LOOKS
from ..clock import now
from ..host import Host
from ..layout.laid_out import LaidOut, Target
from ..opponents import harder_opponent, sit_down
from ..page import tag
from ..scene_screen import SceneScreen
from ..surface import Json, Surface
from . import kept
from .chooser import Chooser
from .hand_in import HandIn, line_for
from .keeping import Keeper
from .kept import Kept
from .memory import Memory
from .menu import bar, may_know_the_deal, open_menu
from .mistakes import own_lines
from .previews import preview
from .records import WhoSatWhere, offer
from .settings import PACES
from .sheets import Sheet, notice, problem

if TYPE_CHECKING:
    from cardwidgets.table.sitting import OwnPlayers

_HAND_IN, _REVIEW = Choice("Hand in", "hand-in", None), Choice("Review", "review", None)


class TableScreen(SceneScreen):
    """It starts empty: call `sit_at`, or `open_sheet` with a chooser."""

    kind_of_chair: Callable[..., KeyboardChair] = KeyboardChair

    def __init__(self, surface: Surface, host: Host, look: str | None = None) -> None:
        super().__init__(surface, look)
        self.chair: KeyboardChair | None = None
        self.host, self.memory = host, Memory(surface, host)
        self._own_look = look is not None  # the program's choice comes before the browser's
        self._hand_in = HandIn(self)
        self._sheet: Sheet | None = None
        self._update: Update | None = None  # from a press, until it is shown
        self._covered = False  # by a sheet, or by Review
        self._keeper = Keeper(self.memory)
        self._may_resume = host.resumes  # by itself, when the browser first says what it has
        self._offering = True  # until the first move, an unfinished game may be offered
        self._seen = self.watched  # whether a page has shown this screen
        self._barred: Sequence[str] = ()  # at this chair, whatever the host says of Undo and Hint
        surface.show(self)

    def enter(self) -> None:
        super().enter()
        self.surface.tell(classes=["cw-scene", "cw-table"])
        self.memory.recall(with_decks=True)
        self.refresh()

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
        return line_for(self.table, name, self.memory.mark)

    # What the sheets ask for

    def sit_at(
        self,
        game: Playable,
        seating: Seating,
        own: "OwnPlayers | None" = None,
        resumed: Kept | None = None,
    ) -> None:
        """Any unfinished game that was on the table stays among the unfinished games."""
        if self.table:
            self.memory.leave(self._keeper.entry(self.table))
            own = self.table.own_players | (own or {})
        seating.names = names_from(seating.names)
        self.join(Table(game, seating, own), resumed=resumed)

    def join(
        self, table: Table, seats: Sequence[int] | None = None, resumed: Kept | None = None
    ) -> None:
        """Take a chair at a table. With `seats`, other screens have the other chairs."""
        self._offering = not (self.table or self._sheet)
        self._covered = self._covered or bool(self.table)
        self.chair = self.kind_of_chair(table, seats)
        self._barred = [*self.chair.barred, *["new-deal"] * self.host.locked]
        self._sheet = self._update = None
        self._keeper.begin(table, resumed)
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
        return self.memory.unfinished(but=self._keeper.id)

    def resume(self, game: Kept) -> None:
        try:
            self.sit_at(*kept.restore(game), resumed=game)
        except BadRecord as error:  # such as a user's own game, whose cell has not been run
            self.open_sheet(partial(notice, self, "It cannot be resumed", [problem(str(error))]))

    def change_settings(self, changes: dict[str, str]) -> None:
        self._own_look = self._own_look and "look" not in changes
        self.memory.remember(changes)
        self._apply_settings()

    # Input

    def press(self, command: str, value: object = None) -> None:
        """Give the chair a command. What follows from it is shown by the next `refresh`."""
        self._give(lambda chair, began: chair.press(began, command, value))

    def obey(self, command: str) -> None:
        """The same for a command from the menu."""
        self._give(lambda chair, began: chair.obey(began, command))

    def _give(self, press: Callable[[KeyboardChair, float], Update]) -> None:
        """A press is judged by when it began. But on a slow link that was long ago, so what it
        brings into view is timed from now."""
        if not (chair := self.chair):
            return
        self._bar_commands(chair)
        dialog, changes = chair.dialog, chair.table.changes
        update = press(chair, self.surface.press_began())
        if chair.table.changes != changes:
            chair.table.restart_pause()
        if chair.dialog is not dialog:
            chair.look_back(now())
        later = chair.tick(now())
        self._update = later._replace(
            transfers=[*update.transfers, *later.transfers],
            sounds=[*update.sounds, *later.sounds],
            request=update.request,
        )

    def _bar_commands(self, chair: KeyboardChair) -> None:
        chair.barred = self._barred if self.host.helps() else [*self._barred, "undo", "hint"]

    def catch_up(self) -> None:
        self.refresh()

    def on_key(self, key: str) -> None:
        if self.chair and key == "m":
            open_menu(self, self.chair)
        elif not (self._sheet or (key == "enter" and self._cursor_was_hidden())):
            self._give(lambda chair, began: chair.key(began, key))
        self.refresh()

    def _cursor_was_hidden(self) -> bool:
        """Then Enter only shows it, since nobody could know which card it would play."""
        scene = self.scene
        is_on_a_card = scene and scene.cursor and not (scene.dialog or scene.spotlight)
        return bool(is_on_a_card) and self.surface.is_first_key

    def on_target(self, target: Target | None) -> None:
        if not self._sheet:
            self.press("point", target)
            self.refresh()

    def on_choice(self, index: int) -> None:
        if not self._sheet:
            self.press("choose", index)
            self.refresh()

    def on_message(self, message: Json) -> None:
        if "stored" in message:
            self.memory.hear(message["stored"])
            self._apply_settings()
            self._resume_by_itself()
            self.refresh()

    def on_resize(self) -> None:
        super().on_resize()
        if self.chair:
            self.chair.columns = self.laid_out.columns
        if self.host.fills_window and not self._seen:
            self._show_the_deal()
        self._seen = True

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

    def explain(self, error: BaseException) -> str | None:
        return own_lines(error)

    def refresh(self) -> None:
        if self.surface.screen is not self:  # a review has its place
            return
        with self.surface.holding():
            request = None
            if chair := self.chair:
                self._bar_commands(chair)
                if self._covered and not self._sheet:
                    chair.look_back(now())
                update, self._update = self._update or chair.tick(now()), None
                self._follow_game(chair)
                self._show_table(chair, update)
                request = update.request
            self._show_page()
            if chair and request == "hand-in":
                self._hand_in.open(chair.table)
            elif chair and request == "review":
                self._open_review(chair)
            elif chair and request == "harder":
                self._play_harder(chair.table)

    def _wake(self, chair: KeyboardChair) -> None:
        """A computer may think in many slices, and only after the last is there news to draw."""
        changes, update = chair.table.changes, chair.tick(now())
        still_thinking = chair.table.phase == THINKING and chair.table.changes == changes
        if still_thinking and update.scene is self.scene and not chair.dialog:
            self._set_timer(chair, update)
        else:
            self._update = update
            self.refresh()

    def _set_timer(self, chair: KeyboardChair, update: Update) -> None:
        if update.wake_at is None:
            self.surface.stop_timer()
        else:
            self.surface.wake_in(max(0, update.wake_at - now()), partial(self._wake, chair))

    def _show_table(self, chair: KeyboardChair, update: Update) -> None:
        table = chair.table
        heard = self.watched and self.memory.settings["sound"] == "on"
        self.show(update.scene, _caption(chair), update.transfers, update.sounds if heard else ())
        chair.columns = self.laid_out.columns
        self._set_timer(chair, update)
        if not self.host.in_room:
            self.surface.tell(save=self._keeper.entry(table))
        if table.fault and chair.dialog and own_lines(table.fault):
            self.surface.show_error(table.fault)

    def _follow_game(self, chair: KeyboardChair) -> None:
        table = chair.table
        self._keeper.follow(table)
        self._offering = self._offering and not table.at_risk() and not table.game.over
        chair.extras = []
        if table.game.over and table.game.move_number and may_know_the_deal(chair):
            free = chair.alone and not self.host.locked
            harder = free and harder_opponent(table.game, table.seating)
            if harder:
                chair.extras = [Choice(f"Harder: {name_of(animal_for(harder))}", "harder", None)]
            hands_in = table.seating.people and not self.host.in_room
            chair.extras = [*chair.extras, *[_HAND_IN] * bool(hands_in), _REVIEW]

    def _show_page(self) -> None:
        self._covered = bool(self._sheet)
        table, offered = self.table, None
        if table and self._offering and not self.host.locked:
            offered = offer(self, table.game.name)
        label = "Choose a card game"
        if table:
            label = f"{GAMES.box(table.game.name).title}. Arrow keys choose, and Enter plays."
        self.surface.tell(label=label)
        buttons = bar(self, self.chair, offered) if self.chair else tag("div.cw-bar")
        self.surface.show_controls(buttons, self._sheet() if self._sheet else None)

    def _apply_settings(self) -> None:
        settings = self.memory.settings
        if not self._own_look:
            self.look = LOOKS[settings["look"]]
            self.tell_style()
        self.pace = PACES[settings["speed"]]
        if chair := self.chair:
            if chair.alone:  # one person does not set the pace for a table that others share
                chair.table.slow = settings["mismatch"] == "long"
                chair.table.thinking_ms = round(THINKING_MS * (self.pace or 1))
            chair.sight.by_rank = settings["sort"] == "rank"
            chair.sight.redraw()

    def _resume_by_itself(self) -> None:
        table, may_resume, self._may_resume = self.table, self._may_resume, False
        if table and may_resume and self._offering:
            game = self.memory.of_deal(table, but=self._keeper.id)
            if game:
                self.resume(game)

    def _show_the_deal(self) -> None:
        if self.table and self.scene and not self.table.game.move_number:
            self.laid_out = LaidOut(self.look)
            self.draw(deal_transfers(self.scene))

    def _play_harder(self, table: Table) -> None:
        game, seating = table.game.new_deal(), table.seating
        name = seating.names[seating.people[0]]
        self.sit_at(game, *sit_down(game, harder_opponent(table.game, seating), [name]))

    def _open_review(self, chair: KeyboardChair) -> None:
        from ..review import open_review  # the coaches would slow a kernel's first table

        look = next(name for name in LOOKS if LOOKS[name] is self.look)
        self._covered = True
        record, seat, names = chair.table.kept(), chair.sight.viewer, names_at(chair.table.seating)
        open_review(self.surface, record, player=seat, names=names, look=look, opened_from=self)


def _caption(chair: KeyboardChair) -> str:
    """A match's own caption counts its deals, so its number is not called a deal here."""
    table = chair.table
    if table.game.position:
        return "Set position"
    return f"{'Match' if table.match else 'Deal'} {table.game.deal}" * may_know_the_deal(chair)
