"""Stepping through a game on the table."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets

from cardwidgets.analysis.rewinding import rewound
from cardwidgets.old_table.matatu import in_order
from cardwidgets.old_table.scene import KNOWN, MISSED, Scene
from cardwidgets.old_table.seating import open_table

from .old.art.furniture import HEIGHT
from .old.scene_view import SceneView

_FORWARD = ("right", "down", "enter", "pagedown")
_BACK = ("left", "up", "backspace", "pageup")


def verbatim(text: str) -> tuple[str]:
    """A message that says just this."""
    return (text.replace("{", "{{").replace("}", "}}"),)


class Replay(SceneView):
    """A game through one player's eyes. It works on a copy. Call `start` to show it.

    `stops` says how many moves have been made at each step. Subclasses may change it, add to the
    scene in `annotate`, and give `start` more buttons and rows.
    """

    def __init__(
        self,
        game: Any,
        player: int = 0,
        names: Sequence[str] = (),
        look: str = "classic",
        height: int = HEIGHT,
    ) -> None:
        super().__init__("A replay. The left and right arrow keys step through it.", look, height)
        self.game = rewound(game, len(game.played))
        self.player = player
        self.table = open_table(self.game, names=names)  # for its words and layout, never played
        self.names: list[str] = self.table.names
        self.stops: Sequence[int] = range(len(game.played) + 1)
        self.step = 0
        self.add_class("cw-slides")

    def start(self, *buttons: widgets.Widget, below: Sequence[widgets.Widget] = ()) -> None:
        self.controls = self.row(
            self.button("Start", lambda: self.go(0), "Go to the deal"),
            self.button("Back", lambda: self.go(self.step - 1), "One step back (left arrow)"),
            self.button("Next", lambda: self.go(self.step + 1), "One step on (right arrow)"),
            self.button("End", lambda: self.go(len(self.stops)), "Go to the end"),
            *buttons,
        )
        self.arrange(self.controls, *below)
        self.go(self.step)

    def go(self, step: int) -> None:
        """Show this step, or the nearest that there is."""
        self.step = max(0, min(step, len(self.stops) - 1))
        position = rewound(self.game, self.stops[self.step])
        scene = self.scene_of(position)
        self.annotate(scene, position.view(self.player))
        self.show(scene, self.caption())

    def caption(self) -> str:
        return f"Move {self.step} of {len(self.stops) - 1}"

    def annotate(self, scene: Scene, view: Any) -> None:
        """Add to the scene of the current step."""

    def scene_of(self, position: Any) -> Scene:
        """The status says what just happened. Cards that were seen and hidden again show faded."""
        view = position.view(self.player)
        scene: Any = self.table.still(view, self.names)
        last = view.history[-1] if view.played else None
        if view.over:
            scene.note = (view.ending,)
        else:
            scene.status = self.table.describe(last) if last else verbatim("The cards are dealt.")
        for place, card in getattr(view, "seen", {}).items():
            if last and last.kind == "miss" and place in view.played[-2:]:
                scene.faces[place - 1], scene.marks[place - 1] = card, MISSED
            elif not scene.faces[place - 1]:
                scene.faces[place - 1], scene.marks[place - 1] = card, KNOWN
        if view.over and view.name == "matatu":
            scene.other_hand = in_order(position.view(1 - self.player).hand)
        return scene  # type: ignore[no-any-return]

    def on_key(self, key: str) -> None:
        if key in _FORWARD + _BACK:
            self.go(self.step + (1 if key in _FORWARD else -1))
