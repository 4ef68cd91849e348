"""Playing all the games of one deal, and calling the fouls."""

from collections.abc import Callable
from itertools import permutations
from typing import Any, NamedTuple

from cardwidgets.engine.game import Game
from cardwidgets.engine.playable import IllegalMove
from cardwidgets.table.players import Player

from ..measures import measure_of, result_of
from .dice import borrowed_dice
from .entries import Dealer, Players
from .forfeits import Forfeit, forfeit, summarise
from .time_limit import OutOfTime, TimeLimit

STRIKES = 3  # games in a row that a player never ends, before we stop waiting for it
WITHDRAWN = f"It was withdrawn after it failed to end {STRIKES} games in a row."


class Outcome(NamedTuple):
    """One game. Each tuple has an entry for each seat."""

    names: tuple[str, ...]
    results: tuple[str, ...]
    values: tuple[float | None, ...]
    forfeits: tuple[Forfeit, ...]
    record: str


class Referee:
    def __init__(
        self, dealer: Dealer, players: Players, seats: int, move_seconds: float | None
    ) -> None:
        self.dealer = dealer
        self.players = players
        self.seatings = list(permutations(players, seats))
        self.limit = TimeLimit(move_seconds)
        self.strikes = dict.fromkeys(players, 0)  # all that one deal passes on to the next

    def play_deal(self, deal: int, on_game: Callable[[], object] = lambda: None) -> list[Outcome]:
        outcomes = []
        with borrowed_dice() as seed, self.limit.watching():
            for names in self.seatings:
                seed(deal)
                game = self.dealer(deal=deal)
                outcomes.append(_outcome(game, names, self._play(game, names)))
                on_game()
        return outcomes

    def _play(self, game: Any, names: tuple[str, ...]) -> list[Forfeit]:
        out = [(seat, name) for seat, name in enumerate(names) if self.strikes[name] >= STRIKES]
        if out:
            return [forfeit(name, game, seat, WITHDRAWN) for seat, name in out]

        before = {name: self.strikes[name] for name in names}
        forfeits: list[Forfeit] = []
        while not (game.over or forfeits):
            forfeits = self._move(game, names[game.turn])
        # A game with a limit of its own, as Matatu has, also says who wins there.
        if game.ending == "move-limit" and game.move_limit == Game.move_limit:
            reason = f"It had not ended the game after {game.move_limit:,} moves."
            forfeits = [forfeit(name, game, seat, reason) for seat, name in enumerate(names)]
            if len(names) == 1:
                self.strikes[names[0]] += 1
        blamed = {each.player for each in forfeits}
        for name in names:
            if self.strikes[name] == before[name] and (name in blamed or not blamed):
                self.strikes[name] = 0
        return forfeits

    def _move(self, game: Any, name: str) -> list[Forfeit]:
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
            return [forfeit(name, game, seat, reason, error)]
        except BaseException as error:
            return [forfeit(name, game, seat, f"It raised {summarise(error)}", error)]
        try:
            game.play(move if isinstance(move, (str, int)) else spelled)
        except IllegalMove as error:
            reason = f"It made an illegal move. {error}"
            if move is None:
                reason = "It returned None, which is not a move. Is a `return` missing?"
            return [forfeit(name, game, seat, reason)]
        return []


def _outcome(game: Any, names: tuple[str, ...], forfeits: list[Forfeit]) -> Outcome:
    measure, seats = measure_of(game), range(len(names))
    values: tuple[float | None, ...]
    if forfeits:
        blamed = {each.player for each in forfeits}
        results = tuple("lost" if name in blamed else "won" for name in names)
        values = tuple(measure.forfeit if name in blamed else measure.most for name in names)
    else:
        results = tuple(result_of(game, seat) for seat in seats)
        values = tuple(measure.of(game, seat) for seat in seats)
    return Outcome(names, results, values, tuple(forfeits), game.record())
