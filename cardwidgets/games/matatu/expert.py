"""The strongest Matatu player. It starts from the opinion of `sharp`, and tests it by playouts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from cardwidgets.engine.reading import choose
from cardwidgets.games.matatu.sharp import Sharp, way_out
from cardwidgets.table.players import Player

from .expert_playouts import Playouts, sharp_scores

if TYPE_CHECKING:
    from cardwidgets.table.players import Advice

_CANDIDATES = 5
_HOPELESS = 700  # a move that sharp scores this far behind is not tried
_GUESSES_A_ROUND = 24
_SURE = 1.7  # a move is dropped when it is this many standard errors behind


class Expert(Player):
    """`playouts` is about the most that it spends on a move. Clear choices take far fewer."""

    def __init__(self, playouts: int = 1000) -> None:
        self.playouts = choose("playouts", playouts, range(1, 1_000_001))

    def decide(self, view: Any) -> Advice:
        return next(filter(None, self.think(view)))

    def think(self, view: Any) -> Iterator[Advice | None]:
        self.check(view.name)
        scores = sharp_scores(view)
        moves = [move for move in scores if max(scores.values()) - scores[move] < _HOPELESS]
        if len(moves) < 2 or way_out(view.hand, view.moves):
            yield Sharp().advise(view)
            return

        trial = Playouts(view)
        lead = trial.weighed_lead
        del moves[_CANDIDATES:]
        while len(moves) > 1 and trial.count < self.playouts:
            yield from trial.run(moves, _GUESSES_A_ROUND)
            best = max(moves, key=lambda move: lead(move, moves[0])[0])
            behind = {move: lead(best, move) for move in moves if move != best}
            rival = min(behind, key=lambda move: behind[move][0])
            moves = [best] + [move for move, (gap, error) in behind.items() if gap < _SURE * error]

        if behind[rival][0] < 0:  # leads need not be transitive
            best, rival = rival, best
        won, rival_won = sum(trial.results[best]), sum(trial.results[rival])
        if won > rival_won:
            games = len(trial.results[best])
            yield best, ("why-playouts", f"{won:g}", games, f"{rival_won:g}", rival)
        else:
            yield best, ("why-close", rival)
