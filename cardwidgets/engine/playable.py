"""What a game and a match share. Each is its rules, a deal number and a list of moves."""

from .register import GAMES
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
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
    deal: int
    options: "Fields"
    position: "dict[str, str]" = {}  # a set position, as its record spells it
    players: int
    move_limit: int
    seating: "Seating | None" = None  # who played, if it was loaded from a hand-in

    history: "list[Event]"
    turn: int
    over: bool
    winner: "int | None"
    ending: "str | None"

    def moves(self) -> "list[Move]":
        """The legal moves; empty when the game is over."""
        raise NotImplementedError

    def play(self, move: "Move") -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        raise NotImplementedError

    def view(self, player: "int | None" = None) -> "AnyView":
        """What one player may know: by default, the player to move."""
        raise NotImplementedError

    def reset(self) -> None:
        """Go back to before the first move."""
        self.history = []
        self.over, self.winner, self.ending = False, None, None
        self.known_events: dict[Event, Event] = {}

    def log(self, event: "Event") -> None:
        """Equal events are kept once, so that a game of thousands of moves fits in a Pico."""
        self.history.append(self.known_events.setdefault(event, event))

    def fields(self) -> "Fields":
        """All that a record must say, apart from the deal and the moves."""
        raise NotImplementedError

    def same_deal(self) -> "Playable":
        """A separate one, before its first move."""
        raise NotImplementedError

    def new_deal(self, deal: "int | None" = None) -> "Playable":
        """One with the same options and other cards."""
        raise NotImplementedError

    @property
    def played(self) -> "list[Move]":
        return [event.move for event in self.history]

    def replay(self, moves: "Iterable[Move]") -> None:
        self.reset()
        for move in moves:
            self.play(move)

    def undo(self) -> None:
        """Take back the last move."""
        if not self.history:
            raise IllegalMove("no-undo")
        self.replay(self.played[:-1])

    def record(self) -> str:
        """The game as one line of text, for `load`."""
        return " ".join(self.words())

    def words(self, seating: "Seating | None" = None) -> "Iterator[str]":
        """The record a word at a time, which needs no room on the Pico. Seated, it is a hand-in."""
        box, fields = GAMES.find(self.name), self.fields()
        version = box.record_format(fields) if box and not seating else 2
        yield f"cardwidgets {version} {self.name} deal={self.deal}"
        for name in sorted(self.options) + sorted(set(fields) - set(self.options)):
            yield f"{name}={fields[name]}"
        if seating:
            yield from seating.words()
        yield f"moves={len(self.history)}"
        for event in self.history:
            yield str(event.move).replace(" ", "_")

    def __copy__(self) -> "Playable":
        from copy import deepcopy  # not on the Pico, where nothing calls this

        return deepcopy(self)

    def __repr__(self) -> str:
        return GAMES.display.text(self)

    def _repr_png_(self) -> object:
        return GAMES.display.picture(self)
