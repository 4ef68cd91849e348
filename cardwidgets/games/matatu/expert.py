"""The strongest Matatu player. It starts from the opinion of `sharp`, and tests it by playouts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...engine.reading import choose
from ...table.players import Player
from .expert_playouts import Playouts, sharp_scores
from .sharp import Sharp, way_out
from .view import MatatuView

if TYPE_CHECKING:
    from ...table.players import Advice

_CANDIDATES = 5
_HOPELESS = 700  # a move that sharp scores this far behind is not tried
_GUESSES_A_ROUND = 24
_LONG = 40  # playouts of more moves than this use up the budget sooner
_SURE = 1.7  # a move is dropped when it is this many standard errors behind


class Expert(Player):
    """It plays out at most about `playouts` games for a move, and far fewer if one is clear."""

    def __init__(self, playouts: int = 1000) -> None:
        self.playouts = choose("playouts", playouts, range(1, 1_000_001))

    def decide(self, view: MatatuView) -> "Advice":
        return next(filter(None, self.think(view)))

    def think(self, view: MatatuView) -> Iterator["Advice | None"]:
        self.check(view.name)
        scores = sharp_scores(view)
        moves = [move for move in scores if max(scores.values()) - scores[move] < _HOPELESS]
        trial = Playouts(view) if len(moves) > 1 and not way_out(view, view.moves) else None
        if not (trial and trial.guesser.knows_the_rules()):
            yield Sharp().advise(view)
            return

        lead = trial.weighed_lead
        del moves[_CANDIDATES:]
        while len(moves) > 1 and max(trial.count, trial.work // _LONG) < self.playouts:
            yield from trial.run(moves, _GUESSES_A_ROUND)
            best = max(moves, key=lambda move: lead(move, moves[0])[0])
            behind = {move: lead(best, move) for move in moves if move != best}
            rival = min(behind, key=lambda move: behind[move][0])
            moves = [best] + [move for move, (gap, error) in behind.items() if gap < _SURE * error]

        if behind[rival][0] < 0:  # A can lead B, and B lead C, while C leads A
            best, rival = rival, best
        won, rival_won = sum(trial.results[best]), sum(trial.results[rival])
        if round(won) > round(rival_won):
            games = len(trial.results[best])
            yield best, ("why-playouts", round(won), games, round(rival_won), rival)
        else:
            yield best, ("why-close", rival)
