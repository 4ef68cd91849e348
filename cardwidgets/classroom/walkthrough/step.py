"""One step of a walkthrough. Its moves are tried when it is made, so a mistake shows at once."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy

from ...engine.game import Game
from ...engine.match import Match
from ...engine.playable import IllegalMove
from ...engine.records import load
from .questions import Question, own_question, what_happens, who_moves, yes_or_no
from .tutor import tutor_for

Position = Game | Match | str
Moves = str | int | Iterable[str | int] | None
Line = tuple[str, ...]  # moves, one after another

_PREDICTIONS = ("move", "allowed", "result", "turn")  # a game's tutor adds its own


class Step:
    """A position, some words and the expected move. An impossible step raises ValueError.

    position: a game or a record. Two games with the same hand are shown side by side.
    words: the rule. **Bold** and `code` work, and a card such as 7H is shown with its suit.
    move: such as "7H" or 12. "8H 3H" is one move and then another; the other players' moves in it
        are made for them. A list means any one of these.
    predict: ask what the move will do, and let the engine answer: "allowed", "result", "turn",
        "pair", "lives", "points" or "penalty". "move" offers the move among the refused ones.
    answers, right: your own answers to the question in `words`, and which of them is right. Any
        move is then played after the learner has answered.
    refused: moves that the rules must refuse here. The learner is shown the engine's reasons.
    worse: a dictionary that says, for other legal moves, why each is worse.
    highlight: cards, positions, "top" or "stock". The default is the expected move.
    title, task, then: a heading, what to do, and what to say afterwards.
    """

    def __init__(
        self,
        position: Position | Sequence[Position],
        words: str,
        move: Moves = None,
        *,
        predict: str | None = None,
        answers: Iterable[object] | None = None,
        right: object = None,
        refused: Moves = None,
        worse: Mapping[str, str] | None = None,
        highlight: Moves = None,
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
        self.games = _games_in(position)
        self.game = self.games[-1]  # the one that takes the learner's moves
        self.tutor = tutor_for(self.game)
        self.headings = [self.tutor.heading(game) for game in self.games]
        self.predict = predict
        self.mover = self.viewer = self.game.turn
        self.names = _names_round(self.game)
        self.open_hands = predict == "result"
        try:
            self._check_kind(move)
            self.lines = [self._played_out(line) for line in _lines_in(move)]
            self.refusals = {line: self._refusal_of(line) for line in _lines_in(refused)}
            self.worse = {self._alternative(key): str(why) for key, why in (worse or {}).items()}
            self.highlight = self._spelt_highlight(highlight)
            self.question = self._ask()
            if answers is not None or right is not None:
                if predict:
                    raise ValueError("It can ask only one question: give `predict` or `answers`.")
                self.question = own_question(answers, right)
        except ValueError as error:
            raise ValueError(f"{self!r} is impossible. {error}") from None
        usual = self.question.task if self.question else "Make the move." if self.lines else ""
        self.task = str(task) or usual

    def __repr__(self) -> str:
        name = self.title or self.words
        return f'Step "{name if len(name) <= 40 else name[:37] + "..."}"'

    @property
    def has_task(self) -> bool:
        """If not, the step is only read."""
        return bool(self.lines or self.question)

    def own_moves(self, line: Line) -> str:
        """The learner's part of a line of moves, such as "8H 3H"."""
        return " ".join(
            move
            for count, move in enumerate(line)
            if not count or play_line(self.game, line[:count])[0].turn == self.mover
        )

    def right_answers(self) -> list[str]:
        if self.question and self.question.answer:
            return [self.question.answer]
        return [self.own_moves(line) for line in self.lines]

    def _check_kind(self, move: Moves) -> None:
        lines, predict = _lines_in(move), self.predict
        known = (*_PREDICTIONS, *self.tutor.predictions)
        if predict is not None and predict not in known:
            listed = ", ".join(f'"{name}"' for name in known)
            raise ValueError(
                f'This game has no "{predict}" to predict. It must be one of {listed}.'
            )
        if predict and not lines and predict not in self.tutor.without_a_move:
            raise ValueError("A prediction needs a move to be about.")
        if predict not in (None, "move") and len(lines) > 1:
            raise ValueError('A prediction is about one line of moves, such as "8H 3H".')
        if len(self.games) > 1 and (predict or any(len(line) > 1 for line in lines)):
            raise ValueError("Two games side by side take one move, and no prediction.")

    def _played_out(self, line: Line) -> Line:
        """The moves as the engine spells them. Of two games side by side, one may refuse them."""
        if "undo" in line:
            raise ValueError('"undo" is not a move that a learner can make here.')
        outcomes = [play_line(game, line) for game in self.games]
        _, made, refusal = max(reversed(outcomes), key=lambda outcome: len(outcome[1]))
        if refusal and not (self.predict == "allowed" and len(made) == len(line) - 1):
            raise ValueError(f'The move "{line[len(made)]}" is refused: {refusal}')
        return (*made, *line[len(made) :])

    def _refusal_of(self, line: Line) -> IllegalMove:
        _, made, refusal = play_line(self.game, line)
        if not refusal:
            raise ValueError(f'"{line[-1]}" is listed as refused, but the rules allow it.')
        if len(made) < len(line) - 1:
            raise ValueError(f'The move "{line[len(made)]}" is refused too early: {refusal}')
        return refusal

    def _alternative(self, moves: str) -> Line:
        """A key of `worse`: an expected line, but with another legal move at its end."""
        line = self._played_out(*_lines_in(moves))
        starts = {each[: len(line)] for each in self.lines}
        if line in starts or line[:-1] not in {start[:-1] for start in starts}:
            raise ValueError(f'"{moves}" must leave the expected moves at its own last move.')
        return line

    def _spelt_highlight(self, highlight: Moves) -> list[str] | None:
        if highlight is None:
            return None
        words = str(highlight).split() if isinstance(highlight, (str, int)) else highlight
        return [self.tutor.spell_highlight(self.game, word) for word in words]

    def _ask(self) -> Question | None:
        game = self.game
        if not self.predict:
            return None
        if self.predict == "move":
            if any(len(line) > 1 for line in self.refusals):
                raise ValueError("The refused choices must be single moves.")
            moves = {line[0] for line in [*self.lines, *self.refusals]}
            offered = sorted(moves, key=_in_order) if self.refusals else map(str, game.moves())
            return Question("Choose the move.", list(offered))
        after, _, refusal = play_line(game, self.lines[0] if self.lines else ())
        if self.predict == "allowed":
            return yes_or_no("Is the move allowed?", not refusal)
        if self.predict == "result":
            return what_happens(game, after, self.tutor.working(game, after))
        if self.predict == "turn":
            return who_moves(after, self.names, self.mover)
        return self.tutor.question(self.predict, game, after)


