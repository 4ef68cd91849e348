"""The table for Card Match: first and second cards, turns that beep, and percentages."""

from .memory import MemoryTable

if False:
    from collections.abc import Callable
    from typing import Any

    from ..words import Message
    from .scene import Scene

# Par in tenths of a try, by level: the standard deck, then shapes. The Pico cannot work it out.
_PAR = (347, 399, 414), (346, 338, 368)


def percentage(pairs: int, tries: int) -> int:
    return (200 * pairs + tries) // (2 * tries) if tries else 0


class CardMatchTable(MemoryTable):
    opponents = (None, "easy", "medium", "hard", "perfect", "random")
    announced = 0  # whose turn the last beeps were for
    find_par: "Callable[[Any], float] | None" = None  # a screen may supply it, for set positions

    @classmethod
    def lay_out(cls, scene: "Scene", view: "Any", names: "list[str]") -> None:
        super().lay_out(scene, view, names)
        size = len(view.faces)
        scene.columns = (size + 3) // 4 if size > 26 else min(size, 8)
        scene.panels = [
            (
                name,
                player == view.turn,
                [("pairs", pairs), ("tries", tries), ("percent", percentage(pairs, tries))],
            )
            for player, (name, pairs, tries) in enumerate(zip(names, view.pairs, view.tries))
        ]
        scene.status = ("pick-second" if view.open else "pick-first",)
        if view.players == 2:
            scene.status = "to-move", names[view.turn], scene.status

    def dress(self, scene: "Scene") -> None:
        super().dress(scene)
        if self.showing:  # the turn passes when the cards are hidden again
            mover = self.showing.player
            scene.panels = [(p[0], i == mover, p[2]) for i, p in enumerate(scene.panels)]

    def react(self, event: "Any") -> int:
        if event.kind == "match":
            self.sounds += [(659, 80), (880, 140)]
        return super().react(event)

    def turn_begins(self) -> None:
        turn = self.game.turn
        if not self.seats[turn]:
            self.viewer = turn
        if turn != self.announced:
            self.announced = turn
            self.sounds += [(784, 90), (0, 70)] * (turn + 1)

    def summary(self) -> "list[Message]":
        game = self.game
        lines: list[Message] = [
            ("tries-line", name, pairs, tries, percentage(pairs, tries))
            for name, pairs, tries in zip(self.names, game.pairs, game.tries)
        ]
        if game.players == 1 and (self.find_par or not game.position):
            tenths = _PAR[game.options["deck"] == "shapes"][game.level - 1]
            if game.position and self.find_par:
                tenths = round(10 * self.find_par(game))
            lines.append(("par-line", game.tries[0], tenths // 10, tenths % 10))
        return lines
