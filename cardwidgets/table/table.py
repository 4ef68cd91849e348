"""What people can do at a table: press keys, point, answer dialogs, undo and ask for hints."""

from . import dialogs
from .computers import stand_in
from .cursor import stepped
from .flow import Flow
from .players import bot
from .scene import MISSED
from .sitting import tidy_name
from .staging import SETTLING_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.playable import Move, Playable
    from .scene import Choice, Target

_SECOND_PRESS_MS = 300  # after a dialog, so that pressing twice plays no card


class Table(Flow):
    """A screen calls `key`, `point`, `choose` and `wake`. After each call it reads `scene()`,
    `take_transfers()`, `take_sounds()`, `take_delay()` and `take_request()`.
    """

    columns = 0  # a screen may set how many cards it has in a row, so that up and down suit it
    _request: "str | None" = None
    _hinted: "Move" = None

    def take_request(self) -> "str | None":
        """The command of one of the screen's `extras`, once it has been chosen."""
        request, self._request = self._request, None
        return request

    def key(self, key: str) -> None:
        """left, right, up, down, enter or escape. keyboard.py has a keyboard's other keys."""
        self.catch_up()
        dialog, scene = self.dialog, self.scene()
        if key == "enter" and dialog:
            self.choose(dialog.cursor)
        elif key == "enter" and scene.cursor:
            self.point(scene.cursor)
        elif key == "escape" and dialog:
            if dialog.kind not in ("hand-over", "sheet") and self.takes_press():
                self.close()
        elif key == "escape" or (key == "enter" and self.deal.over):
            self.show_scores()
        elif dialog:
            step = 1 if key in ("right", "down") else -1
            dialog.cursor = (dialog.cursor + step) % len(dialog.choices)
        elif scene.cursor:
            self.cursor = stepped(scene, scene.cursor, key, self.columns)

    def point(self, target: "Target") -> None:
        """A click or a tap. It leaves the key cursor where it is."""
        self.catch_up()
        zone, index = self.scene().zone(target[0]), target[1]
        if self.dialog:
            self.takes_press()
        elif self.deal.over:
            if not self._next:
                self.show_scores()
        elif zone and 0 <= index < max(1, len(zone.faces)):
            if not (zone.faces and zone.marks[index] == MISSED):  # that is a double click
                self.end_look()
            if self.waiting():
                self._offer(self.layout.moves_at(self.view(), self.scene(), target))

    def attempt(self, move: "Move") -> None:
        """A move that was typed, or that has a key of its own."""
        self.catch_up()
        self.end_look()
        if self.waiting():
            self.play(move)

    def press_stock(self) -> None:
        """For a button that draws or passes."""
        for zone in self.scene().zones:
            if zone.action:
                self.point((zone.name, 0))
                return

    def end_look(self) -> None:
        """Someone who plays alone need not wait for a mismatch to be hidden."""
        if self.looking and self.game.players == 1 and not (self.dialog or self.deal.over):
            self._next = None
            self.carry_on()

    def _offer(self, moves: "list[Move]") -> None:
        if len(moves) == 1:
            self.play(moves[0])
        elif moves:
            hinted = self.spotlight and self._hinted in moves
            likely = moves.index(self._hinted) if hinted else None
            if likely is None:
                likely = self.layout.likely_choice(self.view(), moves)
            self.ask(
                dialogs.which_move(self.layout, moves, likely, self.seating.names), settling=False
            )

    # Dialogs

    def takes_press(self) -> bool:
        """A press on a dialog that is not ready does nothing but make it wait afresh."""
        if self.dialog and not self.dialog.ready:
            self._delay = SETTLING_MS
            return False
        return True

    def choose(self, index: int) -> None:
        """Answer the dialog."""
        if self.dialog and 0 <= index < len(self.dialog.choices) and self.takes_press():
            self._obey(self.dialog.choices[index])

    def _obey(self, choice: "Choice") -> None:
        command = choice.command
        if command in ("new-deal", "same-deal"):
            self.deal_again(command == "same-deal")
        elif command == "leave":
            self._begin_again(choice.value == "same-deal")
        elif command == "next-deal":
            self.next_deal()
        elif command == "skip":
            self.skip()
        elif command == "show-hand":
            self.look_as(self.game.turn)
            self.close()
        elif command == "stand-in":
            stand_in(self.seating, self.game.turn, self.adviser)
            self.close()
        else:
            self.close()
            if command == "play":
                self.play(choice.value)
            elif command != "close":
                self._request = command
        if (
            command in ("new-deal", "same-deal", "leave", "next-deal", "show-hand")
            and self.waiting()
        ):
            self.pause(_SECOND_PRESS_MS, self.carry_on)

    def close(self) -> None:
        """Put the dialog away, and go on from where play stopped."""
        failed, self.dialog, self.fault = self.fault, None, None
        self.changed()
        if self._next:
            self._delay = self.thinking_ms
        elif not self.deal.over and (self.deal.moves() or not failed):
            self.carry_on()

    # What menus and buttons do

    def at_risk(self) -> bool:
        """Whether leaving would lose something: the game is unfinished, and a person has moved."""
        people = self.seating.people
        return not self.game.over and any([event.player in people for event in self.game.history])

    def deal_again(self, same: bool = False) -> None:
        """Start afresh, once a person has agreed to lose any unfinished game."""
        if self.at_risk():
            self.ask(dialogs.confirm("same-deal" if same else "new-deal"))
        else:
            self._begin_again(same)

    def _begin_again(self, same: bool) -> None:
        game = self.game.same_deal() if same else self.game.new_deal()
        self.begin(game, self.seating.turned(0 if same or not self.layout.passes_lead else 1))

    def undo(self) -> None:
        """Go back to before a person's last move."""
        self.catch_up()
        history = self.game.history
        for index in range(len(history) - 1, -1, -1):
            if not self.seating.computers[history[index].player]:
                self.game.replay(self.game.played[:index])
                self.seating.undos += 1
                self.settle(("undone",))
                return
        self.refuse(("no-undo",))

    def hint(self) -> None:
        self.catch_up()
        self.end_look()
        if self.waiting():
            view = self.view()
            move, reason = bot(self.adviser).advise(view)
            if not self.spotlight:  # asking twice is one hint
                self.seating.hints += 1
            self.tell(("hint", self.layout.move_words(view, move, self.seating.names), reason))
            self.cursor, self._hinted = self.layout.target_of(view, self.scene(), move), move
            self.spotlight = (self.cursor,)
            self.changed()

    def look_away(self) -> None:
        """The screen showed something else, and may have changed hands meanwhile."""
        if self._hands_are_secret() and not self.deal.over:
            self.cover()
            if not (self.dialog and self.dialog.kind == "fault"):
                self._next = self.dialog = None
                self.carry_on()

    def hand_in(self, name: str, seat: "int | None" = None) -> str:
        """One line that tells the game, who sat where, and the hints and undos used."""
        return " ".join(self.game.words(self.seating.signed(tidy_name(name), seat)))

    def kept(self) -> str:
        """The same with nobody's name on it. Once loaded, `Table(game, game.seating)` resumes."""
        return " ".join(self.game.words(self.seating))


def open_table(
    game: "Playable",
    opponents: object = None,
    names: "Sequence[str]" = (),
    seat: "int | None" = None,
) -> Table:
    """See `sit_down` for the arguments."""
    from .opponents import sit_down  # only now: the handheld makes its own seatings

    return Table(game, *sit_down(game, opponents, names, seat))
