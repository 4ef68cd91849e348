"""A whole walkthrough: finding its steps, and going from one to the next."""

from collections.abc import Iterable, Sequence

from ...analysis.teaching import taught_by, teaching_of
from ...engine.game import Game
from ...engine.match import Match
from ...engine.records import load
from ...engine.register import GAMES
from ...engine.words import Refusal
from .attempt import Attempt
from .record_steps import RecordSteps
from .step import Step

Subject = str | Game | Match | Step | Iterable[Step]

# A presenter's clicker sends one of these pairs.
_FORWARD, _BACK = ("right", "down"), ("left", "up")


def as_page_key(key: str) -> str:
    return "pagedown" if key in _FORWARD else "pageup" if key in _BACK else key


class Course:
    def __init__(self, title: str, steps: Sequence[Step], index: int = 0) -> None:
        self.title, self.steps = title, steps
        self._finished: set[int] = set()
        self.index, self.attempt = index, Attempt(steps[index])

    @property
    def finished(self) -> set[int]:
        return self._finished | {self.index} if self.attempt.done else self._finished

    @property
    def on_last_step(self) -> bool:
        return self.index == len(self.steps) - 1

    def game_to_play(self) -> Game:
        """A new deal, by the rules of the last step."""
        return self.steps[-1].game.new_deal()

    def go_to(self, index: int) -> None:
        if 0 <= index < len(self.steps):
            self._finished = self.finished
            self.index, self.attempt = index, Attempt(self.steps[index])

    def key(self, now: float, key: str) -> None:
        """The arrow keys change the step. After Enter, they choose a card instead."""
        attempt = self.attempt
        if not attempt.steering:
            key = as_page_key(key)
        if key == "pageup":
            self.go_to(self.index - 1)
        elif key == "n" or (key in ("pagedown", "enter") and attempt.done):
            self.go_to(self.index + 1)
        elif key == "pagedown" or (key == "s" and not attempt.chair.dialog):
            attempt.show_me()
        else:
            attempt.key(now, key)

    def show_or_repeat(self) -> None:
        if self.attempt.done:
            self.go_to(self.index)
        else:
            self.attempt.show_me()


def course_for(subject: Subject) -> Course:
    if isinstance(subject, str):
        name = "-".join(subject.lower().replace("_", " ").split())
        if "cardwidgets" not in name and "=" not in name:
            return _built_in(name)
        subject = load(subject)
    if isinstance(subject, (Game, Match)):
        box = GAMES.find(subject.name)
        return Course(box.title if box else subject.name, RecordSteps(subject))

    steps = list(subject) if isinstance(subject, Iterable) else [subject]
    if not steps:
        raise ValueError("A walkthrough needs at least one cw.Step.")
    for step in steps:
        if not isinstance(step, Step):
            given = f"the class {step.__name__}" if isinstance(step, type) else type(step).__name__
            raise TypeError(
                "walkthrough needs a game's name, a list of cw.Step, a game or a record, "
                f"not {given}."
            )
    return Course("Walkthrough", [step for step in steps if isinstance(step, Step)])


def _built_in(name: str) -> Course:
    boxes = taught_by()
    if name not in boxes:
        raise Refusal("bad-choice", "walkthrough", name, [*boxes, "or a record"])
    box = boxes[name]
    topic = "" if name == box.name else ", " + name.replace("-", " ")
    return Course(box.title + topic, teaching_of(box.name).walkthroughs()[name]())
