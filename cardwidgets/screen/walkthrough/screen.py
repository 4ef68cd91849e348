"""The screen of a walkthrough: its table, and its guide."""

from collections.abc import Callable

from ...classroom.walkthrough.course import Course
from ...classroom.walkthrough.tutor import Target
from ...engine.playable import Playable
from ..host import Host
from ..scene_screen import SceneScreen
from ..surface import Json, Surface
from ..table.opening import open_table
from .guide import guide_button, page_for

_MOST_TITLES = 30  # a longer walkthrough has a slider in place of a button for each step


class Walkthrough(SceneScreen):
    def __init__(self, surface: Surface, course: Course, look: str, host: Host) -> None:
        super().__init__(surface, look)
        self._course, self._host = course, host
        self._own_look = None if look == "classic" else look
        few = len(course.steps) <= _MOST_TITLES
        self._titles = [step.title for step in course.steps] if few else []
        surface.show(self)

    @property
    def game(self) -> Playable | None:
        """The one that the last page started, if any."""
        table = self.surface.screen.table
        return table.game if table else None

    def enter(self) -> None:
        super().enter()
        self.surface.tell(
            label=f"{self._course.title}, step by step. The right arrow shows the move or goes "
            "on, and the left goes back. To play a card yourself, press Enter, choose with the "
            "arrows, and press Enter again."
        )
        self.refresh()

    def on_target(self, target: Target | None) -> None:
        if target is not None:
            self._act(lambda: self._course.attempt.point(self.surface.press_began(), target))

    def on_choice(self, index: int) -> None:
        self._act(lambda: self._course.attempt.choose(self.surface.press_began(), index))

    def on_key(self, key: str) -> None:
        self._act(lambda: self._course.key(self.surface.press_began(), key))

    def on_message(self, message: Json) -> None:
        if "guide" in message:
            self._act(lambda: self._obey_guide(message["guide"]))

    def _can_play(self) -> bool:
        return self._course.on_last_step and not self._host.locked

    def _play(self) -> None:
        open_table(self.surface, self._host, self._course.game_to_play(), look=self._own_look)

    def _obey_guide(self, message: dict[str, int]) -> None:
        course = self._course
        if "play" in message:
            if self._can_play():
                self._play()
        elif "turn" in message:
            course.go_to(course.index + message["turn"])
        elif "go" in message:
            course.go_to(message["go"])
        elif "answer" in message:
            course.attempt.answer(message["answer"])
        else:
            course.show_or_repeat()

    def _act(self, action: Callable[[], object]) -> None:
        action()
        self.refresh()

    def refresh(self) -> None:
        if self.surface.screen is not self:  # the game has its place
            return
        attempt = self._course.attempt
        scenes = attempt.scenes()
        classes = ["cw-scene", "cw-slides", "cw-walk", *["cw-two-tables"] * (len(scenes) > 1)]
        if len(scenes) == 1:
            self.show(scenes[0], transfers=attempt.transfers)
        else:
            self.show_side_by_side(list(zip(attempt.step.headings, scenes)))
        self.surface.tell(classes=classes, guide=self._guide())
        self.surface.play_tones(attempt.sounds)
        attempt.transfers, attempt.sounds = [], []
        if attempt.delay is None:
            self.surface.stop_timer()
        else:
            self.surface.wake_in(attempt.delay, lambda: self._act(attempt.wake))

    def _guide(self) -> Json:
        course = self._course
        return page_for(course.attempt) | {
            "subject": course.title,
            "index": course.index,
            "count": len(course.steps),
            "titles": self._titles,
            "finished": sorted(course.finished) if self._titles else [],
            "buttons": self._buttons(),
        }

    def _buttons(self) -> Json:
        course, done = self._course, self._course.attempt.done
        has_task = course.attempt.step.has_task
        buttons = {
            "back": guide_button("Back", works=course.index > 0),
            "show": guide_button("Try again" if done and has_task else "Show me", has_task),
        }
        if self._can_play():
            return buttons | {"play": guide_button("Play a game", ready=done)}
        more = not course.on_last_step
        return buttons | {"next": guide_button("Next", more, ready=done and more)}
