"""A table on which only `lay_out` is left to fill in: a click on a card plays it."""

from .table import Table

if False:
    from typing import Any

    from ..words import Message
    from .scene import Scene


class SimpleTable(Table):
    def pick(self, target: int) -> None:
        if target >= 0:
            self.play(self.scene().faces[target])

    def describe(self, event: "Any") -> "Message":
        return "played", self.names[event.player], event.move

    def dress(self, scene: "Scene") -> None:
        pass

    def react(self, event: "Any") -> int:
        return 0

    def turn_begins(self) -> None:
        pass

    def target_of(self, move: "Any") -> int:
        return self.scene().faces.index(move)

    def summary(self) -> "list[Message]":
        return []

    def step_cursor(self, key: str) -> None:
        step = 1 if key in ("right", "down") else -1
        self.cursor = (self.cursor + step) % (len(self.scene().faces) or 1)
