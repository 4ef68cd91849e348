"""The coach's widgets: a replay with a chart under the table, and the findings under that."""

import math
from collections.abc import Sequence
from html import escape
from typing import Any

import ipywidgets as widgets

from cardwidgets.games.matatu.coach import MatatuCoach, Mistake, Turn
from cardwidgets.games.memory import coach as coach_memory
from cardwidgets.old_table.matatu import in_order
from cardwidgets.old_table.scene import STOCK, Scene
from cardwidgets.words import say

from .art import charts
from .art.pen import Piece
from .replay import Replay, verbatim

_LANES = {
    coach_memory.REMEMBERED: "Remembered match",
    coach_memory.LUCKY: "Lucky match",
    coach_memory.DISCOVERY: "Discovery",
    coach_memory.WAIT: "Good wait",
    coach_memory.MISSED: "Seen, but missed",
}
_SLICE_S = 0.08
_BEFORE_DISPLAY_S = 5  # a saved notebook keeps the picture as it was when first displayed


class Review(Replay):
    """Subclasses fill in `below_table` and `notable`, and call `write` with their findings."""

    def __init__(self, game: Any, player: int, names: Sequence[str], look: str) -> None:
        super().__init__(game, player, names, look, int(charts.AREA.bottom))
        self.bridge.label = "The coach. The left and right arrow keys step through the game."
        self._text = self.own(widgets.HTML(layout=self._plain))
        self.fit(int(charts.AREA.width), spare_height=290)

    def notable(self) -> list[int]:
        """The steps worth a second look."""
        raise NotImplementedError

    def write(self, findings: list[tuple[str, str]], footnote: str) -> None:
        """Each finding is a heading and the rest."""
        rows = [f"<div><b>{escape(head)}</b> {escape(rest)}</div>" for head, rest in findings]
        self._text.value = "".join(rows) + f'<div style="opacity: 0.7">{escape(footnote)}</div>'

    def on_click(self, x: float, y: float) -> None:
        if charts.AREA.holds(x, y):
            self.go(charts.step_at(x, len(self.stops) - 1))

    def _next_notable(self) -> None:
        if steps := self.notable():
            self.go(min(steps, key=lambda step: (step <= self.step, step)))


class MemoryReview(Review):
    """`tries` holds the coach's verdict on each try."""

    def __init__(self, game: Any, player: int, names: Sequence[str], look: str) -> None:
        super().__init__(game, player, names, look)
        self.tries = coach_memory.judge_tries(self.game)
        self.stops = [0, *[attempt.stop for attempt in self.tries]]
        waited = any(attempt.kind == coach_memory.WAIT for attempt in self.tries)
        self._lanes = [kind for kind in _LANES if waited or kind != coach_memory.WAIT]
        marks = ("● ", "◆ ") if game.players > 1 else ("",)  # as in the chart
        findings = [
            (f"{marks[seat]}{name}:", coach_memory.summary(self.game, self.tries, seat))
            for seat, name in enumerate(self.names)
        ]
        self.write(findings, "Faded cards had been seen by then. Click the chart to go to a try.")
        jump = self.button("Next miss", self._next_notable, "Go to a card that was seen but missed")
        jump.disabled = not self.notable()
        self.start(jump, below=[self.row(self._text)])

    def notable(self) -> list[int]:
        return [n for n, attempt in enumerate(self.tries, 1) if attempt.kind == coach_memory.MISSED]

    def caption(self) -> str:
        return f"Try {self.step} of {len(self.tries)}"

    def annotate(self, scene: Any, view: Any) -> None:
        scene.numbered = True
        if not self.step:
            return
        attempt = self.tries[self.step - 1]
        verdict = _LANES[attempt.kind]
        if view.players > 1:
            verdict = f"{self.names[attempt.player]}: {verdict.lower()}"
            scene.panels = [(p[0], i == attempt.player, p[2]) for i, p in enumerate(scene.panels)]
        scene.status = verbatim(f"{verdict}. {say(scene.status)}" if view.over else verdict + ".")
        scene.note, scene.alert = verbatim(attempt.comment), attempt.kind == coach_memory.MISSED
        matched = attempt.kind in (coach_memory.LUCKY, coach_memory.REMEMBERED)
        scene.spotlight = [at - 1 for at in (attempt.positions if matched else attempt.overlooked)]

    def below_table(self) -> list[Piece]:
        marks = [(attempt.player, self._lanes.index(attempt.kind)) for attempt in self.tries]
        titles = [_LANES[kind] for kind in self._lanes]
        return charts.lane_chart(self.look, titles, marks, self.names, self.step)


