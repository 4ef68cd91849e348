"""One step of a walkthrough, tried against the engine as it is built."""

from typing import Any

from cardwidgets.analysis.rewinding import rewound
from cardwidgets.engine.game import Game
from cardwidgets.engine.playable import IllegalMove
from cardwidgets.engine.records import load
from cardwidgets.old_table.games import table_of

from .highlights import read_highlight
from .predictions import PREDICTIONS, Question, question_for

Line = tuple[str, ...]  # moves, one after another


class Step:
    """A position, some words and the expected move. An impossible step raises ValueError.

    position: a game or a record. Two games of Matatu with the same hand are shown side by side.
    words: the rule. **Bold** and `code` work, and a card such as 7H is shown with its suit.
    move: such as "7H" or 12. "8H 3H" is one move and then another; the other player's moves in it
        are made for them. A list means any one of these.
    predict: ask what the move will do, and let the engine answer: "allowed", "result", "turn",
        "pair", "lives", "points" or "penalty". "move" offers the move among the refused ones.
    refused: moves that the rules must refuse here. The learner is shown the engine's reasons.
    highlight: cards, positions, "top" or "stock". The default is the expected move.
    title, task, then: a heading, what to do, and what to say afterwards.
    """

    def __init__(
        self,
        position: Any,
        words: str,
        move: Any = None,
        *,
        predict: str | None = None,
        refused: Any = None,
        highlight: Any = None,
        title: str = "",
        task: str = "",
        then: str = "",
    ) -> None:
        if not isinstance(words, str):
            raise TypeError(
                "A step is a position, some words and then the move: "
                'cw.Step(game, "Follow suit.", "7H").'
            )
        self.title, self.words, self.then = str(title), words, str(then)
        self._games = _games_in(position)
        self._predict = predict
        self._mover = self._viewer = self._games[-1].turn
        self._names = ["You", "Opponent"][:: -1 if self._mover else 1]
        self._open_hands = predict == "result"
        try:
            self._check_kind(move)
            self._lines = [self._played_out(line) for line in _lines_in(move)]
            self._refusals = {line: self._refusal_of(line) for line in _lines_in(refused)}
            self._highlight = read_highlight(self._games[-1], highlight)
            self._question = self._ask()
        except ValueError as error:
            raise ValueError(f"{self!r} is impossible. {error}") from None
        usual = self._question.task if self._question else "Make the move." if self._lines else ""
        self.task = str(task) or usual

    def __repr__(self) -> str:
        name = self.title or self.words
        return f'Step "{name if len(name) <= 40 else name[:37] + "..."}"'

    def _check_kind(self, move: Any) -> None:
        lines, predict = _lines_in(move), self._predict
        if predict is not None and predict not in ("move", *PREDICTIONS):
            known = ", ".join(f'"{name}"' for name in ("move", *PREDICTIONS))
            raise ValueError(f"predict must be one of {known}; not {predict!r}.")
        if predict not in (None, "points") and not lines:
            raise ValueError("A prediction needs a move to be about.")
        if predict not in (None, "move") and len(lines) > 1:
            raise ValueError('A prediction is about one line of moves, such as "8H 3H".')
        if len(self._games) > 1 and (predict or any(len(line) > 1 for line in lines)):
            raise ValueError("Two games side by side take one move, and no prediction.")

    def _played_out(self, line: Line) -> Line:
        """The line as the engine spells it. Side by side, one of the games may refuse it."""
        if "undo" in line:
            raise ValueError('"undo" is not a move that a learner can make here.')
        outcomes = [play_line(game, line) for game in self._games]
        _, made, refusal = max(reversed(outcomes), key=lambda outcome: len(outcome[1]))
        if refusal and not (self._predict == "allowed" and len(made) == len(line) - 1):
            raise ValueError(f'The move "{line[len(made)]}" is refused: {refusal}')
        return (*made, *line[len(made) :])

    def _refusal_of(self, line: Line) -> IllegalMove:
        _, made, refusal = play_line(self._games[-1], line)
        if not refusal:
            raise ValueError(f'"{line[-1]}" is listed as refused, but the rules allow it.')
        if len(made) < len(line) - 1:
            raise ValueError(f'The move "{line[len(made)]}" is refused too early: {refusal}')
        return refusal

    def _ask(self) -> Question | None:
        game = self._games[-1]
        if self._predict == "move":
            if any(len(line) > 1 for line in self._refusals):
                raise ValueError("The refused choices must be single moves.")
            moves = {line[0] for line in [*self._lines, *self._refusals]}
            offered = sorted(moves, key=_in_order) if self._refusals else map(str, game.moves())
            return Question("Choose the move.", list(offered))
        if self._predict:
            after, _, refusal = play_line(game, self._lines[0] if self._lines else ())
            return question_for(self._predict, game, after, refusal)
        return None


def play_line(game: Any, line: Line) -> tuple[Any, Line, IllegalMove | None]:
    """A copy of the game after the line, the moves that it took, and what stopped it."""
    after = copy_of(game)
    made: Line = ()
    for move in line:
        try:
            if move == "undo":
                copy_of(after).undo()
                raise ValueError('"undo" can only be shown being refused, before any move.')
            after.play(move)
        except IllegalMove as refusal:
            return after, made, refusal
        made += (str(after.played[-1]),)
    return after, made, None


def copy_of(game: Any) -> Any:
    return rewound(game, len(game.played))


def _games_in(position: Any) -> list[Any]:
    given = position if isinstance(position, (list, tuple)) else [position]
    games = [load(game) if isinstance(game, str) else game for game in given]
    if not games or not all(isinstance(game, Game) and table_of(game.name) for game in games):
        raise TypeError(
            "A step starts with a position: a game such as cw.Matatu(deal=1) or "
            'cw.CardMatch.setup("AH AD 2S 2C"), or a record.'
        )
    if len(games) > 1:
        hands = [game.name == "matatu" and sorted(game.view().hand) for game in games]
        if len(games) > 2 or not hands[0] or hands[0] != hands[1] or games[0].turn != games[1].turn:
            raise ValueError("Side by side takes two games of Matatu with the same hand to play.")
    return list(map(copy_of, games))


def _lines_in(moves: Any) -> list[Line]:
    if moves is None:
        return []
    several = moves if isinstance(moves, (list, tuple, set, range)) else [moves]
    lines = [tuple(str(line).replace(",", " ").split()) for line in several]
    if not all(lines):
        raise ValueError('A move is empty. Write one such as "7H", "draw" or 12.')
    return lines


def _in_order(move: str) -> tuple[int, str]:
    return int(move) if move.isdecimal() else 0, move.lower()
