"""A page of rows to choose from."""

from ..chrome import LEGEND, heading, heading_height, legend
from ..colours import GREY, SKY
from ..console import Console, Page
from ..font import SMALL
from ..rows import Dial, Row, row_pitch, row_shapes
from ..shapes import LINE, text
from ..words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..screen import Screen
    from ..shapes import Shape

_USES = ("back", "back-key"), ("choose", "choose-key")


class Menu(Page):
    """A subclass gives `make_rows`, which is asked again whenever they may have changed."""

    def __init__(
        self,
        console: Console,
        title: str,
        lines: "Sequence[str]" = (),
        uses: "Sequence[tuple[str, str]]" = _USES,
    ) -> None:
        super().__init__(console)
        self.cursor = 0
        self.rows: list[Row] = []
        self.backdrop, self.top = headed(console.screen, title, lines)
        self.foot = legend(console, uses)

    def make_rows(self) -> "list[Row]":
        raise NotImplementedError

    def enter(self) -> None:
        self.rows = self.make_rows()
        self.cursor = min(self.cursor, len(self.rows) - 1)

    def press(self, job: str) -> None:
        row, buttons = self.rows[self.cursor], self.console.buttons
        step = {"up": -1, "left": -1, "down": 1, "right": 1}.get(job)
        # Without a joystick, left and right are needed to get from row to row.
        sideways = job in ("left", "right") and buttons.label("up") and buttons.label("down")
        if job == "choose" and row.action:
            if not isinstance(row, Dial):
                self.console.show_busy()
            row.action()
        elif step and sideways and isinstance(row, Dial):
            row.turn(step)
        elif step:
            self.cursor = (self.cursor + step) % len(self.rows)
            return
        else:
            super().press(job)
        if self.console.pages[-1:] == [self]:
            self.enter()

    def shapes(self) -> "list[Shape]":
        screen = self.console.screen
        shapes, bottom = self.backdrop + self.foot, screen.height - LEGEND
        if any(row.about for row in self.rows):
            bottom -= 2 * LINE + 2
            about = SMALL.wrap(self.rows[self.cursor].about, screen.width - 12)
            for index, line in enumerate(about[:2]):
                shapes.append(text(6, bottom + 2 + index * LINE, line, SKY))
        return shapes + row_shapes(screen, self.rows, self.cursor, self.top, bottom, screen.width)


class Notice(Menu):
    def make_rows(self) -> "list[Row]":
        return [Row(say("ok"), self.console.close)]


def switches(console: Console) -> "list[Row]":
    """The rows that the settings and the pause page both have."""
    settings = console.settings

    def turn_sound(step: int) -> None:
        settings.sound = not settings.sound
        console.keep_settings()

    def turn_slow(step: int) -> None:
        settings.slow = not settings.slow
        console.keep_settings()

    return [
        Dial(say("sound"), turn_sound, say("on" if settings.sound else "off")),
        Dial(say("slow"), turn_slow, say("on" if settings.slow else "off")),
    ]


def headed(screen: "Screen", title: str, lines: "Sequence[str]") -> "tuple[list[Shape], int]":
    """A title with some text under it, and where the rows may start."""
    shapes, y = heading(screen, title), heading_height(screen) + (5 if screen.tall else 2)
    for line in lines:
        for part in SMALL.wrap(line, screen.width - 12):
            if y + LINE + 2 * row_pitch(screen) + LEGEND <= screen.height:  # two rows must fit
                shapes.append(text(6, y + 1, part, GREY, screen.width - 12))
                y += LINE
    return shapes, y + (3 if lines else 0)