class MatatuReview(Review):
    """The playouts run between events. Reading `turns` or `mistakes` waits for them."""

    def __init__(self, game: Any, player: int, names: Sequence[str], look: str) -> None:
        super().__init__(game, player, names, look)
        self._coaches = [MatatuCoach(self.game, seat) for seat in (0, 1)]
        self._jump = self.button("Next costly move", self._next_notable)
        self._swap = self.button("", self._change_sides, "Judge the other player's moves")
        self.start(self._jump, self._swap, below=[self.row(self._text)])
        self._think(0)

    @property
    def turns(self) -> list[Turn]:
        self.guarded(self._think)(math.inf)
        return self._coach.think().turns

    @property
    def mistakes(self) -> list[Mistake]:
        self.guarded(self._think)(math.inf)
        return self._coach.think().mistakes

    @property
    def _coach(self) -> MatatuCoach:
        return self._coaches[self.player]

    def notable(self) -> list[int]:
        return [mistake.at for mistake in self._coach.mistakes]

    def picture(self) -> bytes | None:
        self.guarded(self._think)(_BEFORE_DISPLAY_S)
        return super().picture()

    def caption(self) -> str:
        """Each step shows what a move was chosen from, so it takes that move's number."""
        last = len(self.game.played)
        return f"Move {self.step + 1} of {last}" if self.step < last else "The end"

    def annotate(self, scene: Scene, view: Any) -> None:
        def target(move: Any) -> int:
            return in_order(view.hand).index(view.card(move)) if view.card(move) else STOCK

        if view.turn != self.player or self.step == len(self.game.played):
            return
        move = self.game.played[self.step]
        scene.cursor = target(move)
        verb = "had" if len(view.moves) == 1 else "chose"
        note = choice = f"{self.names[self.player]} {verb} {_spell(move)}."
        for turn in self._coach.turns:
            if turn.at == self.step:
                note += f" Chance of winning after that: {turn.chance:.0%}."
        for mistake in self._coach.mistakes:
            if mistake.at == self.step:
                note, scene.alert = f"{choice} {_advice(mistake)}", True
                scene.spotlight = [target(mistake.better)]
        scene.note = verbatim(note)

    def below_table(self) -> list[Piece]:
        coach, game, last = self._coach, self.game, len(self.game.played)
        line = [(turn.at, turn.chance, turn.margin) for turn in coach.turns]
        if coach.done and game.over:
            line.append((last, 0.5 if game.winner is None else game.winner == self.player, 0))
        chances = {turn.at: turn.chance for turn in coach.turns}
        flags = [(m.at, chances[m.at], chances[m.at] + m.cost) for m in coach.mistakes]
        return charts.chance_chart(self.look, self.names[self.player], line, flags, self.step, last)

    def _change_sides(self) -> None:
        self.player = 1 - self.player
        self._think(0)

    def _think(self, seconds: float = _SLICE_S) -> None:
        coach = self._coach.think(seconds)
        if not coach.done:
            self.wake_in(5, self._think)
        self._swap.description = f"Review {self.names[1 - self.player]}"
        self._jump.disabled = not coach.mistakes
        self.write(self._findings(), _METHOD)
        self.go(self.step)

    def _findings(self) -> list[tuple[str, str]]:
        coach = self._coach
        if not coach.done:
            return [("Playing the game out...", f"{coach.progress:.0%}")]
        if not coach.mistakes:
            choices = sum(turn.choices > 1 for turn in coach.turns)
            return [("No costly move was found.", f"Turns with a choice: {choices}.")]
        return [
            (f"{rank}. Move {mistake.at + 1}: {_spell(mistake.move)}.", _advice(mistake))
            for rank, mistake in enumerate(coach.mistakes, 1)
        ]


_METHOD = (
    "Chances come from games played out in sharp's style, with the hidden cards guessed. "
    "Click the chart to go to a move."
)


def _spell(move: Any) -> str:
    if ":" in move:
        return f"{move[:2]} asking for {say((move.suit,))}"
    return str(move) if move.rank else f"to {move}"


def _advice(mistake: Mistake) -> str:
    sure = "over 99%" if mistake.sureness > 0.99 else f"{mistake.sureness:.0%}"
    gain = f"{100 * mistake.cost:.0f} ± {max(1, 100 * mistake.margin):.0f}"
    why = f": {mistake.why}" if mistake.why else ""
    better = f"Better was {_spell(mistake.better)}{why}."
    return f"{better} That wins {gain} more games in 100 ({sure} sure)."
