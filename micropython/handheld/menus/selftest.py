"""A page on which wrong wiring is plain: named colours, a border on the very edge, and buttons."""

from ..colours import BLACK, GOLD, GREY, WHITE, rgb
from ..console import Console, Page
from ..shapes import box, centred, text
from ..words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shapes import Shape

_RED, _GREEN, _BLUE = rgb(0xFF0000), rgb(0x00FF00), rgb(0x0000FF)
_CHORD = (523, 80), (659, 80), (784, 80)


class SelfTest(Page):
    """A button is gold while it is down, and green once it has been."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._colours = [WHITE] * len(console.buttons.all)
        self._last_job = ""
        console.speaker.play(_CHORD, True)

    def press(self, job: str) -> None:
        if job == self._last_job:  # twice, so that the back button can be tested too
            super().press(job)
        self._last_job = job

    def tick(self) -> bool:
        before = self._colours
        self._colours = [
            GOLD if button.down else WHITE if colour == WHITE else _GREEN
            for button, colour in zip(self.console.buttons.all, before)
        ]
        return self._colours != before

    def shapes(self) -> "list[Shape]":
        screen = self.console.screen
        width, height, pitch = screen.width, screen.height, 24 if screen.tall else 15
        shapes = [
            box(0, 0, width, height, WHITE),
            box(1, 1, width - 2, height - 2, BLACK),
            text(4, 4, say("test-edge")),
            text(4, height - 15, say("test-leave"), GREY),
        ]
        across, names = (width - 8) // 4, say("test-colours").split()
        for index, colour in enumerate((_RED, _GREEN, _BLUE, WHITE)):
            x, ink = 4 + index * across, WHITE if colour == _BLUE else BLACK
            shapes.append(box(x, 20, across - 2, 2 * pitch - 4, colour))
            shapes.append(centred(x + across // 2, 12 + pitch, names[index], ink))
        across = (width - 8) // 3
        for index, button in enumerate(self.console.buttons.all[:12]):
            x, y = 4 + index % 3 * across, 24 + (2 + index // 3) * pitch
            label = f"{button.label} ({button.number})"
            shapes.append(text(x, y, label, self._colours[index], across))
        return shapes
