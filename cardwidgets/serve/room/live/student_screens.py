"""The walkthrough on a student's own device. Each answer is stored before it is shown."""

from typing import Protocol

from cardwidgets.classroom.walkthrough.attempt import Try
from cardwidgets.classroom.walkthrough.course import Course
from cardwidgets.classroom.walkthrough.voting import Vote
from cardwidgets.screen.host import Host
from cardwidgets.screen.surface import Json, Surface
from cardwidgets.screen.walkthrough.guide import answer_shown, guide_button
from cardwidgets.screen.walkthrough.screen import Walkthrough

from .progress import SETTLED, Progress


class Learner(Protocol):
    mark: str
    progress: Progress

    def play(self) -> None: ...
    def answered(self) -> None: ...


class OwnPace(Walkthrough):
    """The usual walkthrough, which also counts the tries and keeps the student's place."""

    def __init__(self, surface: Surface, learner: Learner) -> None:
        self._learner, progress = learner, learner.progress
        course = Course(progress.title, progress.steps, progress.bookmark(learner.mark).step)
        replies = progress.replies_of(learner.mark)
        self._settled = {step for step, reply in replies.items() if reply.standing == SETTLED}
        if course.index in self._settled:  # show it finished, as they left it
            reply, step = replies[course.index], course.attempt.step
            one_try = reply.is_right or (reply.answer and step.question and step.question.answer)
            course.attempt.conclude(reply.given() if one_try else None)
            course.attempt.skip_to_end()
        super().__init__(surface, course, "classic", Host())

    def keep(self) -> None:
        course, attempt, learner = self._course, self._course.attempt, self._learner
        seen_the_answer = attempt.step.has_task and (attempt.busy or attempt.done)
        if attempt.tries or (seen_the_answer and course.index not in self._settled):
            learner.progress.count(learner.mark, course.index, attempt.tries, seen_the_answer)
            attempt.tries = []
        if seen_the_answer:
            self._settled.add(course.index)
        learner.progress.keep(learner.progress.bookmark(learner.mark)._replace(step=course.index))

    def _play(self) -> None:
        self._learner.play()

    def _guide(self) -> Json:
        guide = super()._guide()
        return guide | {"finished": sorted({*guide["finished"], *self._settled})}


class Led(Walkthrough):
    """The teacher's step. The student can answer it, and can do nothing else."""

    def __init__(self, surface: Surface, learner: Learner) -> None:
        self._learner, progress = learner, learner.progress
        course = Course(progress.title, progress.steps, progress.step)
        step, reply = course.attempt.step, progress.replies_of(learner.mark).get(course.index)
        given: Try | None = reply.given() if reply and reply.answer else None
        if step.has_task and progress.is_closed_to(learner.mark):
            course.attempt.conclude(given)
        elif step.has_task:
            course.attempt = Vote(step, given)
        super().__init__(surface, course, "classic", Host())

    def keep(self) -> None:
        attempt, learner = self._course.attempt, self._learner
        if attempt.tries:
            learner.progress.vote(learner.mark, self._course.index, attempt.tries[-1])
            attempt.tries = []
            learner.answered()

    def enter(self) -> None:
        super().enter()
        self.surface.tell(
            label="Your teacher's step. A number chooses an answer. To play a card, press Enter, "
            "choose with the arrows, and press Enter again."
        )

    def on_key(self, key: str) -> None:
        self._act(lambda: self._course.attempt.key(self.surface.press_began(), key))

    def _obey_guide(self, message: dict[str, int]) -> None:
        if "answer" in message or "play" in message:
            super()._obey_guide(message)

    def _can_play(self) -> bool:
        return self._course.on_last_step and self._course.attempt.done

    def _play(self) -> None:
        self._learner.play()

    def _buttons(self) -> Json:
        return {"play": guide_button("Play a game", ready=True)} if self._can_play() else {}

    def _guide(self) -> Json:
        guide, attempt = super()._guide(), self._course.attempt
        guide["led"], choices = True, guide["choices"]
        guide["finished"] = sorted(self._learner.progress.revealed)
        if isinstance(attempt, Vote) and attempt.given:
            question, answer = attempt.step.question, attempt.given.answer
            for choice, shown in zip(question.choices if question else (), choices):
                shown["mark"] = "chosen" * (choice == answer)
            words = answer_shown(attempt.step, answer)
            guide["note"] = f"Your answer is <b>{words}</b>. You can still change it."
        return guide
