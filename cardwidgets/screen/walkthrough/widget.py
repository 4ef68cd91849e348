"""The widget that `cw.walkthrough` returns."""

from collections.abc import Callable

from ...classroom.walkthrough.course import Course
from ...classroom.walkthrough.tutor import Target
from ..clock import now
from ..scene_view import SceneView
from .guide import Guide, page_for

_MOST_TITLES = 30  # a longer walkthrough has a slider in place of a button for each step


class Walkthrough(SceneView):
    def __init__(self, course: Course, look: str) -> None:
        super().__init__(
            f"{course.title}, step by step. The right arrow shows the move or goes on, and the "
            "left goes back. To play a card yourself, press Enter, choose with the arrows, and "
            "press Enter again.",
            look,
        )
        self._course = course
        few = len(course.steps) <= _MOST_TITLES
        self._titles = [step.title for step in course.steps] if few else []
        self._guide = self.own(Guide(layout=self._plain))
        self._guide.on_msg(self.guarded(self._on_message))
        self.add_class("cw-slides").add_class("cw-walk")
        self.layout.max_width = None  # guide.css sizes the table and the guide together
        self.arrange(above=[self._guide])
        self._refresh()

    def on_target(self, target: Target | None) -> None:
        if target is not None:
            self._act(lambda: self._course.attempt.point(now(), target))

    def on_choice(self, index: int) -> None:
        self._act(lambda: self._course.attempt.choose(now(), index))

    def on_key(self, key: str) -> None:
        self._act(lambda: self._course.key(now(), key))

    def _on_message(self, _: object, message: dict[str, int], buffers: object) -> None:
        course = self._course
        if "turn" in message:
            course.go_to(course.index + message["turn"])
        elif "go" in message:
            course.go_to(message["go"])
        elif "answer" in message:
            course.attempt.answer(message["answer"])
        else:
            course.show_or_repeat()
        self._refresh()

    def _act(self, action: Callable[[], object]) -> None:
        action()
        self._refresh()

    def _refresh(self) -> None:
        course, attempt = self._course, self._course.attempt
        scenes = attempt.scenes()
        (self.add_class if len(scenes) > 1 else self.remove_class)("cw-two-tables")
        if len(scenes) == 1:
            self.show(scenes[0], transfers=attempt.transfers)
        else:
            self.show_side_by_side(list(zip(attempt.step.headings, scenes)))
        self._guide.page = page_for(attempt) | {
            "subject": course.title,
            "index": course.index,
            "count": len(course.steps),
            "titles": self._titles,
            "finished": sorted(course.finished) if self._titles else [],
        }
        self.play_tones(attempt.sounds)
        attempt.transfers, attempt.sounds = [], []
        if attempt.delay is None:
            self.stop_timer()
        else:
            self.wake_in(attempt.delay, lambda: self._act(attempt.wake))
