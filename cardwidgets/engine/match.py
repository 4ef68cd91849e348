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

    from .events import Event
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
        self.built_in, self._rules, self._fields = game.built_in, type(game), game.fields()
        if game.deal_was_random:
            self.deal_was_random = True
        self.replay(game.each_move())

    def reset(self) -> None:
        super().reset()
        self._earlier: list[list[Move]] = []  # the moves of each deal before the one in play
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
        self.game.play(move)
        self.move_number += 1
        if self.game.over:
            self._score(self.game)
        if self.move_number == self.move_limit and not self.over:
            self.finish(None, "move-limit")
        if self.game.over and not self.over:
            self._deal_again()
        self.turn = self.game.turn

    def _score(self, game: Game) -> None:
        scores, counts = self.scores, game.counts() or []
        if self.style == "wins":
            for seat in game.winners:
                scores[seat] += 1
            winners = [seat for seat in game.winners if scores[seat] == self.to]
            if winners:
                self.finish(winners, "match-wins")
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
            ending = "match-knockout" if self.style == "knockout" else "match-points"
            self.finish(self.seats or lowest(scores, game.seats), ending)

    def _deal_again(self) -> None:
        """The next seat round the table leads the new deal."""
        lead = seat_after(self.game.seats[0], self.seats, self.players)
        game = self.game.new_deal(scramble(self.deal, self.number + 1) % DEALS[-1] + 1)
        game.deal_to(sorted(self.seats, key=lambda seat: (seat - lead) % self.players))
        self._earlier.append(list(self.game.each_move()))
        self.game, self.number = game, self.number + 1

    def each_move(self) -> "Iterator[Move]":
        return (move for moves in self._earlier + [self.game.each_move()] for move in moves)

    @property
    def history(self) -> "list[Event]":  # type: ignore[override]
        """A match keeps only its moves, so this has to play them all again."""
        return [event for game in self.deals() for event in game.history]

    def rewind(self, count: int) -> None:
        earlier = sum(map(len, self._earlier))
        if count < earlier or self.over or self.game.over:
            super().rewind(count)
        else:  # only the deal in play needs playing again
            self.game.rewind(count - earlier)
            self.move_number, self.turn = count, self.game.turn

    def view(self, player: "int | None" = None) -> "AnyView":
        """A view of the deal in play, but with the match's winners."""
        view = self.game.view(player)
        view.over, view.winner, view.winners = self.over, self.winner, self.winners[:]
        return view

    def deals(self) -> "Iterator[Game]":
        """Each deal so far, as a separate game with all its moves."""
        again = self.same_deal()
        for move in self.each_move():
            game = again.game
            again.play(move)
            if game.over:
                yield game
        if not again.game.over:
            yield again.game

    def fields(self) -> "Fields":
        fields = dict(self._fields, match=self.style)
        if self.to:
            fields["to"] = self.to
        return fields

    def checksum(self, match: Playable) -> str:
        return self.game.checksum(match)

    def same_deal(self) -> "Match":
        return Match(self._first_deal(), self.style, self.to or None)

    def new_deal(self, deal: "int | None" = None) -> "Match":
        return Match(self.game.new_deal(deal), self.style, self.to or None)
