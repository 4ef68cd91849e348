"""Stepping through a game or a match on the table, with what a coach says of it."""

import math
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from cardwidgets.analysis.coaching import Coach
from cardwidgets.analysis.report import shorten
from cardwidgets.analysis.rewinding import rewound
from cardwidgets.engine.game import Game
from cardwidgets.engine.match import Match
from cardwidgets.table import layout_for
from cardwidgets.table.scene import Scene
from cardwidgets.table.sight import tell_of_others

from .art import charts
from .art.pen import Piece, Rect
from .scene_view import SceneView

_FORWARD = ("right", "down", "enter", "pagedown")
_BACK = ("left", "up", "backspace", "pageup")
_STYLE = f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}</style>"
_PLAYING_MS = 900  # for each step
_SLICE_S = 0.08
_BEFORE_DISPLAY_S = 2  # a saved notebook keeps the picture as it was when first displayed


class Replay(SceneView):
    """A game through one player's eyes. It works on a copy, and the coach works between events.

    `doubt` is shown until someone chooses a seat, where nothing said whose game it was.
    """

    def __init__(
        self,
        game: Game | Match,
        coach: type[Coach],
        player: int,
        names: Sequence[str],
        pupils: Sequence[int] = (),
        look: str = "classic",
        doubt: str = "",
    ) -> None:
        self.game = rewound(game, len(game.history))
        self.deals = list(self.game.deals()) if isinstance(self.game, Match) else [self.game]
        if len(self.deals) > 1 and not self.deals[-1].history:
            self.deals.pop()
        self.player, self.names, self.doubt = player, list(names), doubt
        self.deal_index = self.step = 0
        self.playing = False
        self._kind, self._pupils = coach, pupils
        self._coaches: dict[tuple[int, int], Coach] = {}
        self.below = charts.HEIGHT if self.coach.chart() else 0
        super().__init__("A replay. The left and right arrow keys step through it.", look)
        self.layout.max_width = "1280px"
        self.add_class("cw-slides").add_class("cw-replay")
        self._add_controls()
        self._carry_on(0)

    @property
    def coach(self) -> Coach:
        """The one for this deal and this player."""
        key = index, player = self.deal_index, self.player
        if key not in self._coaches:
            self._coaches[key] = self._kind(self.deals[index], player, self.names, self._pupils)
        return self._coaches[key]

    @property
    def stops(self) -> Sequence[int]:
        return self.coach.stops

    # What coaches find. Reading one waits for the coach to finish.

    @property
    def tries(self) -> Any:
        return self._found("tries")

    @property
    def turns(self) -> Any:
        return self._found("turns")

    @property
    def mistakes(self) -> Any:
        return self._found("mistakes")

    def _found(self, name: str) -> object:
        self.guarded(self._carry_on)(math.inf)
        self.coach.think()  # in case the widget has been closed
        return getattr(self.coach, name)

    # Moving about

    def go(self, step: int) -> None:
        """Show this step of the deal, or the nearest that there is."""
        step = max(0, min(step, len(self.stops) - 1))
        one_move_on = self.stops[step] == self.stops[self.step] + 1
        self.step = step
        view = rewound(self.coach.game, self.stops[step]).view(self.player)
        scene = self._scene_of(view)
        self.coach.annotate(scene, view, step)
        self.show(scene, self.coach.caption(step), view.transfers if one_move_on else ())

    def go_to_deal(self, index: int) -> None:
        """Start on another deal of a match. The first is 0."""
        self.deal_index, self.step = max(0, min(index, len(self.deals) - 1)), 0
        self._carry_on(0)

    def look_as(self, player: int) -> None:
        self.player, self.doubt = player, ""
        self._carry_on(0)

    def play(self) -> None:
        """Go on by itself, from the start if it is at the end."""
        self.playing = True
        if self._at_the_end():
            self.go_to_deal(0)
        self._carry_on(0)

    def on_key(self, key: str) -> None:
        if key in _FORWARD + _BACK:
            self._turn_to(self.step + (1 if key in _FORWARD else -1))

    def on_click(self, x: float, y: float) -> None:
        chart = self.coach.chart()
        if chart and self.below_box.holds(x, y):
            plot = charts.plot_in(self.below_box, chart, len(self.names))
            self._turn_to(round((x - plot.x) / plot.width * (len(self.stops) - 1)))

    def on_message(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        """Playing waits until a page shows the table."""
        super().on_message(message, buffers)
        if self.playing:
            self._carry_on(0)

    def _turn_to(self, step: int) -> None:
        """Whatever a person does by hand stops the playing."""
        self.playing = False
        self.go(step)
        self._update_controls()

    def _next_notable(self) -> None:
        if steps := self.coach.notable():
            self._turn_to(min(steps, key=lambda step: (step <= self.step, step)))

    def _at_the_end(self) -> bool:
        return (self.deal_index, self.step) == (len(self.deals) - 1, len(self.stops) - 1)

    def _carry_on(self, seconds: float = _SLICE_S) -> None:
        """Think for a while, show how things stand, and ask to be woken if there is more to do."""
        self.coach.think(seconds)
        self.playing = self.playing and not self._at_the_end()
        self.go(self.step)
        self._update_controls()
        if self.playing and self.watched:
            self.wake_in(_PLAYING_MS, self._play_on)
        elif not self.coach.done:
            self.wake_in(5, self._carry_on)

    def _play_on(self) -> None:
        if self.playing:
            if self.step == len(self.stops) - 1:
                self.go_to_deal(self.deal_index + 1)
            else:
                self.go(self.step + 1)
        self._carry_on()

    # What is shown

    def _scene_of(self, view: Any) -> Scene:
        """The status says what just happened. Cards that were seen and hidden again show faded."""
        layout = layout_for(view.name)
        scene = layout.scene(view, self.names)
        last = view.history[-1] if view.history else None
        layout.show_known(scene, view)
        if last and layout.look_ms(last) and not view.over:
            layout.linger(scene, view)
        if view.over:
            scene.note = (view.ending,) if view.ending != "finished" else None
        else:
            scene.status = (
                layout.describe(view, last, self.names) if last else ("The cards are dealt.",)
            )
            if not layout.has_look:
                tell_of_others(scene, layout, view, self.names)
        if len(self.deals) > 1:
            scene.caption = (f"Deal {self.deal_index + 1} of {len(self.deals)}",)
        return scene

    def below_table(self, box: Rect) -> list[Piece]:
        chart = self.coach.chart()
        if not chart:
            return []
        return charts.draw(chart, self.look, box, len(self.names), self.step, len(self.stops) - 1)

    def picture(self) -> bytes | None:
        self.guarded(self._carry_on)(_BEFORE_DISPLAY_S)
        return super().picture()

    def _add_controls(self) -> None:
        def play_or_pause() -> None:
            self._turn_to(self.step) if self.playing else self.play()

        self._play = self.button("Play", play_or_pause)
        self._jump = self.button(self.coach.jump, self._next_notable)
        rows = [
            self.row(
                self.button("Start", lambda: self._turn_to(0), "Go to the deal"),
                self.button("Back", lambda: self._turn_to(self.step - 1), "Left arrow"),
                self.button("Next", lambda: self._turn_to(self.step + 1), "Right arrow"),
                self.button("End", lambda: self._turn_to(len(self.stops)), "Go to the end"),
                self._play,
                *[self._jump] * bool(self.coach.jump),
            )
        ]
        self._earlier = self.button("Previous deal", lambda: self.go_to_deal(self.deal_index - 1))
        self._later = self.button("Next deal", lambda: self.go_to_deal(self.deal_index + 1))
        if len(self.deals) > 1:
            rows.append(self.row(self._earlier, self._later))
        self._seats = [self._seat_button(seat) for seat in range(len(self.names))]
        if len(self.names) > 1 and (
            self.coach.one_at_a_time or any(self.deals[0].same_deal().hands)
        ):
            rows.append(self.row(*self._seats))
        self._text = self.own(widgets.HTML(layout=self._plain))
        style = self.own(widgets.HTML(_STYLE, layout=self._plain, _dom_classes=["cw-style"]))
        side = widgets.VBox(
            [*rows, self._text, style], layout=self._plain, _dom_classes=["cw-side"]
        )
        self.arrange(self.own(side))

    def _seat_button(self, seat: int) -> widgets.Button:
        verb = "Review" if self.coach.one_at_a_time else "Watch"
        return self.button(f"{verb} {shorten(self.names[seat], 20)}", lambda: self.look_as(seat))

    def _update_controls(self) -> None:
        coach = self.coach
        self._play.description = "Pause" if self.playing else "Play"
        self._jump.disabled = not coach.notable()
        self._earlier.disabled = self.deal_index == 0
        self._later.disabled = self.deal_index == len(self.deals) - 1
        for seat, button in enumerate(self._seats):
            button.button_style = "primary" if seat == self.player else ""
        lines = [f'<p class="cw-doubt">{escape(self.doubt)}</p>'] * bool(self.doubt)
        lines += [f"<p><b>{escape(head)}</b> {escape(rest)}</p>" for head, rest in coach.findings()]
        lines.append(f'<p class="cw-footnote">{escape(coach.footnote)}</p>')
        self._text.value = "".join(lines)
