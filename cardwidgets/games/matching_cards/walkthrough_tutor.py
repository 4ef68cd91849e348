"""A walkthrough can also ask about the lives of Matching Cards."""

from ...classroom.walkthrough.questions import Question, how_many
from ...engine.game import Game
from ..memory.walkthrough_tutor import MemoryTutor
from .rules import MatchingCards


class MatchingCardsTutor(MemoryTutor):
    predictions = ("pair", "lives")

    def question(self, name: str, before: Game, after: Game) -> Question:
        if name != "lives":
            return super().question(name, before, after)
        assert isinstance(before, MatchingCards) and isinstance(after, MatchingCards)
        working = f"Your lives went from {before.lives} to {after.lives}."
        near = range(before.lives - 1, before.lives + 2)
        return how_many("How many lives will you have?", after.lives, near, working)
