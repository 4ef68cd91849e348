"""What one player may know."""

from .events import hand_name
from .register import as_text
from .seats import seat_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .cards import Card
    from .events import Event, Transfer
    from .playable import Move

    Faces = list[Card | None]  # None is a card that lies face down


class View:
    """It has only what the player has seen, and no deal number to work out the rest from."""

    status = ""  # someone's own game may put a sentence here, for the table to show
    pile_names: "list[str]"  # in such a game, in the order that they were made
    styles: "dict[str, str]"  # and how each lies on the table

    def __init__(self, game: "Any", player: int) -> None:
        self.name, self.options = game.name, dict(game.options)
        self.player, self.players, self.seats = player, game.players, game.seats[:]
        self.turn, self.direction = game.turn, game.direction
        self.over, self.ending = game.over, game.ending
        self.winner, self.winners = game.winner, game.winners[:] if game.over else []
        self.moves: list[Move] = game.moves() if player == game.turn else []
        self.history = game.history_for(player)
        self.transfers: list[Transfer] = game.transfers(player)  # those of the last move
        self.scores: list[int] = game.scores[:]
        self.hand: list[Card] = game.hands[player][:]
        self.hand_sizes = [len(hand) for hand in game.hands]
        self.piles: dict[str, Faces] = {}
        for pile in game.piles_and_hands:
            shows = pile.face_up or pile.owner == player or (game.over and pile.owner is not None)
            self.piles[pile.name] = pile.cards[:] if shows else [None] * len(pile.cards)
        if not game.built_in:
            game.add_styles(self)

    @property
    def history(self) -> "list[Event]":
        """It is copied only when asked for. A history only grows, so its start never changes."""
        return self._told[0][: self.move_number]

    @history.setter
    def history(self, events: "list[Event]") -> None:
        self._told, self.move_number = (events,), len(events)

    def hand_of(self, seat: int) -> "Faces":
        """A seat's cards. Another player's are each None until the game is over."""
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
        return as_text(self)


def latest(view: View, count: int) -> "list[Event]":
    """The last few events, without a copy of the whole history."""
    return view._told[0][max(view.move_number - count, 0) : view.move_number]
