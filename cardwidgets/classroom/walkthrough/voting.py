"""A step that a whole class answers together: each learner's vote, and the count of them all."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...table.keyboard import KeyboardChair
from ...table.scene import Scene
from .attempt import Attempt, Try
from .step import Step

_MOST_BARS = 6  # for moves. A question has a bar for each of its answers.


class Vote(Attempt):
    """It takes an answer, but does not say if it is right. A later answer replaces it."""

    def __init__(self, step: Step, given: Try | None = None) -> None:
        super().__init__(step)
        self.given, self._numbered = given, True

    def _take(self, given: Try) -> bool:
        self.given, self.tried = given, []
        self.tries.append(given)
        self._tell("", "")
        return False

    def _dressed(self, chair: KeyboardChair) -> Scene:
        """A table usually greys the cards that cannot be played, which would be half the answer."""
        scene = super()._dressed(chair)
        self.step.tutor.set_question(scene, chair.table.current, "", ())
        return scene

    def _highlight(self, chair: KeyboardChair) -> list[str]:
        """The card that they chose stays in its place, so mark it."""
        if self.given and not (self.step.question and self.step.question.answer):
            return self.given.answer.split()[-1:]
        return super()._highlight(chair)


class Bar(NamedTuple):
    answer: str
    votes: int
    right: bool


def tally(step: Step, answers: Sequence[str]) -> list[Bar]:
    """A right answer always has a bar, even if nobody gave it."""
    votes, right = Counter(answers), step.right_answers()
    if step.question and step.question.answer:
        return [Bar(choice, votes[choice], choice in right) for choice in step.question.choices]
    good = [Bar(answer, votes[answer], True) for answer in dict.fromkeys(right) if votes[answer]]
    bad = [
        Bar(answer, count, False) for answer, count in votes.most_common() if answer not in right
    ]
    bars = good or [Bar(right[0], 0, True)]
    spare = max(1, _MOST_BARS - len(bars))
    if len(bad) > spare:
        bad[spare - 1 :] = [Bar("Other moves", sum(bar.votes for bar in bad[spare - 1 :]), False)]
    return bars + bad
