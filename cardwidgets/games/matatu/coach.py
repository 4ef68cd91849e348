"""The coach for Matatu: the chance of winning at each turn, and the moves that cost most.

It uses only what the player could see at the time. To judge a move, it runs playouts: it guesses
the hidden cards, and plays the game to its end, many times.
"""

import math
import time
from collections.abc import Generator, Iterator, Sequence
from statistics import NormalDist
from typing import NamedTuple

from ...analysis.coaching import Chances, Coach, Finding
from ...analysis.rewinding import positions_of
from ...engine.cards import Card
from ...engine.game import Game
from ...engine.words import say
from ...table import layout_for
from ...table.layout import SUIT_NAMES
from ...table.scene import Scene
from .coach_habits import Habit, habits_in
from .expert_playouts import Playouts, sharp_scores
from .sharp import way_out, weights_for
from .sharp_reasons import reason
from .view import MatatuView

# Each stage ends after this many guesses at the hidden cards, or when its work is used up.
_GLANCE = 40  # for the move played and its rivals
_LOOK = 120  # more for the move played and the best two of them
_CHECK = 600  # new guesses for a suspect move, since the first ones may have been unlucky
_WORK_ON_TURNS = 100_000  # work is counted in the moves that playouts make
_WORK_ON_A_CHECK = 24_000
_TRIED_IN_ALL = 100  # moves tried in a whole game, so a long game tries fewer at each turn
_MOST_RIVALS = 4
_SUSPECTS = 4
_HABITS = 2
_SHOWN = 3
_CLEAR = 0.02  # blame a move only when 95% sure that it cost this much chance of winning
_TOO_SLIGHT = ("on-balance", "more-rank")  # reasons that cannot explain a clear loss


class Turn(NamedTuple):
    """The move `game.played[at]`, and the chance of winning after it (a draw is shared)."""

    at: int
    move: Card
    chance: float
    margin: float  # the 95% interval is the chance, give or take this
    choices: int


class Mistake(NamedTuple):
    """`cost` is the chance of winning that was lost. `sureness` is how likely it is above 0."""

    at: int
    move: Card
    better: Card
    cost: float
    margin: float
    sureness: float
    why: str


