"""What one player may know."""

from .events import hand_name
from .register import GAMES
from .seats import seat_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from .cards import Card
    from .events import Event, Pile, Transfer
    from .playable import Move
    from .register import Fields

    Faces = list[Card | None]  # None is a card that lies face down

    class Viewed(Protocol):
        """What a view reads from a game."""

        name: str
        options: Fields
        players: int
        seats: list[int]
        turn: int
        direction: int
        over: bool
        winner: int | None
        ending: str | None
        scores: list[int]
        hands: list[list[Card]]
        piles: list[Pile]

        def history_for(self, player: int) -> list[Event]: ...
        def moves(self) -> list[Move]: ...
        def transfers(self, player: int) -> list[Transfer]: ...


_PIECE = 200  # events


class View:
    """It holds copies, and no deal number, so it gives no way back to the game."""

    status = ""  # someone's own game may put a sentence here, for the table to show
    _pieces: "list[list[Event]]"  # of the history

    def __init__(self, game: "Viewed", player: int) -> None:
        self.name, self.options = game.name, dict(game.options)
        self.player, self.players, self.seats = player, game.players, game.seats[:]
        self.turn, self.direction = game.turn, game.direction
        self.over, self.winner, self.ending = game.over, game.winner, game.ending
        self.moves = game.moves() if player == game.turn else []
        self.history = game.history_for(player)
        self.transfers = game.transfers(player)  # those of the last move
        self.scores = game.scores[:]
        self.hand = game.hands[player][:]
        self.hand_sizes = [len(hand) for hand in game.hands]
        # The piles' names, in the order that they were made, and the faces in each.
        self.pile_names = [pile.name for pile in game.piles if pile.owner is None]
        self.piles: dict[str, Faces] = {}
        for pile in game.piles:
            shows = pile.shows_to(player) or (game.over and pile.owner is not None)
            self.piles[pile.name] = list(pile.cards) if shows else [None] * len(pile.cards)

    @property
    def history(self) -> "list[Event]":
        if len(self._pieces) > 1:
            self._pieces = [[event for piece in self._pieces for event in piece]]
        return self._pieces[0]

    @history.setter
    def history(self, events: "list[Event]") -> None:
        """It is copied in pieces, since a Pico may have no gap for all of a long game's."""
        self._pieces = [events[at : at + _PIECE] for at in range(0, len(events) or 1, _PIECE)]

    def hand_of(self, seat: int) -> "Faces":
        """Another player's faces show only when the game is over."""
        return self.piles[hand_name(seat)]

    @property
    def next_player(self) -> int:
        return seat_after(self.player, self.seats, self.players, self.direction)

    @property
    def opponent_cards(self) -> int:
        """How many cards the next player holds."""
        return self.hand_sizes[self.next_player]

    @property
    def played(self) -> "list[Move]":
        return [event.move for event in self.history]

    def __repr__(self) -> str:
        return GAMES.display.text(self)

    def _repr_png_(self) -> object:
        return GAMES.display.picture(self)


def latest(view: View, count: int) -> "list[Event]":
    """The last few events, up to a piece of them, without joining the whole history."""
    return [event for piece in view._pieces[-2:] for event in piece[-count:]][-count:]
