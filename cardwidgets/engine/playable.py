"""What a game and a match share. Each is its rules, a deal number and a list of moves."""

from .register import as_text
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from .events import Event
    from .register import Fields
    from .seating import Seating

    # Each game has its own kind of move and of view, and MicroPython has no generic classes.
    Move = Any
    AnyView = Any


class IllegalMove(Refusal):
    """A move that the rules do not allow. `rule` names the rule, and nothing has changed."""


class Playable:
    name: str
    built_in: bool  # False for a user's own game, or a change to one of ours
    deal: int
    deal_was_random = False  # no number was asked for, so a room may pick its own
    options: "Fields"
    position: "dict[str, str]" = {}  # a set position, as its record spells it
    players: int
    move_limit: int
    seating: "Seating | None" = None  # who played, if it was loaded from a hand-in
    history: "list[Event]"
    turn: int

    # Game and Match each fill these in.
    moves: "Callable[[], list[Move]]"  # the legal moves, of which a finished game has none
    play: "Callable[[Move], None]"  # makes a move, or raises IllegalMove and changes nothing
    view: "Callable[..., AnyView]"  # what one player may know: by default, the player to move
    fields: "Callable[[], Fields]"  # all that a record must say, but for the deal and the moves
    same_deal: "Callable[[], Playable]"  # a separate game with the same cards, before any move
    new_deal: "Callable[..., Playable]"  # a separate game with the same options, and other cards
    checksum: "Callable[[Playable], str]"  # of how a user's game went

    def reset(self) -> None:
        """Go back to before the first move."""
        self.move_number, self.over = 0, False
        self.winners: list[int] = []
        self.winner: int | None = None  # the first of the winners
        self.ending: str | None = None

    def finish(self, winner: "Any", ending: str = "finished") -> None:
        """End the game. Give a seat, a list of seats, or None for a draw or a lost solitaire."""
        several = isinstance(winner, (list, tuple, set, range))
        self.winners = list(winner) if several else [] if winner is None else [winner]
        self.winner = self.winners[0] if self.winners else None
        self.over, self.ending = True, ending

    def each_move(self) -> "Iterator[Move]":
        return (event.move for event in self.history)

    @property
    def played(self) -> "list[Move]":
        """The moves made, for programs. Ours use `each_move`: a user's pile may take this name."""
        return list(self.each_move())

    def replay(self, moves: "Iterable[Move]") -> None:
        self.reset()
        for move in moves:
            self.play(move)

    def rewind(self, count: int) -> None:
        """Take back all but the first `count` moves."""
        self.replay(move for _, move in zip(range(count), self.each_move()))

    def undo(self) -> None:
        """Take back the last move."""
        if not self.move_number:
            raise IllegalMove("no-undo")
        self.rewind(self.move_number - 1)

    def record(self) -> str:
        """The game as one line of text, for `load`."""
        return " ".join(self.words())

    def words(self, seating: "Seating | None" = None) -> "Iterator[str]":
        """The record, a word at a time. With `seating`, it also says who played each seat."""
        from .writing import words_of

        return words_of(self, seating)

    def __copy__(self) -> "Playable":
        from copy import deepcopy  # not on the Pico, where nothing calls this

        return deepcopy(self)

    def __repr__(self) -> str:
        return as_text(self)
