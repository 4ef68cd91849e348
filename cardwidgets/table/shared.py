"""What only a table for classmates needs, where each has a screen. A Pico is not sent this file."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..engine.playable import Playable
from ..engine.seating import Seating
from .keyboard import KeyboardChair
from .layout import names_of
from .players import bot
from .scene import Choice, Scene
from .sight import Sight
from .table import BETWEEN_DEALS, OTHER, SKIPPED, THINKING, TURN, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.playable import Move
    from .players import Advice

# How long the others wait for someone before they may let the computer play.
PATIENCE_MS = 30_000
PATIENCE_IF_AWAY_MS = 8_000
# How long a score sheet stays if somebody does not put it away, and if nobody has to.
READING_MS = 30_000
GLANCE_MS = 6_000

_CHIME = [(0.0, 120), (880.0, 110), (1319.0, 220)]


class SharedTable(Table):
    """Whoever keeps it calls `tick`, so play does not depend on any one screen being there."""

    def __init__(
        self, game: Playable, seating: Seating, computer: str, played_for: Sequence[int] = ()
    ) -> None:
        self.computer = computer
        self.played_for = set(played_for)  # people's seats that the computer plays for now
        self.computer_moves: Counter[int] = Counter()  # how many it has made for each
        self.away: set[int] = set()
        self.deal_is_secret = False  # even after this game, since another table has the same deal
        super().__init__(game, seating)

    def stamp(self) -> object:
        """It changes whenever a screen would have something new to show."""
        people = [sorted(seats) for seats in (self.away, self.played_for, self._have_read)]
        return self.changes, people, self.overdue, self.deal_is_secret, self.seating.names[:]

    def _enter(self, phase: str, change: int, pause_ms: int | None = None) -> None:
        self.overdue = False  # whether the person to move has kept the others waiting too long
        self._have_read: set[int] = set()
        if phase == TURN and self.current.turn in self.played_for:
            phase, pause_ms = THINKING, 1 if change == SKIPPED else self.thinking_ms
        elif phase == TURN:
            pause_ms = self._patience()
        elif phase == BETWEEN_DEALS:
            pause_ms = READING_MS if self.readers() else GLANCE_MS
        super()._enter(phase, change, pause_ms)

    def tick(self, now: float) -> None:
        ends = self.wake_at(now)
        if self.phase not in (TURN, BETWEEN_DEALS) or ends is None or now < ends:
            super().tick(now)
        elif self.phase == TURN:
            self.overdue = True
            self._pause_for(None)
        else:
            self.next_deal()

    def _pause_for(self, ms: int | None) -> None:
        self._pause_ms = ms
        self.restart_pause()

    # People come and go

    def _patience(self) -> int:
        return PATIENCE_IF_AWAY_MS if self.current.turn in self.away else PATIENCE_MS

    def note_away(self, seats: set[int]) -> None:
        """Someone who has just come back gets time to look at their cards."""
        changed, self.away = seats ^ self.away, seats
        if self.phase == TURN and self.current.turn in changed:
            self.overdue = self.overdue and self.current.turn in seats
            self._pause_for(self._patience())

    def play_for(self, seat: int) -> None:
        """The seat keeps its person's name, and its result is theirs."""
        self.played_for.add(seat)
        if self.phase == TURN and self.current.turn == seat:
            self.carry_on(OTHER)

    def give_back(self, seat: int) -> None:
        self.played_for.discard(seat)
        if self.phase == THINKING and self.current.turn == seat:
            self.carry_on(OTHER)

    def finish_by_computer(self) -> None:
        self.played_for.update(self.seating.people)
        self.skip_to_result()

    def _ask_computer(self) -> "Iterator[Advice | None]":
        if self.current.turn in self.played_for:
            return bot(self.computer).think(self.current.view())  # type: ignore[no-any-return]
        return super()._ask_computer()

    def _made(self, move: "Move") -> bool:
        seat, made = self.current.turn, super()._made(move)
        self.computer_moves[seat] += made and seat in self.played_for
        return made

    def stand_in(self, seat: int) -> str:
        """A user's own computer player has failed. The seat's name stays, whoever had it."""
        self.computer = "random"
        if self.seating.computers[seat]:
            self.seating.computers[seat] = self.computer
        return self.computer

    # The score sheet between two deals

    def readers(self) -> list[int]:
        """The people who played the last deal, are here, and have not put its scores away."""
        excused = self.away | self.played_for | self._have_read
        return [at for at in self.seating.people if at in self.current.seats and at not in excused]

    def has_read(self, seat: int) -> None:
        if self.phase == BETWEEN_DEALS:
            self._have_read.add(seat)
            if not self.readers():
                self.next_deal()


class SharedChair(KeyboardChair):
    table: SharedTable

    def __init__(self, table: SharedTable, seats: Sequence[int]) -> None:
        super().__init__(table, seats)
        self.sight = _SharedSight(table, seats)
        self._stamp_seen = table.stamp()

    def _holds_up_play(self) -> bool:
        """No chair moves the table's time on."""
        return True

    def _follow(self, now: float) -> None:
        super()._follow(now)
        if self._stamp_seen != self.table.stamp():
            self._stamp_seen = self.table.stamp()
            self.sight.redraw()

    def _answer(self, choice: Choice) -> None:
        if choice.command == "next-deal" and self.seats:
            self._close()
            self.table.has_read(self.seats[0])
        else:
            super()._answer(choice)


class _SharedSight(Sight):
    table: SharedTable

    def __init__(self, table: SharedTable, seats: Sequence[int]) -> None:
        super().__init__(table)
        self._seats, self._was_my_turn = seats, False

    def call_turn(self) -> None:
        """Only the screen of the person to move makes a sound."""
        is_my_turn = self.table.phase == TURN and self.table.current.turn in self._seats
        if is_my_turn and not self._was_my_turn:
            self.sounds = self.sounds + _CHIME
        self._was_my_turn = is_my_turn

    def show_deal(self) -> None:
        super().show_deal()
        self._was_my_turn = False

    def _make_scene(self) -> Scene:
        table, scene = self.table, super()._make_scene()
        for seat in () if table.game.over else table.away | table.played_for:
            scene.panels[seat].figures.insert(0, "Computer" if seat in table.played_for else "Away")
        if table.phase == BETWEEN_DEALS and (readers := table.readers()):
            scene.status = "waiting", names_of(readers, table.seating.names)
        return scene
