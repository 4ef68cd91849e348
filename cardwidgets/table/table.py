"""A game in play: who sits where, whose turn it is, and the computer players' moves."""

from ..engine.game import Game
from ..engine.playable import IllegalMove
from ..engine.register import GAMES
from ..engine.words import capitalised
from . import layout_for
from .players import Player, bot, player_names
from .sitting import tidy_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.match import Match
    from ..engine.playable import Move, Playable
    from ..engine.seating import Seating
    from .players import Advice
    from .sitting import OwnPlayers

# A table is always in one of these phases.
TURN = "turn"  # a person is to move
THINKING = "thinking"  # a computer player is to move
LOOKING = "looking"  # the last move stays on show for a moment
BETWEEN_DEALS = "between deals"  # a deal of a match has ended, and the next has not begun
OVER = "over"
FAULT = "fault"  # a computer player or the rules went wrong

# What last happened at a table, so that each chair can show it.
DEALT, MOVED, LOOKED, UNDONE, SKIPPED, OTHER = range(6)

THINKING_MS = 700
_MOVES_A_SKIP = 25  # between chances for a screen to draw


class Table:
    """It knows nothing of who is looking. A chair sees that `changes` has grown, and catches up."""

    game: "Playable"  # a single game, or a whole match
    match: "Match | None"
    current: Game  # the deal whose cards lie on the table
    phase: str
    _pause_ends: "float | None"

    def __init__(
        self, game: "Playable", seating: "Seating", own_players: "OwnPlayers | None" = None
    ) -> None:
        box = GAMES.find(game.name)
        self.layout = layout_for(game.name)
        self.adviser = box.adviser if box else "random"
        self.gives_hints = bool(box and box.gives_hints)
        self.own_players = own_players or {}
        self.thinking_ms = THINKING_MS
        self.slow = False  # a longer look at each mismatch
        self.changes = 0
        self.begin(game, seating)

    # From the deal to the result

    def begin(self, game: "Playable", seating: "Seating") -> None:
        self.game, self.seating = game, seating
        self.match = None if isinstance(game, Game) else game  # type: ignore[assignment]
        self._start_from_here(OTHER if game.move_number else DEALT)

    def deal_again(self, same_cards: bool) -> None:
        if same_cards:
            self.begin(self.game.same_deal(), self.seating.turned(0))
        else:
            self.begin(self.game.new_deal(), self.seating.turned(int(self.layout.passes_lead)))

    def next_deal(self) -> None:
        self._start_from_here(DEALT)

    def skip_to_result(self) -> None:
        """With only computers left, play on without pauses."""
        self._start_from_here(SKIPPED)

    def catch_up(self) -> None:
        """Notice any moves that someone's code has made."""
        if self._move_count != self.game.move_number:
            self._start_from_here(OTHER)

    def _start_from_here(self, change: int) -> None:
        self.current = self.match.game if self.match else self.game  # type: ignore[assignment]
        self.carry_on(change)

    def carry_on(self, change: int = OTHER) -> None:
        """Go into the phase that the game calls for."""
        if self.current.over:
            self._enter(OVER if self.game.over else BETWEEN_DEALS, change)
        elif not self.current.moves():
            self._fail(RuntimeError("the game is not over, but it lists no legal move"), False)
        elif self.seating.computers[self.current.turn]:
            self._enter(THINKING, change, 1 if change == SKIPPED else self.thinking_ms)
        else:
            self._enter(TURN, change)

    def _enter(self, phase: str, change: int, pause_ms: "int | None" = None) -> None:
        self.phase, self.last_change = phase, change
        self.changes += 1
        self.fault: BaseException | None = None
        self._move_count = self.game.move_number
        self._thoughts: Iterator[Advice | None] | None = None
        self._pause_ms = pause_ms
        self.restart_pause()

    def _fail(self, error: BaseException, by_player: bool) -> None:
        self._enter(FAULT, OTHER)
        self.fault, self.player_at_fault = error, by_player

    # Time, in ms on any clock that only goes forward

    def wake_at(self, now: float) -> "float | None":
        """When the pause ends, if there is one. It begins when this is first asked."""
        if self._pause_ends is None and self._pause_ms is not None:
            self._pause_ends = now + self._pause_ms
        return self._pause_ends

    def restart_pause(self) -> None:
        self._pause_ends = None

    def tick(self, now: float) -> None:
        ends = self.wake_at(now)
        if ends is None or now < ends:
            return
        if self.phase == LOOKING:
            self.end_look()
        else:
            self._think()

    def end_look(self) -> None:
        if self.phase == LOOKING:
            self.carry_on(LOOKED)

    # Moves

    def play(self, seat: int, move: "Move") -> None:
        """Make a person's move, or raise IllegalMove and change nothing."""
        if self.phase != TURN or seat != self.current.turn:
            raise IllegalMove("game-over" if self.current.over else "not-my-turn")
        if self._made(move):
            self._show_move()

    def _made(self, move: "Move") -> bool:
        try:
            self.game.play(move)
        except IllegalMove:
            raise
        except Exception as error:  # someone's own rules may stop halfway, so go back to before
            self._go_back(self.game.move_number - self._move_count, OTHER)
            if isinstance(error, MemoryError):  # that is no mistake in the rules
                raise
            self._fail(error, False)
            return False
        return True

    def _show_move(self) -> None:
        look_ms = self.layout.look_ms(self.current.history[-1])
        if look_ms:
            self._enter(LOOKING, MOVED, look_ms * 3 if self.slow else look_ms)
        else:
            self.carry_on(MOVED)

    def undo(self) -> None:
        """Go back to before a person's last move of this deal, or raise IllegalMove."""
        if self.match and self.current.over:  # everyone has seen the hands
            raise IllegalMove("deal-is-over")
        history = self.current.history
        for count in range(1, len(history) + 1):
            if not self.seating.computers[history[-count].player]:
                self.seating.undos += 1
                self._go_back(count, UNDONE)
                return
        raise IllegalMove("no-undo")

    def _go_back(self, count: int, change: int) -> None:
        self.game.rewind(self.game.move_number - count)
        self._start_from_here(change)

    # The computer players

    def _think(self) -> None:
        """One slice of thought, so that no screen waits. When skipping, a good many moves."""
        skipping = self.last_change == SKIPPED
        for _ in range(_MOVES_A_SKIP if skipping else 1):
            try:
                self._thoughts = self._thoughts or self._ask_computer()
                advice = next(self._thoughts)
            except (Exception, SystemExit) as error:  # a student's player may do anything
                self._fail(error, True)
                return
            if not advice:
                self._pause_ms, self._pause_ends = 1, None
                return
            try:
                if not self._made(advice[0]):
                    return
            except IllegalMove as refusal:
                self._fail(refusal, True)
                return
            if skipping:
                self.skip_to_result()
            else:
                self._show_move()
            if self.phase != THINKING:
                return

    def _ask_computer(self) -> "Iterator[Advice | None]":
        """It gives None after each slice of thought, and then the move with its reason."""
        name, own = self.seating.computers[self.current.turn] or "", self.own_players
        if name not in own and name not in player_names():  # a saved game's player has gone
            name = self.stand_in(self.current.turn)
        player = own[name] if name in own else bot(name)
        if isinstance(player, Player):
            return player.think(self.current.view())
        return iter([(player(self.current.view()), ())])

    def stand_in(self, seat: int) -> str:
        """Give a seat to a built-in player, and return that player's name."""
        self.seating.computers[seat] = self.adviser
        self.seating.names[seat] = capitalised(self.adviser)
        return self.adviser

    # What to keep

    def at_risk(self) -> bool:
        """Whether leaving would lose something: the game is unfinished, and a person has moved."""
        computers = self.seating.computers
        later_deal = self.game.move_number > self.current.move_number
        moved = later_deal or any(not computers[event.player] for event in self.current.history)
        return moved and not self.game.over

    def hand_in(self, name: str, seat: "int | None" = None) -> str:
        """One line that tells the game, who sat where, and the hints and undos used."""
        return " ".join(self.game.words(self.seating.signed(tidy_name(name), seat)))

    def kept(self) -> str:
        """The same with nobody's name on it. Once loaded, `Table(game, game.seating)` resumes."""
        return " ".join(self.game.words(self.seating))
