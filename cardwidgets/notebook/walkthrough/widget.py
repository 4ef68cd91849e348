"""The widget that `cw.walkthrough` returns."""

from collections.abc import Callable, Sequence
from typing import Any

from ..art.pen import Box
from ..old import speech
from ..old.art.furniture import HEIGHT, WIDTH
from ..old.scene_view import SceneView
from .attempt import Attempt
from .guide import Guide, page_for
from .side_by_side import heading_of, lay_out_both
from .step import Step

_MOST_TITLES = 30  # a longer walkthrough has a slider in place of a button for each step


class Walkthrough(SceneView):
    def __init__(self, steps: Sequence[Step], subject: str, look: str) -> None:
        super().__init__(
            f"{subject}, step by step. Arrow keys choose and Enter plays. "
            "Page Down shows the move or goes on, and Page Up goes back.",
            look,
        )
        self._steps, self._subject = steps, subject
        self._titles = [step.title for step in steps] if len(steps) <= _MOST_TITLES else []
        self._finished: set[int] = set()
        self._guide = self.own(Guide(layout=self._plain))
        self._guide.on_msg(self.guarded(self._on_message))
        self.add_class("cw-slides").add_class("cw-walk")
        self.layout.max_width = None  # guide.css sizes the table and the guide together
        self.arrange(above=[self._guide])
        self._go_to(0)

    def on_target(self, target: int | None) -> None:
        if target is not None:
            self._act(lambda attempt: attempt.point(target))

    def on_choice(self, index: int) -> None:
        self._act(lambda attempt: attempt.choose(index))

    def on_key(self, key: str) -> None:
        attempt = self._attempt
        in_dialog = attempt.tables[-1].dialog
        if key in ("pageup", "b"):
            self._turn_page(-1)
        elif key == "n" or (key in ("pagedown", "enter") and attempt.done):
            self._turn_page(1)
        elif key == "pagedown" or (key == "s" and not in_dialog):
            self._act(Attempt.show_me)
        elif key != "f":  # guide.js takes that one, for the projector
            self._act(lambda attempt: attempt.key(key))

    def _on_message(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if "turn" in message:
            self._turn_page(message["turn"])
        elif "go" in message:
            self._go_to(message["go"])
        elif "answer" in message:
            self._act(lambda attempt: attempt.answer(message["answer"]))
        elif self._attempt.done:
            self._go_to(self._index)
        else:
            self._act(Attempt.show_me)

    def _turn_page(self, by: int) -> None:
        if 0 <= self._index + by < len(self._steps):
            self._go_to(self._index + by)

    def _go_to(self, index: int) -> None:
        self._attempt = Attempt(self._steps[index])
        self._index = index
        self._refresh()

    def _act(self, action: Callable[[Attempt], object]) -> None:
        action(self._attempt)
        self._refresh()

    def _refresh(self) -> None:
        attempt = self._attempt
        if attempt.done:
            self._finished.add(self._index)
        scenes = attempt.scenes()
        if len(scenes) == 1:
            self.show(scenes[0])
        else:
            self._show_both(scenes, [heading_of(table.game) for table in attempt.tables])
        self._guide.page = page_for(attempt) | {
            "subject": self._subject,
            "index": self._index,
            "count": len(self._steps),
            "titles": self._titles,
            "finished": sorted(self._finished) if self._titles else [],
        }
        self.play_tones([table.take_sounds() for table in attempt.tables][-1])
        if attempt.delay is None:
            self.stop_timer()
        else:
            self.wake_in(attempt.delay, lambda: self._act(Attempt.wake))

    def _show_both(self, scenes: Sequence[Any], headings: Sequence[str]) -> None:
        self.scene, self.laid_out = scenes[-1], lay_out_both(scenes, headings, self.look)
        self._paint([Box(0, 0, WIDTH, HEIGHT)])
        halves = [f"{name}: {speech.situation(scene)}" for name, scene in zip(headings, scenes)]
        self.tell(spoken=" ".join([*halves, speech.under_cursor(scenes[-1])]), status=None)
