"""One screen's place at a table. It takes a press or the time, and gives back an `Update`."""

from collections import namedtuple

from ..engine.playable import IllegalMove
from . import dialogs
from .cast import names_at
from .cursor import ARROWS
from .guard import MOMENT_MS, Guard
from .players import bot
from .scene import MISSED
from .sight import Sight
from .table import DEALT, FAULT, LOOKED, LOOKING, MOVED, SKIPPED, TURN, UNDONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..engine.playable import Move
    from .scene import Choice, Dialog, Scene, Target
    from .table import Table

# `transfers` are the cards that move, and `sounds` are tones to play one after another. `wake_at`
# is when to call `tick`, or None. `request` is the command of one of `extras`, if it was chosen.
Update = namedtuple("Update", ("scene", "transfers", "sounds", "wake_at", "request"))

SETTLING_MS = 700  # a dialog that came by itself waits this long for the presses to stop
LAST_LOOK_MS = 2000  # at a finished deal, before its scores

_FOR_ONE_CHAIR = ("undo", "new-deal", "same-deal")
_FOR_PLAYERS = ("next-deal", "skip", "stand-in")


class Chair:
    """By default it is the only chair, and plays every person's seat.

    Where each screen has a chair, `seats` lists those that this one plays. An onlooker has none.
    Such a chair cannot undo or deal again, since that would change the game for everybody.
    """

    def __init__(self, table: "Table", seats: "Sequence[int] | None" = None) -> None:
        self.table, self._seats, self.alone = table, seats, seats is None
        self.sight = Sight(table)
        self.cursor: Target | None = None
        self.dialog: Dialog | None = None

        # A screen may set these four.
        self.columns = 0  # how many cards it has in a row, so that up and down suit it
        self.extras: Sequence[Choice] = ()  # its own choices, for the scores
        self.barred: Sequence[str] = ()  # commands that it may not give
        self.on_move: Callable[[Move], None] = self.play  # what to do with a person's move

        if not self.alone:
            self.barred = _FOR_ONE_CHAIR if seats else _FOR_ONE_CHAIR + _FOR_PLAYERS

        self._guard = Guard()
        self._now: float = 0
        self._look_ends: float | None = None  # then come the scores, or the next person
        self._changes_seen = 0
        self._hinted: Move = None
        self._request: str | None = None

    @property
    def seats(self) -> "Sequence[int]":
        return self.table.seating.people if self._seats is None else self._seats

    def may_move(self) -> bool:
        table, sight = self.table, self.sight
        my_turn = table.phase == TURN and table.current.turn == sight.viewer
        return my_turn and not (sight.covered or self.dialog)

    # What a screen calls

    def press(self, now: float, command: str, value: "Move" = None) -> Update:
        """`now` is when the press began, in ms. See `_obey` for the commands."""
        self._follow(now)
        if command in ARROWS or command == "move" or self.admits(now):
            self._obey(command, value)
        return self._update()

    def obey(self, now: float, command: str) -> Update:
        """A command from the screen's own menu. That press was never meant for the table."""
        self._follow(now)
        self._obey(command, None)
        return self._update()

    def admits(self, now: float) -> bool:
        """Whether a press counts. One that comes too soon makes a settling dialog wait afresh."""
        if self._guard.admits(now):
            return True
        if self.dialog and not self.dialog.ready:
            self._guard.start(now, SETTLING_MS)
        return False

    def tick(self, now: float) -> Update:
        """Let time pass. Calling it early does no harm, and is the way to get a first picture."""
        self._follow(now)
        if self.dialog and not self.dialog.ready and self._guard.admits(now):
            self.dialog.ready = True
            self.sight.redraw()
        if self._look_ends is not None and now >= self._look_ends and not self.dialog:
            self._end_look()
        if not self._holds_up_play():
            self.table.tick(now)
        return self._update()

    def look_away(self, now: float) -> None:
        """Something covers the table, and the screen may change hands meanwhile."""
        self._follow(now)
        if self._hands_are_secret() and not self.table.current.over and not self.table.fault:
            self._hand_over()

    def look_back(self, now: float) -> None:
        """A menu, a sheet or a page has gone, and has uncovered the table."""
        self._guard.start(now)
        if self.alone:
            self.table.restart_pause()

    def scene(self) -> "Scene":
        scene = self.sight.scene()
        self.cursor = self.sight.layout.settled(scene, self.cursor)
        scene.cursor = None if self.table.current.over or self.sight.covered else self.cursor
        scene.dialog = self.dialog
        return scene

    def _update(self) -> Update:
        self._follow(self._now)
        if self.dialog and not self.dialog.ready:
            wake_at: float | None = self._guard.until
        elif self._look_ends is not None and not self.dialog:
            wake_at = self._look_ends
        else:
            wake_at = None if self._holds_up_play() else self.table.wake_at(self._now)
        sight = self.sight
        update = Update(self.scene(), sight.transfers, sight.sounds, wake_at, self._request)
        sight.transfers, sight.sounds, self._request = [], [], None
        return update

    def _holds_up_play(self) -> bool:
        return self.alone and self.dialog is not None

    # Following the table

    def _follow(self, now: float) -> None:
        """Take in what has happened at the table since this chair last looked."""
        table, sight, self._now = self.table, self.sight, now
        table.catch_up()
        if self._changes_seen == table.changes:
            return
        change, is_new = table.last_change, not self._changes_seen
        self._changes_seen, self._look_ends = table.changes, None
        self._close()
        if change in (MOVED, LOOKED) and not is_new:
            sight.look_from(sight.viewer, sight.covered)
        else:
            seat = sight.viewer if sight.viewer in self.seats else (list(self.seats) or [0])[0]
            sight.look_from(seat, self._hands_are_secret() or not (self.alone or self.seats))
            sight.tell(("undone",) if change == UNDONE else None)

        if change == DEALT:
            self.cursor = None
            sight.show_deal()
        elif change == MOVED:
            sight.show_move(self.seats or table.seating.people)
            if sight.just_drawn:
                self.cursor = sight.scene().target_of(sight.just_drawn[0])
        elif change == LOOKED:
            sight.transfers += sight.layout.hidden_again(sight.view())
        if table.phase != LOOKING:
            self._face_what_comes(change)

    def _face_what_comes(self, change: int) -> None:
        table, sight, turn = self.table, self.sight, self.table.current.turn
        if table.phase == FAULT:
            self._ask(dialogs.fault(table, self.alone), by_itself=True)
            return
        if table.current.over:
            self._look_ends = self._now + (0 if change == SKIPPED else LAST_LOOK_MS)
            return
        if change != SKIPPED:
            sight.call_turn()
        if table.phase != TURN or turn not in self.seats or self.may_move():
            return
        if not self._hands_are_secret():
            sight.look_from(turn)
        elif sight.covered:
            self._hand_over()
        else:  # the person who has the screen needs a moment to see what happened
            self._look_ends = self._now + (1500 if sight.just_drawn else 600)

    def _end_look(self) -> None:
        if self.table.current.over:
            self._show_scores()
        else:
            self._hand_over()

    def _hands_are_secret(self) -> bool:
        """Whether people who hold cards are sharing this screen."""
        game = self.table.current
        return len([seat for seat in self.seats if seat in game.seats]) > 1 and any(game.hands)

    def _hand_over(self) -> None:
        """Hide every hand, and ask for the person whose turn it is."""
        table, sight = self.table, self.sight
        self._look_ends = None
        self._close()
        if not sight.covered:
            sight.look_from(sight.viewer, covered=True)
            sight.tell_last_move()
        if table.phase == TURN and table.current.turn in self.seats:
            self._ask(dialogs.hand_over(table.seating.names[table.current.turn]), by_itself=True)

    # What people do

    def _obey(self, command: str, value: "Move") -> None:
        table, dialog = self.table, self.dialog
        if command in self.barred:
            self.sight.refuse(("not-at-this-table",))
        elif command in ARROWS:
            self._step(command)
        elif command == "escape" and dialog:
            if dialog.can_be_escaped():
                self._carry_on()
        elif command in ("escape", "scores"):
            self._show_scores()
        elif command in ("enter", "choose") and dialog:
            index = dialog.cursor if command == "enter" else value
            if 0 <= index < len(dialog.choices):
                self._answer(dialog.choices[index])
        elif command in ("enter", "point") and table.current.over:
            if not dialog and (command == "enter" or self._look_ends is None):
                self._show_scores()
        elif command in ("enter", "point"):  # the pointer leaves the cursor where it is
            self._point(value if command == "point" else self.scene().cursor)
        elif command == "stock":
            self._point(self.scene().stock())
        elif command == "move":  # one that was typed, or that has a key of its own
            if dialog and value in [choice.value for choice in dialog.choices]:
                self._close()
            if self._ready_to_move():
                self.on_move(value)
        elif command == "hint":
            if self._ready_to_move():
                self._hint()
        elif command == "undo":
            self._guard.start(self._now)
            self._try(table.undo)
        elif command in ("new-deal", "same-deal"):
            if table.at_risk():
                self._ask(dialogs.confirm(command))
            else:
                table.deal_again(command == "same-deal")

    def _step(self, arrow: str) -> None:
        dialog, scene = self.dialog, self.scene()
        if dialog:
            step = 1 if arrow in ("right", "down") else -1
            dialog.cursor = (dialog.cursor + step) % len(dialog.choices)
        elif scene.cursor:
            self.cursor = self.sight.layout.stepped(scene, scene.cursor, arrow, self.columns)

    def _ready_to_move(self) -> bool:
        """Someone who plays alone need not wait for a mismatch to be hidden."""
        if self.table.game.players == 1 and self.seats and not self.dialog:
            self.table.end_look()
            self._follow(self._now)
        return self.may_move()

    def _point(self, target: "Target | None") -> None:
        sight = self.sight
        zone = target and sight.scene().zone(target[0])
        if not (target and zone and 0 <= target[1] < max(1, len(zone.faces))):
            return
        just_turned = zone.faces and zone.marks[target[1]] == MISSED  # so it is a double click
        if just_turned or not self._ready_to_move():
            return
        moves = sight.layout.moves_at(sight.view(), sight.scene(), target)
        if not moves:  # it may have picked a card for a longer move
            sight.redraw()
        elif len(moves) == 1:
            self.on_move(moves[0])
        else:
            dialog = dialogs.which_move(sight.layout, moves, names_at(self.table.seating))
            dialog.cursor = sight.layout.likely_choice(sight.view(), moves)
            if sight.spotlight and self._hinted in moves:
                dialog.cursor = moves.index(self._hinted)
            self._ask(dialog)

    def play(self, move: "Move") -> None:
        self._try(lambda: self.table.play(self.sight.viewer, move))

    def _try(self, action: "Callable[[], None]") -> None:
        try:
            action()
        except IllegalMove as refusal:
            self.sight.refuse(refusal.message)

    def _hint(self) -> None:
        sight, seating, view = self.sight, self.table.seating, self.sight.view()
        if not self.table.gives_hints:
            sight.refuse(("no-hints",))
            return
        try:
            self._hinted, reason = bot(self.table.adviser).advise(view)
        except Exception as error:  # a user's game brings its own adviser
            sight.refuse(("bot-raised", type(error).__name__, str(error)))
            return
        if not sight.spotlight:  # asking twice is one hint
            seating.hints += 1
        self.cursor = sight.layout.target_of(view, sight.scene(), self._hinted)
        sight.tell(("hint", sight.layout.move_words(view, self._hinted, names_at(seating)), reason))
        sight.spotlight = (self.cursor,)

    # Dialogs

    def _ask(self, dialog: "Dialog", by_itself: bool = False) -> None:
        """A dialog that comes by itself may interrupt a run of presses, so it waits longer."""
        self.dialog, dialog.ready = dialog, not by_itself
        self._guard.start(self._now, SETTLING_MS if by_itself else MOMENT_MS)
        self.sight.redraw()

    def _close(self) -> None:
        if self.dialog:
            self.dialog = None
            self._guard.start(self._now)
            self.sight.redraw()

    def _show_scores(self) -> None:
        from .scores import scores_of  # only now, to spare a Pico

        is_over = self.table.current.over
        if is_over:
            self.table.end_look()
            self._follow(self._now)
            self._look_ends = None
        dialog = scores_of(self.table, self.sight, self.barred, self.extras)
        if is_over:
            dialog.outcome = self.sight.outcome(self.seats or self.table.seating.people)
        self._ask(dialog, by_itself=is_over)

    def _answer(self, choice: "Choice") -> None:
        table, command = self.table, choice.command
        if command in self.barred:
            return
        if command == "show-hand":
            self.sight.look_from(table.current.turn)
            self.cursor = None
        elif command == "stand-in":
            table.stand_in(table.current.turn)
        self._carry_on()
        if command in ("move", "new-deal", "same-deal"):
            self._obey(command, choice.value)
        elif command == "leave":
            table.deal_again(choice.value == "same-deal")
        elif command == "next-deal":
            table.next_deal()
        elif command == "skip":
            table.skip_to_result()
        elif choice in self.extras:
            self._request = command

    def _carry_on(self) -> None:
        """Put the dialog away, and go on from where play stopped."""
        table = self.table
        self._close()
        self.look_back(self._now)
        if table.phase == FAULT and table.current.moves():
            table.carry_on()
        elif table.phase == TURN and self.sight.covered and self._hands_are_secret():
            self._hand_over()