class MatatuCoach(Coach):
    """`think` fills in `turns`, `habits`, and then `mistakes`, with the costliest first."""

    one_at_a_time = True
    jump = "Next costly move"
    footnote = (
        "The coach guesses the hidden cards, and plays each move out many times. "
        "Click the chart to go to a move."
    )

    def __init__(
        self, game: Game, player: int, names: Sequence[str], pupils: Sequence[int] = ()
    ) -> None:
        super().__init__(game, player, names, pupils)
        self._moves: list[Card] = list(game.each_move())
        self._views: dict[int, MatatuView] = {
            index: position.view(player)
            for index, position in enumerate(positions_of(game))
            if position.turn == player and index < len(self._moves)
        }
        self._begin()

    # Judging

    def think(self, seconds: float = math.inf) -> None:
        """Work for about this many seconds. Many short calls find the same as one long call."""
        deadline = time.monotonic() + seconds
        try:
            for _ in self._slices:
                if time.monotonic() >= deadline:
                    break
        except BaseException:  # an interrupt ends the generator, so the next call starts afresh
            self._begin()
            raise

    def _begin(self) -> None:
        self.turns: list[Turn] = []
        self.habits: list[Habit] = []
        self.mistakes: list[Mistake] = []
        self.done = False
        self._checked = 0
        self._slices = self._work()

    def _work(self) -> Iterator[None]:
        trials, suspects = {}, []
        for index, view in self._views.items():
            move = self._moves[index]
            trial = trials[index] = Playouts(view)
            rival = yield from _best_rival(trial, move, len(self._views))
            self.turns.append(_turn(index, move, trial))
            if rival and (lead := trial.weighed_lead(rival, move)[0]) > 0:
                suspects.append((lead, index, rival))
            yield

        found: dict[int, Mistake] = {}
        for habit in habits_in(self._views, self._moves)[:_HABITS]:
            yield from self._check_habit(habit, trials, found)
        self._checked = _SUSPECTS // 2 if self.habits else 0  # a habit takes half of the work
        for _, index, better in sorted(suspects, reverse=True)[: _SUSPECTS - self._checked]:
            move, trial = self._moves[index], Playouts(self._views[index], "check")
            for _ in range(4):
                yield from _try(trial, [move, better], _CHECK // 4, _WORK_ON_A_CHECK // 4)
                cost, error = trial.lead(better, move)
                if cost < _CLEAR:
                    break
            self._checked += 1
            if cost - 1.96 * error >= _CLEAR:
                found[index] = self._blame(index, better, trial, cost, error)

        ranked = sorted(found, key=lambda at: -found[at].cost)
        worst = [at for habit in self.habits for at in [i for i in ranked if i in habit.slips][:1]]
        shown = list(dict.fromkeys(worst + ranked))[:_SHOWN]  # a habit's worst turn always shows
        self.mistakes = [found[at] for at in ranked if at in shown]
        self.done = True

    def _check_habit(
        self, habit: Habit, trials: dict[int, Playouts], found: dict[int, Mistake]
    ) -> Iterator[None]:
        """If the habit is costly, add it to `habits`, and add its worst turns to `found`."""
        moves, slips = self._moves, habit.slips
        losses = {at: trials[at].weighed_lead(slips[at], moves[at])[0] for at in slips}
        if sum(losses.values()) < _CLEAR * len(slips):  # then the moves may have been good ones
            return

        # One slip costs too little to measure. So play the game out with the habit, and without.
        first = min(slips)
        trial = Playouts(self._views[first], "habit")
        trial.styles[moves[first]] = habit.choose
        for _ in range(2):
            yield from _try(trial, [moves[first], slips[first]], _CHECK // 2, _WORK_ON_A_CHECK // 2)
            cost, error = trial.lead(slips[first], moves[first])
            if cost > 5 * error:  # already beyond doubt
                break
        if cost - 1.96 * error < _CLEAR:
            return
        habit.keeping, habit.dropping = trial.chance(moves[first]), trial.chance(slips[first])
        self.habits.append(habit)

        for at in sorted(slips, key=lambda at: -losses[at])[:_SHOWN]:
            trial = Playouts(self._views[at], "habit's turn")
            yield from _try(trial, [moves[at], slips[at]], _LOOK, _WORK_ON_A_CHECK // 4)
            cost, error = trial.weighed_lead(slips[at], moves[at])
            if cost > 0:
                found[at] = self._blame(at, slips[at], trial, cost, error)

    def _blame(self, at: int, better: Card, trial: Playouts, cost: float, error: float) -> Mistake:
        """Make a Mistake, and give the chart its chance from the same trial, so that they agree."""
        move = self._moves[at]
        self.turns[list(self._views).index(at)] = _turn(at, move, trial)
        sureness, why = NormalDist().cdf(cost / error), _why(self._views[at], better, move)
        return Mistake(at, move, better, cost, 1.96 * error, sureness, why)

    # Telling

    def caption(self, step: int) -> str:
        """A step shows the table just before a move, and is numbered by that move."""
        return f"Move {step + 1} of {len(self._moves)}" if step < len(self._moves) else "The end"

    def annotate(self, scene: Scene, view: MatatuView, step: int) -> None:
        if step not in self._views:
            return
        layout, move = layout_for(view.name), self._moves[step]
        scene.cursor = layout.target_of(view, scene, move)
        verb = "had" if len(view.moves) == 1 and not move.rank else "chose"
        scene.note = scene.status
        scene.status = f"{self.names[self.player]} {verb} {_spell(move)}."
        for mistake in self.mistakes:
            if mistake.at == step:
                scene.note, scene.alert = _advice(mistake), True
                scene.spotlight = [layout.target_of(view, scene, mistake.better)]

    def notable(self) -> list[int]:
        return [mistake.at for mistake in self.mistakes]

    def findings(self) -> list[Finding]:
        if self.player not in self.game.seats:
            return [Finding(f"{self.names[self.player]} did not play in this deal.", "")]
        if not self.done:
            done = len(self.turns) / max(len(self._views), 1) + self._checked / _SUSPECTS
            return [Finding("Playing the game out...", f"{done / 2:.0%}")]
        if not (self.habits or self.mistakes):
            choices = sum(turn.choices > 1 for turn in self.turns)
            words = f"The coach looked at each turn that had a choice ({choices} in all)."
            return [Finding("No move was clearly costly.", words if choices else "")]
        chances = {turn.at: turn.chance for turn in self.turns}
        findings = [_habit_found(habit, self.names[self.player]) for habit in self.habits]
        for flag, mistake in enumerate(self.mistakes, 1):
            repeats = any(mistake.why in finding.words for finding in findings)
            advice = _advice(mistake._replace(why="") if repeats else mistake)
            heading = f"{flag}. Move {mistake.at + 1}: {_spell(mistake.move).removeprefix('to ')}."
            findings.append(Finding(heading, f"{advice} {_gain(chances[mistake.at], mistake)}"))
        return findings

    def chart(self) -> Chances:
        game = self.game
        line = [(turn.at, turn.chance, turn.margin) for turn in self.turns]
        if self.done and game.over and line:
            result = 1 / len(game.seats) if game.winner is None else game.winner == self.player
            line.append((len(self._moves), result, 0))
        chances = {turn.at: turn.chance for turn in self.turns}
        return Chances(line, [(m.at, chances[m.at], chances[m.at] + m.cost) for m in self.mistakes])


def _try(trial: Playouts, moves: list[Card], guesses: int, work: int) -> Iterator[None]:
    """Play these moves out until either the guesses or the work are used up."""
    enough = trial.work + work
    for _ in range(guesses // 2):
        yield from trial.run(moves, 2)
        if trial.work >= enough:
            break


def _best_rival(trial: Playouts, move: Card, turns: int) -> Generator[None, None, Card | None]:
    """Play out `move` and the likeliest others. Returns the best of the others, if any."""
    view = trial.guesser.view
    winner = way_out(view, view.moves)
    rivals = [other for other in ([winner] if winner else trial.scores) if other != move]
    del rivals[max(1, min(_MOST_RIVALS, _TRIED_IN_ALL // turns - 1)) :]
    work = _WORK_ON_TURNS // turns // (2 if rivals else 4)
    for guesses, kept in (_GLANCE, 2), (_LOOK, 1):
        yield from _try(trial, [move, *rivals], guesses, work)
        rivals = sorted(rivals, key=lambda other: -trial.weighed_lead(other, move)[0])[:kept]
    return rivals[0] if rivals else None


def _turn(at: int, move: Card, trial: Playouts) -> Turn:
    chance = trial.chance(move)
    margin = 1.96 * (chance * (1 - chance) / len(trial.results[move])) ** 0.5
    return Turn(at, move, chance, margin, len(trial.guesser.view.moves))


def _why(view: MatatuView, better: Card, move: Card) -> str:
    """A rule of thumb that agrees with the playouts, as a sentence. If none does, it is ""."""
    if way_out(view, [better]):
        return say(("why-way-out",))
    if view.cuts(better):
        return say(("more-cut",))
    scores, message = sharp_scores(view), reason(view, better, move, weights_for(view))
    agrees = scores[better] > scores[move] and message[0] not in _TOO_SLIGHT
    return say(message) if agrees else ""


def _spell(move: Card) -> str:
    if ":" in move:
        return f"{Card(move.split(':')[0]).shown()} asking for {say(SUIT_NAMES[move.suit])}"
    return move.shown() if move.rank else f"to {move}"


def _advice(mistake: Mistake) -> str:
    return f"Better was {_spell(mistake.better)}. {mistake.why}".strip()


def _gain(chance: float, mistake: Mistake) -> str:
    if mistake.cost - mistake.margin < _CLEAR:
        return "This was one of the habit's worst turns."
    better = 100 * (chance + mistake.cost)
    return f"The better move wins about {better:.0f} games in 100, instead of {100 * chance:.0f}."


def _habit_found(habit: Habit, name: str) -> Finding:
    kind = habit.kind
    return Finding(
        f"A habit: {kind.name}.",
        f"{name} {kind.deed}, on {len(habit.slips)} turns. {kind.advice} Without this habit you "
        f"win about {100 * habit.dropping:.0f} games in 100, instead of {100 * habit.keeping:.0f}.",
    )
