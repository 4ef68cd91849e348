"""A page on which wrong wiring is plain: named colours, a border on the very edge, and buttons."""

from time import sleep_ms  # type: ignore[attr-defined]

from cardwidgets.words import say

from .screen import GOLD, GREY, WHITE

if False:
    from .app import App

_BLACK, _RED, _GREEN, _BLUE = 0, 0x00F8, 0xE007, 0x1F00


class SelfTest:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.seen = bytearray(len(app.buttons.pins))
        self.last = ""
        screen = app.screen
        width, height = screen.width, screen.height
        screen.shown = {}
        screen.fill(0, 0, width, height, WHITE)
        screen.fill(1, 1, width - 2, height - 2, _BLACK)
        screen.text(4, 4, width - 8, say(("test-edge",), True), WHITE, _BLACK)
        self.pitch = 24 if screen.tall else 15
        across, names = (width - 8) // 4, say(("test-colours",), True).split()
        for index, colour in enumerate((_RED, _GREEN, _BLUE, WHITE)):
            x, ink = 4 + index * across, WHITE if colour == _BLUE else _BLACK
            screen.fill(x, 20, across - 2, 2 * self.pitch - 4, colour)
            screen.centre(x + across // 2, 12 + self.pitch, names[index], ink, colour)
        screen.text(4, height - 15, width - 8, say(("test-leave",), True), GREY, _BLACK)
        for hz in 523, 659, 784, 0:
            app.beep(hz)
            sleep_ms(80 if hz and app.buzzer else 0)

    def key(self, job: str) -> None:
        if job == self.last == "back":
            self.app.open("menu", "Settings", 4)
        self.last = job

    def step(self) -> None:
        """A button is gold while it is down, and green once it has been."""
        screen, buttons = self.app.screen, self.app.buttons
        across = (screen.width - 8) // 3
        for index, label in enumerate(buttons.labels.split("\0")[:12]):
            self.seen[index] |= buttons.down[index]
            colour = GOLD if buttons.down[index] else _GREEN if self.seen[index] else WHITE
            x, y = 4 + index % 3 * across, 24 + (2 + index // 3) * self.pitch
            screen.text(x, y, across, f"{label} ({buttons.numbers[index]})", colour, _BLACK)
