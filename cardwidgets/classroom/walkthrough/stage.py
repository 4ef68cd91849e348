"""A game's real table, on which nothing moves unless a walkthrough says so."""

from collections.abc import Callable, Sequence
from typing import Any

from ...engine.game import Game
from ...engine.seating import Seating
from ...table.table import Table

Message = tuple[Any, ...]


class Stage(Table):
    """The learner's moves go to `on_move`, which may then `make` them."""

    def __init__(
        self, game: Game, viewer: int, names: Sequence[str], on_move: Callable[[object], None]
    ) -> None:
        computers = [None if seat == viewer else "scripted" for seat in range(game.players)]
        super().__init__(game, Seating(list(names), computers))
        self.on_move = on_move
        self.slow = True
        self.take_sounds()  # a step starts with the cards already dealt
        self.take_transfers()

    def play(self, move: object) -> None:
        self.on_move(move)

    def make(self, move: object) -> list[Message]:
        """Make or refuse a move. Returns what the engine says of it."""
        super().play(move)
        if self.alert and self.note:
            return [self.note]
        said = [message for _, message in self.log(1)]
        return [*said, (self.deal.ending,)] if self.deal.over else said

    def carry_on(self) -> None:
        """A look at a mismatch ends, but no computer moves and no scores come."""
        super().carry_on()
        self._next = self._delay = None

    def hint(self) -> None:
        pass

    def undo(self) -> None:
        pass

    def show_scores(self) -> None:
        pass
