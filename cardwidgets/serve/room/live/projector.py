"""The step on the teacher's page: how many have answered, and then their answers as bars."""

from collections.abc import Callable, Iterable

from cardwidgets.classroom.walkthrough.attempt import Attempt
from cardwidgets.classroom.walkthrough.course import Course, as_page_key
from cardwidgets.classroom.walkthrough.tutor import Target
from cardwidgets.classroom.walkthrough.voting import Vote, tally
from cardwidgets.screen.host import Host
from cardwidgets.screen.surface import Json, Surface
from cardwidgets.screen.walkthrough.guide import bars_for, guide_button
from cardwidgets.screen.walkthrough.screen import Walkthrough

from .progress import JOINING, LED, Progress


class Projector(Walkthrough):
    """It shows no names. `present` gives the marks of who is here, and `changed` tells everyone."""

    def __init__(
        self,
        surface: Surface,
        progress: Progress,
        present: Callable[[], Iterable[str]],
        changed: Callable[[], None],
    ) -> None:
        self._progress, self._present, self._changed = progress, present, changed
        self._showing: tuple[int, bool] | None = None
        super().__init__(surface, Course(progress.title, progress.steps), "classic", Host())

    @property
    def _is_revealed(self) -> bool:
        return self._progress.step in self._progress.revealed

    @property
    def _is_asking(self) -> bool:
        return self._progress.steps[self._progress.step].has_task and not self._is_revealed

    def enter(self) -> None:
        super().enter()
        label = "The class's step. Page Down shows the answers or goes on, and Page Up goes back."
        self.surface.tell(label=label)

    def refresh(self) -> None:
        course, index = self._course, self._progress.step
        if self._showing != (index, self._is_revealed):
            self._showing, step = (index, self._is_revealed), course.steps[index]
            course.index, course.attempt = index, Vote(step) if self._is_asking else Attempt(step)
            if self._is_revealed:
                course.attempt.conclude(None)
        super().refresh()

    def recount(self) -> None:
        self.surface.tell(guide=self._guide())

    def on_target(self, target: Target | None) -> None:
        """A move made here would give the answer away."""

    def on_key(self, key: str) -> None:
        progress, key = self._progress, as_page_key(key)
        onward = key in ("pagedown", "enter")
        if progress.way == JOINING and onward:
            progress.lead(progress.step)
            self._changed()
        elif self._is_asking and (onward or key == "s"):
            self._obey_guide({"show": True})
        elif onward or key in ("n", "pageup"):
            self._obey_guide({"turn": -1 if key == "pageup" else 1})

    def _obey_guide(self, message: dict[str, int]) -> None:
        progress = self._progress
        if progress.way != LED:
            return
        if "turn" in message:
            progress.lead(progress.step + int(message["turn"]))
        elif "go" in message:
            progress.lead(int(message["go"]))
        elif "show" in message and self._is_asking:
            progress.reveal()
        elif "show" in message:
            progress.ask_again()
        self._changed()

    def _buttons(self) -> Json:
        course, asking = self._course, self._is_asking
        words, more = "Ask again" if self._is_revealed else "Show answers", not course.on_last_step
        return {
            "back": guide_button("Back", works=course.index > 0),
            "show": guide_button(words, course.attempt.step.has_task, ready=asking),
            "next": guide_button("Next", more, ready=more and not asking),
        }

    def _guide(self) -> Json:
        progress, step = self._progress, self._course.attempt.step
        answers = progress.answers_to(progress.step)
        guide = super()._guide() | {"asking": False, "finished": sorted(progress.revealed)}
        if self._is_revealed:
            guide |= {"choices": [], "bars": bars_for(step, tally(step, list(answers.values())))}
        if self._is_asking:
            asked = {*answers, *progress.labels().keys() & self._present()}
            guide["note"] = f"<b>{len(answers)} of {len(asked)}</b> have answered."
        elif self._course.on_last_step:
            guide["note"] = "Now press <b>Play a game</b> on your own screen."
        return guide
