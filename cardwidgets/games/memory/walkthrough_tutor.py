"""What a walkthrough can ask about a memory game."""

from collections.abc import Sequence

from ...classroom.walkthrough.questions import Question, yes_or_no
from ...classroom.walkthrough.tutor import Tutor
from ...engine.game import Game
from ...engine.words import say
from ...table.scene import Scene
from ...table.text import still_of
from .rules import MemoryGame


class MemoryTutor(Tutor):
    predictions: tuple[str, ...] = ("pair",)

    def question(self, name: str, before: Game, after: Game) -> Question:
        kind, goal = after.history[-1].kind, still_of(after).goal
        if kind == "first":
            raise ValueError('Asking about a pair needs its second card too, as in "1 2".')
        return yes_or_no("Are they a pair?", kind == "match", say(goal) if goal else "")

    def working(self, before: Game, after: Game) -> str:
        if after.players == 1:
            return ""
        others = [str(pairs) for seat, pairs in enumerate(after.scores) if seat != before.turn]
        return f"Pairs: {after.scores[before.turn]} against {', '.join(others)}."

    def set_question(self, scene: Scene, game: Game, name: str, line: Sequence[str]) -> None:
        """Turn up the cards that the question is about."""
        assert isinstance(game, MemoryGame)
        for move in line if name not in ("move", "allowed") else ():
            scene.zones[0].faces[int(move) - 1] = game.cards[int(move) - 1]

    def why_worse(self, game: Game, tried: str, wanted: Sequence[str]) -> str:
        assert isinstance(game, MemoryGame)
        view = game.view()

        def matches(move: str) -> bool:
            return bool(view.key(game.cards[int(move) - 1]) == view.key(view.card(view.open)))

        if view.open and not matches(tried) and any(map(matches, wanted)):
            return (
                f"That misses a pair: the partner of {view.card(view.open).shown()} is elsewhere."
            )
        return "Any face-down card will do in a game, but this step is about the marked ones."
