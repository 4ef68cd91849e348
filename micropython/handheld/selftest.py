"""A page on which wrong wiring is plain: named colours, a border on the very edge, and buttons."""

from . import load
from .colours import BLACK, GOLD, GREY, WHITE

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words


class SelfTest:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.seen = bytearray(len(app.buttons.wiring))
        self.last = ""
        screen = app.screen
        width, height = screen.width, screen.height
        screen.clear(WHITE)
        screen.fill(1, 1, width - 2, height - 2, BLACK)
        self.pitch = 24 if height >= 200 else 15
        screen.text(4, 4, width - 8, words("test-edge"), WHITE, BLACK)
        across = (width - 8) // 4
        self.top = 26 + 2 * self.pitch
        for index, colour in enumerate((0x00F8, 0xE007, 0x1F00, WHITE)):
            x, name = 4 + index * across, words("test-colours").split()[index]
            screen.fill(x, 20, across - 2, 2 * self.pitch - 4, colour)
            screen.text(x + 8, 12 + self.pitch, across - 10, name, WHITE if index == 2 else BLACK, colour)
        screen.text(4, height - 15, width - 8, words("test-leave"), GREY, BLACK)
        app.buzzer.queue = [(523, 120), (659, 120), (784, 200)]

    def key(self, job: str) -> None:
        if job == self.last == "back":
            self.app.open("menu", "Settings", 4)
        self.last = job

    def step(self) -> None:
        screen, buttons = self.app.screen, self.app.buttons
        across = (screen.width - 8) // 3
        for index, (label, pin, _) in enumerate(buttons.wiring[:12]):
            self.seen[index] |= buttons.down[index]
            colour = GOLD if buttons.down[index] else 0xE007 if self.seen[index] else WHITE
            x, y = 4 + index % 3 * across, self.top + index // 3 * self.pitch
            screen.text(x, y, across, f"{label} ({pin})", colour, BLACK)
