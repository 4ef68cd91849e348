"""Stepping through a game or a match on the table, with what a coach says of it."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from cardwidgets.analysis.coaching import Coach
from cardwidgets.analysis.report import shorten
from cardwidgets.analysis.rewinding import rewound
from cardwidgets.engine.game import Game
from cardwidgets.engine.match import Match
from cardwidgets.engine.words import message_for, say
from cardwidgets.table import layout_for
from cardwidgets.table.scene import Scene
from cardwidgets.table.sight import tell_of_others
from cardwidgets.table.table import Table

from . import clock
from .art import charts
from .art.pen import Piece, Rect
from .page import Element, button, pressing, tag
from .scene_screen import SceneScreen
from .surface import Screen, Surface

_FORWARD = ("right", "down", "enter", "pagedown")
_BACK = ("left", "up", "backspace", "pageup")
_PLAYING_MS = 900  # for each step
_PROGRESS_MS = 300  # how often the findings are shown while the coach works
_BEFORE_DISPLAY_S = 2  # a saved notebook keeps the picture as it was when first displayed


class Replay(SceneScreen):
    """A game through one player's eyes. It works on a copy, and the coach works between events.

    `doubt` is shown until someone chooses a seat, where nothing said whose game it was.
    `opened_from` is the screen to go back to.
    """

    def __init__(
        self,
        surface: Surface,
        game: Game | Match,
        coach: type[Coach],
        player: int,
        names: Sequence[str],
        pupils: Sequence[int] = (),
        look: str = "classic",
        doubt: str = "",
        opened_from: Screen | None = None,
    ) -> None:
        super().__init__(surface, look)
        self.game = rewound(game, game.move_number)
        self.deals = list(self.game.deals()) if isinstance(self.game, Match) else [self.game]
        if len(self.deals) > 1 and not self.deals[-1].history:
            self.deals.pop()
        self.player, self.names, self.doubt = player, list(names), doubt
        self.deal_index = self.step = 0
        self.playing = False
        self._kind, self._pupils = coach, pupils
        self._coaches: dict[tuple[int, int], Coach] = {}
        self.below = charts.HEIGHT if self.coach.chart() else 0
        self._opened_from = opened_from
        self._shown_at = 0.0
        self._has_hands = any(self.deals[0].same_deal().hands)
        surface.show(self)

    def enter(self) -> None:
        super().enter()
        label = "A replay. The left and right arrow keys step through it."
        self.surface.tell(label=label, classes=["cw-scene", "cw-slides", "cw-replay"])
        self._carry_on(0)

    @property
    def table(self) -> Table | None:
        return self._opened_from.table if self._opened_from else None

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
        self.surface.guarded(self._carry_on)(math.inf)
        self.coach.think()  # in case the surface has been closed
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

    def on_resize(self) -> None:
        """Playing waits until a page shows the table."""
        super().on_resize()
        if self.playing:
            self._carry_on(0)

    def _turn_to(self, step: int) -> None:
        """Whatever a person does by hand stops the playing."""
        self.playing = False
        self.go(step)
        self.refresh()

    def _next_notable(self) -> None:
        if steps := self.coach.notable():
            self._turn_to(min(steps, key=lambda step: (step <= self.step, step)))

    def _at_the_end(self) -> bool:
        return (self.deal_index, self.step) == (len(self.deals) - 1, len(self.stops) - 1)

    def _carry_on(self, seconds: float) -> None:
        """Think for a while, show how things stand, and ask to be woken if there is more to do."""
        self.coach.think(seconds)
        self.playing = self.playing and not self._at_the_end()
        with self.surface.holding():
            self.go(self.step)
            self.refresh()
        self._shown_at = clock.now()
        if self.playing and self.watched:
            self.surface.wake_in(_PLAYING_MS, self._play_on)
        elif not self.coach.done:
            self.surface.wake_in(1, self._think)

    def _think(self) -> None:
        self.coach.think(self.surface.slice_seconds)
        if self.coach.done or clock.now() - self._shown_at >= _PROGRESS_MS:
            self._carry_on(0)
        else:
            self.surface.wake_in(1, self._think)

    def _play_on(self) -> None:
        if self.playing:
            if self.step == len(self.stops) - 1:
                self.go_to_deal(self.deal_index + 1)
            else:
                self.go(self.step + 1)
        self._carry_on(self.surface.slice_seconds)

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
            scene.note = message_for(view.ending) if view.ending != "finished" else None
        else:
            scene.status = (
                layout.describe(view, last, self.names) if last else "The cards are dealt."
            )
            if not layout.has_look:
                tell_of_others(scene, layout, view, self.names)
        if len(self.deals) > 1:
            scene.caption = f"Deal {self.deal_index + 1} of {len(self.deals)}"
        return scene

    def below_table(self, box: Rect) -> list[Piece]:
        chart = self.coach.chart()
        if not chart:
            return []
        return charts.draw(chart, self.look, box, len(self.names), self.step, len(self.stops) - 1)

    def picture(self) -> bytes | None:
        self.surface.guarded(self._carry_on)(_BEFORE_DISPLAY_S)
        return super().picture()

    def refresh(self) -> None:
        self.surface.show_controls(self._side(), self._bar())

    def _bar(self) -> Element:
        def play_or_pause() -> None:
            self._turn_to(self.step) if self.playing else self.play()

        steps = [
            button("Start", lambda: self._turn_to(0), title="Go to the deal"),
            button("Back", lambda: self._turn_to(self.step - 1), title="Left arrow"),
            button("Next", lambda: self._turn_to(self.step + 1), "main", title="Right arrow"),
            button("End", lambda: self._turn_to(len(self.stops)), title="Go to the end"),
            button("Pause" if self.playing else "Play", play_or_pause),
        ]
        others = []
        if self.coach.jump:
            idle = None if self.coach.notable() else "true"
            others.append(button(self.coach.jump, self._next_notable, aria_disabled=idle))
        if self._opened_from:
            others.append(button("Back to the game", partial(self.surface.show, self._opened_from)))
        return tag("div.cw-bar", tag("div.cw-buttons", *steps), tag("div.cw-buttons", *others))

    def _side(self) -> Element:
        coach, choices = self.coach, []
        findings = [tag("p", tag("strong", lead), " " + words) for lead, words in coach.findings()]
        if len(self.deals) > 1:
            deals = self._deal_button("Previous deal", -1), self._deal_button("Next deal", 1)
            choices.append(tag("div.cw-buttons", *deals))
        if len(self.names) > 1 and (coach.one_at_a_time or self._has_hands):
            choices.append(tag("div.cw-buttons", *map(self._seat_button, range(len(self.names)))))
        return tag(
            "div.cw-side",
            tag("p.cw-doubt", self.doubt, hidden=not self.doubt),
            *(choices + findings if self.doubt else findings + choices),
            tag("p.cw-quiet", coach.footnote),
        )

    def _deal_button(self, words: str, onward: int) -> Element:
        index = self.deal_index + onward
        if 0 <= index < len(self.deals):
            return button(words, partial(self.go_to_deal, index))
        return button(words, aria_disabled="true")

    def _seat_button(self, seat: int) -> Element:
        name = shorten(self.names[seat], 20)
        verb, mine = (
            ("Review", "Review my moves") if self.coach.one_at_a_time else ("Watch", "See my cards")
        )
        words = mine if name == say(("you",)) else f"{verb} {name}"
        action = pressing(f"seat {seat}", partial(self.look_as, seat))
        return button(words, action, aria_pressed=str(seat == self.player).lower())
