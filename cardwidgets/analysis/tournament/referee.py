"""Playing all the games of one deal, and calling the fouls."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

from ...engine.game import Game
from ...engine.match import Match
from ...engine.playable import IllegalMove, Playable
from ...engine.register import GAMES
from ...engine.shuffling import shuffled
from ...table.players import Player, bot
from ..coaching import measure_of
from ..measures import result_of
from .dice import borrowed_dice
from .entries import Dealer, Players
from .forfeits import Forfeit, forfeit, summarise
from .time_limit import OutOfTime, TimeLimit

STRIKES = 3  # games in a row that a player never ends, before we stop waiting for it
WITHDRAWN = f"It was withdrawn after it failed to end {STRIKES} games in a row."
_RING = 7_654_321  # a key for `shuffled` that no game's own shuffle uses


class Outcome(NamedTuple):
    """One game. Each tuple has an entry for each seat."""

    names: tuple[str, ...]
    results: tuple[str, ...]
    values: tuple[float | None, ...]
    forfeits: tuple[Forfeit, ...]
    record: str
    moves: int
    finished: bool


class Referee:
    def __init__(
        self, dealer: Dealer, players: Players, example: Playable, move_seconds: float | None
    ) -> None:
        self.dealer = dealer
        self.players = players
        self.game_name, self.seats = example.name, example.players
        self.games_a_deal = len(self.seatings(1))
        self.limit = TimeLimit(move_seconds)
        self.strikes = dict.fromkeys(players, 0)  # all that one deal passes on to the next

    def seatings(self, deal: int) -> list[tuple[str, ...]]:
        """With three seats or more, the players stand in a ring, and each in turn leads a table.

        The ring is shuffled for each deal, because it matters whom a player sits after.
        """
        if self.seats <= 2:
            return list(permutations(self.players, self.seats))
        ring = shuffled(self.players, deal, _RING)
        return [tuple((ring[at:] + ring)[: self.seats]) for at in range(len(ring))]

    def play_deal(self, deal: int, on_game: Callable[[], object] = lambda: None) -> list[Outcome]:
        return self.play_games(deal, self.seatings(deal), on_game)

    def play_games(
        self, deal: int, seatings: list[tuple[str, ...]], on_game: Callable[[], object]
    ) -> list[Outcome]:
        outcomes = []
        with borrowed_dice() as seed, self.limit.watching():
            for names in seatings:
                seed(deal)
                game = self.dealer(deal=deal)
                outcomes.append(_outcome(game, names, self._play(game, names)))
                on_game()
        return outcomes

    def _play(self, game: Playable, names: tuple[str, ...]) -> dict[int, Forfeit]:
        """While two players are left in, a stand-in finishes for any who forfeits."""
        before = {name: self.strikes[name] for name in names}
        forfeits = {
            seat: forfeit(name, game, seat, WITHDRAWN)
            for seat, name in enumerate(names)
            if before[name] >= STRIKES
        }
        while not (game.over or (forfeits and len(names) - len(forfeits) < 2)):
            seat = game.turn
            if seat in forfeits:
                box = GAMES.find(game.name)
                game.play(bot(box.adviser if box else "random")(game.view()))
            elif foul := self._move(game, names[seat]):
                forfeits[seat] = foul

        # A game with a limit of its own also says who wins there.
        if game.ending == "move-limit" and game.move_limit in (Game.move_limit, Match.move_limit):
            reason = f"It had not ended the game after {game.move_limit:,} moves."
            forfeits = {seat: forfeit(name, game, seat, reason) for seat, name in enumerate(names)}
            if len(names) == 1:
                self.strikes[names[0]] += 1
        for seat, name in enumerate(names):
            played_its_part = game.over or seat in forfeits
            if played_its_part and self.strikes[name] == before[name] < STRIKES:
                self.strikes[name] = 0
        return forfeits

    def _move(self, game: Playable, name: str) -> Forfeit | None:
        player, seat, view = self.players[name], game.turn, game.view()
        built_in = isinstance(player, Player) and type(player).__module__.startswith("cardwidgets.")
        try:
            move = player(view) if built_in else self.limit.call(player, view)
            spelled = str(move)
        except KeyboardInterrupt:
            raise
        except OutOfTime as error:
            self.strikes[name] += 1
            reason = f"It took more than move_seconds={self.limit.seconds:g} over one move."
            return forfeit(name, game, seat, reason, error)
        except BaseException as error:
            return forfeit(name, game, seat, f"It raised {summarise(error)}", error)
        try:
            game.play(move if isinstance(move, (str, int)) else spelled)
        except IllegalMove as error:
            reason = f"It made an illegal move. {error}"
            if move is None:
                reason = "It returned None, which is not a move. Is a `return` missing?"
            return forfeit(name, game, seat, reason)
        return None


def _outcome(game: Playable, names: tuple[str, ...], forfeits: dict[int, Forfeit]) -> Outcome:
    measure = measure_of(game)

    def judged(seat: int) -> tuple[str, float | None]:
        if seat in forfeits:
            return "lost", measure.forfeit
        return (
            (result_of(game, seat), measure.of(game, seat)) if game.over else ("won", measure.most)
        )

    results, values = zip(*map(judged, range(len(names))))
    fouls = tuple(forfeits.values())
    return Outcome(names, results, values, fouls, game.record(), len(game.history), game.over)
