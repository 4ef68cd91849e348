"""The table for Matching Cards: numbered cards, typed positions, lives and score."""

from .memory import MemoryTable

if False:
    from typing import Any

    from ..words import Message
    from .scene import Scene


class MatchingCardsTable(MemoryTable):
    mismatch_ms = 700
    typed = ""  # the digits of a position so far: see shortcuts.py

    @classmethod
    def lay_out(cls, scene: "Scene", view: "Any", names: "list[str]") -> None:
        super().lay_out(scene, view, names)
        scene.columns = min(10, len(view.faces))
        scene.numbered = True
        scene.panels = [(names[0], True, [("lives", view.lives), ("score", view.score)])]
        scene.status = ("find-partner", view.card(view.open)) if view.open else ("pick-any",)

    def dress(self, scene: "Scene") -> None:
        super().dress(scene)
        if self.typed:
            scene.status = "typed", self.typed

    def tell(self, note: "Message | None", alert: bool = False) -> None:
        super().tell(note, alert)
        self.typed = ""

    def react(self, event: "Any") -> int:
        self.sounds.append((523.3 if event.kind == "match" else 130.8, 500))
        return super().react(event)

    def summary(self) -> "list[Message]":
        game = self.game
        return [("lives-line", game.score, len(game.cards) // 2, game.lives)]
