"""The table that both memory games share: a grid, and a pause on each mismatch."""

from .scene import MATCHED, MISSED, OPEN, PLAIN, Scene
from .simple import SimpleTable

if False:
    from typing import Any

    from ..words import Message


class MemoryTable(SimpleTable):
    adviser = "perfect"
    mismatch_ms = 1000

    @classmethod
    def lay_out(cls, scene: Scene, view: "Any", names: "list[str]") -> None:
        marks = scene.marks = bytearray(
            [PLAIN if at + 1 in view.unmatched else MATCHED for at in range(len(view.faces))]
        )
        if view.open:
            marks[view.open - 1] = OPEN
        scene.faces = [face if mark else None for face, mark in zip(view.faces, marks)]
        scene.goal = (f"pair-{view.options['deck']}-{view.level}",)

    def dress(self, scene: "Any") -> None:
        scene.columns = self.columns or scene.columns
        if self.showing:
            view = self.view()
            one, other = view.played[-2], view.played[-1]
            for position in (one, other):
                scene.faces[position - 1] = view.card(position)
                scene.marks[position - 1] = MISSED
            scene.status = "no-match", view.card(one), view.card(other)

    def react(self, event: "Any") -> int:
        return self.mismatch_ms * (3 if self.slow else 1) if event.kind == "miss" else 0

    def describe(self, event: "Any") -> "Message":
        return event.kind, self.names[event.player], event.move

    def pick(self, target: int) -> None:
        if target >= 0:
            self.play(target + 1)

    def target_of(self, move: int) -> int:
        return move - 1

    def step_cursor(self, key: str) -> None:
        """Wrap round, and skip matched cards. Down from the foot of a column tops the next."""
        scene = self.scene()
        size, columns = len(scene.faces), scene.columns
        step = 1 if key in ("right", "down") else -1
        cells = size if key in ("left", "right") else -(-size // columns) * columns
        at = self.cursor
        for _ in range(cells):
            if key in ("left", "right"):
                at = (at + step) % cells
            else:
                at += step * columns
                if not 0 <= at < cells:
                    at = (at + step) % columns + (cells - columns if step < 0 else 0)
            if at < size and scene.marks[at] != MATCHED:
                self.cursor = at
                return
