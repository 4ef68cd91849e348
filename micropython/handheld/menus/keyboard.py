"""Typing a name or a deal number with the arrow buttons."""

from ..chrome import LEGEND, heading, heading_height, legend
from ..colours import BLUE, GOLD, NAVY, WHITE
from ..console import Console, Page
from ..font import SMALL
from ..shapes import centred, draw_rounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from framebuf import FrameBuffer

    from ..shapes import Shape

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ- 0123456789"
DIGITS = "1234567890"
_RUB_OUT, _DONE = "◀", "OK"
_LONGEST = 9


class Keyboard(Page):
    """`done` is given what was typed, unless the player goes back."""

    def __init__(
        self, console: Console, title: str, keys: str, typed: str, done: "Callable[[str], None]"
    ) -> None:
        super().__init__(console)
        self.keys = list(keys) + [_RUB_OUT, _DONE]
        self.cursor = 0
        self.typed = typed
        self._done = done
        self._columns = 10 if keys == LETTERS else 6
        uses = [("back", "cancel-key"), ("choose", "type-key")]
        self._backdrop = heading(console.screen, title) + legend(console, uses)

    def press(self, job: str) -> None:
        step = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}.get(job)
        if step:
            self.cursor = (self.cursor + step) % len(self.keys)
        elif job == "choose":
            self._strike(self.keys[self.cursor])
        else:
            super().press(job)

    def _strike(self, key: str) -> None:
        if key == _DONE:
            self._done(self.typed.strip())
            self.console.close()
        elif key == _RUB_OUT:
            self.typed = self.typed[:-1]
        elif len(self.typed) < _LONGEST:
            starts_word = self.typed[-1:] in ("", " ", "-")
            self.typed += key if starts_word else key.lower()

    def shapes(self) -> "list[Shape]":
        screen, columns = self.console.screen, self._columns
        top, gap = heading_height(screen), 44 if screen.tall else 19
        across = 230 // columns
        down = min((screen.height - LEGEND - top - gap) * columns // len(self.keys), 34)
        left = (screen.width - across * columns) // 2
        typed = centred(screen.width // 2, top + gap // 2 - 5, self.typed + "_", GOLD, 230)
        shapes = self._backdrop + [typed]
        for index, key in enumerate(self.keys):
            x, y = left + index % columns * across, top + gap + index // columns * down
            look = key, SMALL.width(key), index == self.cursor
            shapes.append((x + 1, y, x + across - 1, y + down - 2, _draw_key, look))
        return shapes


def _draw_key(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, key: str, ink: int, chosen: bool
) -> None:
    draw_rounded(canvas, x, y, width, height, GOLD if chosen else BLUE)
    SMALL.draw(canvas, x + (width - ink) // 2, y + height // 2 - 5, key, NAVY if chosen else WHITE)
