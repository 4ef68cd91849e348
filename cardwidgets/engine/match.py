"""A match: a series of deals that all follow from one deal number."""

from .game import Game, styles_for
from .playable import IllegalMove, Playable
from .reading import choose
from .seats import highest, lowest, seat_after
from .shuffling import DEALS, scramble
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .playable import AnyView, Move
    from .register import Fields

_TARGETS = {"wins": (3, range(1, 11)), "points": (100, range(1, 1001))}  # default, allowed


class Match(Playable):
    """Match(game, style="knockout") is played, undone, recorded and shown as a game is.

    "wins": the first to win `to` deals (3) takes the match.
    "knockout": after each deal the highest hand leaves.
    "points": hands add up, and a player leaves on reaching `to` (100).

    `game` is the deal in play. `scores` has each seat's deals won, deals survived or points.
    """

    move_limit = 20_000

    def __init__(self, game: Game, style: str = "wins", to: "int | None" = None) -> None:
        if not isinstance(game, Game):
            raise Refusal("match-of-what")
        if not styles_for(game):
            raise Refusal("match-alone")
        self.style: str = choose("style of this game's match", style, styles_for(game))
        self.to = 0
        if self.style in _TARGETS:
            default, allowed = _TARGETS[self.style]
            self.to = choose("match's target", default if to is None else to, allowed)
        elif to is not None:
            raise Refusal("match-no-target")
        self.name, self.deal, self.players = game.name, game.deal, game.players
        self.options, self.position = game.options, game.position
        self._rules, self._fields = type(game), game.fields()
        self.replay(game.played)

    def reset(self) -> None:
        super().reset()
        self.game = self._first_deal()
        self.number = 1  # of the deal in play
        self.seats = self.game.seats[:]  # those still in
        self.scores = [0] * self.players
        self.turn = self.game.turn

    def _first_deal(self) -> Game:
        return self._rules.from_fields(self.deal, dict(self._fields))

    def moves(self) -> "list[Move]":
        return [] if self.over else self.game.moves()

    def play(self, move: "Move") -> None:
        if self.over:
            raise IllegalMove("game-over")
        self.game.known_events = self.known_events
        self.game.play(move)
        self.log(self.game.history[-1])
        if self.game.over:
            self._score(self.game)
        if len(self.history) == self.move_limit and not self.over:
            self.over, self.ending = True, "move-limit"
        if self.game.over and not self.over:
            self._deal_again()
        self.turn = self.game.turn

    def _score(self, game: Game) -> None:
        scores, counts = self.scores, game.counts() or []
        if self.style == "wins":
            if game.winner is not None:
                scores[game.winner] += 1
                if scores[game.winner] == self.to:
                    self._finish(game.winner)
            return

        if self.style == "knockout":
            loser = highest(counts, self.seats)  # on a tie, nobody
            self.seats = [seat for seat in self.seats if seat != loser]
            for seat in self.seats:
                scores[seat] += 1
        else:
            for seat in self.seats:
                scores[seat] += counts[seat]
            self.seats = [seat for seat in self.seats if scores[seat] < self.to]
        if len(self.seats) < 2:
            self._finish(self.seats[0] if self.seats else lowest(scores, game.seats))

    def _finish(self, winner: "int | None") -> None:
        self.over, self.winner, self.ending = True, winner, "match-" + self.style

    def _deal_again(self) -> None:
        """The lead passes round."""
        lead = seat_after(self.game.seats[0], self.seats, self.players)
        self.number += 1
        self.game = self.game.new_deal(scramble(self.deal, self.number) % DEALS[-1] + 1)
        self.game.deal_to(sorted(self.seats, key=lambda seat: (seat - lead) % self.players))

    def view(self, player: "int | None" = None) -> "AnyView":
        """A view of the deal in play, whose winner is the match's."""
        view = self.game.view(player)
        view.over, view.winner = self.over, self.winner
        return view

    def deals(self) -> "Iterator[Game]":
        """Each deal so far, as a separate game with all its moves."""
        again = self.same_deal()
        for event in self.history:
            game = again.game
            again.play(event.move)
            if game.over:
                yield game
        if not again.game.over:
            yield again.game

    def fields(self) -> "Fields":
        fields = dict(self._fields)
        fields["match"] = self.style
        if self.to:
            fields["to"] = self.to
        return fields

    def same_deal(self) -> "Match":
        return Match(self._first_deal(), self.style, self.to or None)

    def new_deal(self, deal: "int | None" = None) -> "Match":
        return Match(self.game.new_deal(deal), self.style, self.to or None)