def play_line(game: Game, line: Line) -> tuple[Game, Line, IllegalMove | None]:
    """Play moves on a copy of the game. Returns the copy, the moves made, and any refusal."""
    after = copy(game)
    made: Line = ()
    for move in line:
        try:
            if move == "undo":
                copy(after).undo()
                raise ValueError('"undo" can only be shown being refused, before any move.')
            after.play(move)
        except IllegalMove as refusal:
            return after, made, refusal
        made += (str(after.history[-1].move),)
    return after, made, None


def _games_in(position: Position | Sequence[Position]) -> list[Game]:
    given = position if isinstance(position, (list, tuple)) else [position]
    loaded = [load(each) if isinstance(each, str) else each for each in given]
    deals = [each.game if isinstance(each, Match) else each for each in loaded]
    games = [copy(each) for each in deals if isinstance(each, Game)]
    if not games or len(games) < len(given):
        raise TypeError("A step starts with a position: a game, as for cw.play, or a record.")
    to_play = {(game.name, game.turn, *sorted(game.hands[game.turn])) for game in games}
    if len(games) > 2 or len(to_play) > 1 or (len(games) == 2 and not any(games[0].hands)):
        raise ValueError("Side by side takes two games with the same hand to play.")
    return games


def _names_round(game: Game) -> list[str]:
    """A name for each seat. The learner, who is the player to move, is You."""
    others = [f"Player {n}" for n in range(2, game.players + 1)]
    names = ["You", *(["Opponent"] if game.players == 2 else others)]
    return [names[(seat - game.turn) % game.players] for seat in range(game.players)]


def _lines_in(moves: Moves) -> list[Line]:
    if moves is None:
        return []
    several = moves if isinstance(moves, Iterable) and not isinstance(moves, str) else [moves]
    lines = [tuple(str(line).replace(",", " ").split()) for line in several]
    if not all(lines):
        raise ValueError('A move is empty. Write one such as "7H", "draw" or 12.')
    return lines


def _in_order(move: str) -> tuple[int, str]:
    return int(move) if move.isdecimal() else 0, move.lower()
