"""What every game's table shares: seats, pauses, dialogs, undo, hints and the scores."""

from cardwidgets.engine.playable import IllegalMove

from .scene import Dialog, Scene

if False:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..words import Message
    from .scene import Choice

_THINKING_MS = 700
_LAST_LOOK_MS = 2000


class Table:
    """A screen calls `key`, `point`, `choose` and `wake`, and after each call reads three things:
    `scene()`, `take_sounds()` and `take_delay()`.

    A game's table fills in the hooks. `SimpleTable` has a default for all but `lay_out`.
    """

    opponents: "tuple[Any, ...]" = ("random",)  # for menus, default first; None is a person
    offers: "Any" = ()  # by option, the values for menus, where the rules allow too many
    adviser = "random"  # the player behind hints
    lead_alternates = False  # from one deal to the next
    columns = 0  # a small screen may set this, so that the arrow keys suit its grid
    slow = False  # a longer look at mismatches
    extras: "Sequence[Choice]" = ()  # a screen's own choices for the scores dialog

    cursor: int
    dialog: "Dialog | None"
    spotlight: "Sequence[int]"
    fault: "BaseException | None"  # what a computer player last raised
    _scene: "Any"
    _next: "Callable[[], object] | None"  # what follows the pause
    _delay: "int | None"

    def __init__(self, game: "Any", seats: "list[Any]", names: "list[str]") -> None:
        """Both lists go by player. A seat is a computer player, its name, or None for a person."""
        self.seats = seats
        self.names = names
        self.sounds: list[tuple[float, int]] = []
        self.begin(game)

    if False:

        @classmethod
        def lay_out(cls, scene: Scene, view: "Any", names: "list[str]") -> None:
            """Fill in the cards, the panels and the status from a view alone."""

        def pick(self, target: int) -> None:
            """A person, whose turn it is, chose a target."""

        def describe(self, event: "Any") -> "Message":
            """A line for the log. It gives away no card that is hidden again."""
            raise NotImplementedError

        def dress(self, scene: Scene) -> None:
            """Add what the view does not hold, such as a mismatch that is still showing."""

        def react(self, event: "Any") -> int:
            """Sound a move that was just made. Returns how many ms to pause on it."""
            raise NotImplementedError

        def turn_begins(self) -> None:
            """Play waits for the player to move."""

        def target_of(self, move: "Any") -> int:
            """Where a person points to make this move."""
            raise NotImplementedError

        def summary(self) -> "list[Message]":
            """The lines of the scores dialog."""
            raise NotImplementedError

        def step_cursor(self, key: str) -> None:
            """Move the cursor for an arrow key."""

    @classmethod
    def still(cls, view: "Any", names: "list[str]") -> Scene:
        scene = Scene()
        cls.lay_out(scene, view, names)
        scene.marks = scene.marks or bytes(len(scene.faces))
        if view.over:
            scene.status = cls.verdict(view, names)
        return scene

    @classmethod
    def verdict(cls, view: "Any", names: "list[str]") -> "Message":
        if view.winner is not None:
            return "won", names[view.winner]
        return ("tie" if view.players > 1 else "lost",)

    def first_viewer(self) -> "int | None":
        """Whose eyes the scene is for when a game begins. None is nobody's."""
        return self.seats.index(None) if None in self.seats else 0

    # What a screen reads

    def scene(self) -> Scene:
        """The same object until something other than a cursor changes."""
        if self._scene is None:
            scene = self._scene = self.still(self.view(), self.names)
            scene.note, scene.alert, scene.spotlight = self.note, self.alert, self.spotlight
            scene.dialog = self.dialog
            if self.seats[self.game.turn] and not self.game.over:
                scene.status = "thinking", self.names[self.game.turn]
            self.dress(scene)
            self.cursor = min(self.cursor, len(scene.faces) - 1)
        scene = self._scene
        scene.cursor = None if self.game.over or self.viewer is None else self.cursor
        return scene  # type: ignore[no-any-return]

    def take_sounds(self) -> "list[tuple[float, int]]":
        """Tones to play one after another, as (Hz, ms). 0 Hz is a rest."""
        sounds, self.sounds = self.sounds, []
        return sounds

    def take_delay(self) -> "int | None":
        """If not None, call `wake` after this many ms, in place of any earlier request."""
        delay, self._delay = self._delay, None
        return delay

    # What a screen calls

    def key(self, key: str) -> None:
        """left, right, up, down, enter or escape. shortcuts.py has a keyboard's other keys."""
        self.catch_up()
        dialog = self.dialog
        if key == "enter" and dialog:
            self.choose(dialog.cursor)
        elif key == "enter" and not self.game.over:
            self.point(self.cursor)
        elif key in ("enter", "escape"):
            self.close() if dialog else self.show_scores()
        elif dialog:
            step = 1 if key in ("right", "down") else -1
            dialog.cursor = (dialog.cursor + step) % len(dialog.choices)
        else:
            self.step_cursor(key)

    def point(self, target: int) -> None:
        """A click or a tap. It leaves the key cursor where it is."""
        self.catch_up()
        if self.waiting() and target < len(self.scene().faces):
            self.pick(target)
        elif self.game.over and not (self.dialog or self._next):
            self.show_scores()

    def choose(self, index: int) -> None:
        """Answer the dialog."""
        if self.dialog and 0 <= index < len(self.dialog.choices):
            action = self.dialog.choices[index][1]
            self.dialog = self._scene = None
            action()

    def wake(self) -> None:
        self.catch_up()
        if self._next and not self.dialog:
            step, self._next, self._scene = self._next, None, None
            step()

    def undo(self) -> None:
        """Go back to before a person's last move."""
        from .asides import undo

        undo(self)

    def hint(self) -> None:
        if self.waiting():
            from .computer import hint

            hint(self)

    def show_scores(self) -> None:
        from .asides import show_scores

        if self.game.over:
            self._next = None
        show_scores(self)

    # The flow

    def begin(self, game: "Any") -> None:
        self.game = game
        self.cursor = 0
        self.used_undo = self.used_hint = False
        self.viewer: Any = self.first_viewer()
        self.settle(None)

    def view(self) -> "Any":
        return self.game.show(self.viewer or 0)

    def waiting(self) -> bool:
        """Whether a person may move now."""
        return not (self._next or self.dialog or self.game.over or self.seats[self.game.turn])

    def tell(self, note: "Message | None", alert: bool = False) -> None:
        self.note, self.alert, self.spotlight = note, alert, ()
        self._scene = None

    def refuse(self, reason: "Message") -> None:
        self.tell(reason, True)
        self.sounds.append((110, 90))

    def ask(
        self, title: "Message", lines: "Sequence[Message]", choices: "Sequence[Choice]"
    ) -> Dialog:
        self.dialog, self._scene = Dialog(title, lines, choices), None
        return self.dialog

    def close(self) -> None:
        """Put the dialog away and go on from where play stopped."""
        self.dialog = self._scene = None
        if self._next:
            self._delay = _THINKING_MS
        elif not self.game.over:
            self.carry_on()

    def pause(self, ms: int, then: "Callable[[], object]") -> None:
        self._next = then
        self._delay = ms

    def play(self, move: "Any") -> None:
        """A person's move."""
        try:
            self.game.play(move)
        except IllegalMove as refusal:
            self.refuse(refusal.args)
        else:
            self.moved()

    def carry_on(self) -> None:
        self.showing: Any = None  # the event that a pause lingers on
        if self.game.over:
            self.pause(_LAST_LOOK_MS, self.show_scores)
            return
        self.turn_begins()
        if self.seats[self.game.turn]:
            self.pause(_THINKING_MS, self._think)

    def moved(self) -> None:
        self._move_count, self._scene = len(self.game.history), None
        event = self.showing = self.view().history[-1]
        self.tell(self.describe(event))
        ms = self.react(event)
        if ms:
            self.pause(ms, self.carry_on)
        else:
            self.carry_on()

    def _think(self) -> None:
        from .computer import think

        think(self)

    def settle(self, note: "Message | None") -> None:
        """Drop whatever was in progress, and start from the game as it stands."""
        self.dialog = self._next = self._delay = self.fault = None
        self._move_count = len(self.game.history)
        self.tell(note)
        self.carry_on()

    def catch_up(self) -> None:
        """Notice moves that someone's code has made."""
        if self._move_count != len(self.game.history):
            self.settle(None)
