"""Text to read, a screenful at a time."""

from ..chrome import LEGEND, heading, heading_height, legend
from ..colours import GOLD, GREY, WHITE
from ..console import Console, Page
from ..font import SMALL
from ..shapes import LINE, text
from ..words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from cardwidgets.engine.register import Box

    from ..shapes import Shape


class Reader(Page):
    """A paragraph that starts with "# " is a heading."""

    def __init__(self, console: Console, title: str, paragraphs: "Iterable[str]") -> None:
        super().__init__(console)
        screen = console.screen
        self._top = heading_height(screen) + 4
        self._count = (screen.height - LEGEND - self._top) // LINE  # of lines on a screen
        self._lines: list[tuple[str, int]] = []
        for paragraph in paragraphs:
            self._add(paragraph)
        self.number, self.last = 0, (len(self._lines) - 1) // self._count
        uses = [("back", "back-key"), ("choose", "next-key")]
        self._backdrop = heading(screen, title) + legend(console, uses, screen.width - 40)

    def _add(self, paragraph: str) -> None:
        colour = WHITE
        if paragraph.startswith("# "):
            paragraph, colour = paragraph[2:], GOLD
            if (len(self._lines) + 1) % self._count == 0:  # keep it with its text
                self._lines.append(("", colour))
        for line in SMALL.wrap(paragraph, self.console.screen.width - 12) or [""]:
            self._lines.append((line, colour))

    def press(self, job: str) -> None:
        if job in ("left", "up"):
            self.number = max(self.number - 1, 0)
        elif job in ("right", "down", "choose") and self.number < self.last:
            self.number += 1
            self.console.guard.start(self.console.pressed_at)
        elif job in ("back", "choose"):
            self.console.close()

    def shapes(self) -> "list[Shape]":
        screen, first = self.console.screen, self.number * self._count
        place = f"{self.number + 1}/{self.last + 1}"
        shapes = self._backdrop + [text(6, screen.height - 12, place, GREY)]
        for index, (line, colour) in enumerate(self._lines[first : first + self._count]):
            shapes.append(text(6, self._top + index * LINE, line, colour, screen.width - 12))
        return shapes


def how_to_play(console: Console, box: "Box") -> Reader:
    try:
        with open(box.help_file, "rb") as file:
            return Reader(console, say("rules"), (line.decode().strip() for line in file))
    except OSError:
        return Reader(console, say("rules"), [box.tagline, say("no-rules")])
