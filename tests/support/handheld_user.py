"""Someone pressing a virtual handheld's buttons. What they do can be replayed on MicroPython."""

import itertools
import struct
from collections import deque
from typing import Any
from unittest import mock

from PIL import Image

from cardwidgets import bot
from cardwidgets.notebook.handheld.device import Device
from cardwidgets.notebook.handheld.disk import Disk
from cardwidgets.old_table.games import GAMES

RELEASE, PRESS, LOOK, END = range(4)  # as in handheld_rig.py
STEP = struct.Struct("<IBB")  # ms since power-on, what, pin
ARROWS = ("left", "right", "up", "down")

ILI9341 = {
    **{"driver": "ili9341", "width": 320, "height": 240, "spi": 0, "sck": 18, "mosi": 19},
    **{"dc": 16, "cs": 17, "reset": 21, "backlight": 20, "buzzer": 22},
    "buttons": [("A", 12, "down"), ("B", 13, "left"), ("X", 14, "choose"), ("Y", 15, "right")],
}
BARE_ST7789 = {"like": "waveshare-1.3", "cs": None, "madctl": 0xC0, "offset": (0, 80)}
BOARDS: dict[str, Any] = {
    **{name: name for name in ("waveshare-1.3", "waveshare-1.14")},
    **{name: name for name in ("pimoroni-display", "pimoroni-display-2")},
    "own-ili9341": ILI9341,
    "own-st7789": BARE_ST7789,
}


class User:
    """Reads the program's state where a person would read the screen, but only presses buttons."""

    def __init__(self, board: Any = "waveshare-1.3", disk: Disk | None = None) -> None:
        self.board = board
        self.device = Device(board, disk)
        self.files_at_start = dict(self.device.disk.files)
        self.app = self.device.app
        buttons = self.device.circuit.wiring["buttons"]
        self.pins = {job: pin for _, pin, job in reversed(buttons)}
        self.steps: list[tuple[int, int, int]] = []
        self.pictures: list[tuple[str, Image.Image]] = []
        self._deals = itertools.count(1)
        self.wait(300)

    # Buttons and time

    def wait(self, ms: int) -> None:
        with mock.patch("random.choice", lambda _: next(self._deals)):  # as in handheld_rig.py
            self.device.run(ms)

    def set_button(self, pin: int, pressed: bool, after: int = 0) -> None:
        self.steps.append((self.device.now + 1 + after, PRESS if pressed else RELEASE, pin))
        self.device.set_button(pin, pressed, after)

    def hold(self, job: str, ms: int) -> None:
        self.device.written.clear()
        self.set_button(self.pins[job], True)
        self.set_button(self.pins[job], False, ms)
        self.wait(ms + 30)
        while self.app.next or getattr(self.app.page, "action", None):
            self.wait(10)

    def press(self, *jobs: str) -> None:
        for job in jobs:
            self.hold(*((job, 30) if job in self.pins else ("choose", 600)))

    def look(self, label: str = "") -> Image.Image:
        self.steps.append((self.device.now + 1, LOOK, 0))
        self.device.book(0, lambda: self.pictures.append((label, self.device.circuit.picture())))
        self.wait(1)
        return self.pictures[-1][1]

    def script(self) -> bytes:
        steps = sorted(self.steps, key=lambda step: step[0]) + [(self.device.now + 1, END, 0)]
        return b"".join(STEP.pack(*step) for step in steps)

    # What is on the screen

    @property
    def table(self) -> Any:
        return self.app.session.table

    @property
    def rows(self) -> dict[str, str]:
        return {row[0]: row[1] for row in self._rows()}

    @property
    def text(self) -> str:
        """What has been written on the screen since the last press."""
        return " ".join(self.device.written)

    def _rows(self) -> Any:
        page = self.app.page
        return self.app.screen.shown[-2][2] if page is self.app.session else page.rows

    # Menus

    def choose(self, *labels: str) -> None:
        for label in labels:
            self._walk(list(self.rows).index(label), len(self.rows))
            self.press("choose")

    def select(self, label: str, value: str) -> None:
        for _ in range(12):
            if self.rows[label] == value:
                return
            self.choose(label)
        raise LookupError(f"{label} never shows {value}")

    def type(self, text: str) -> None:
        for key in [*text.upper(), "OK"]:
            self._walk(self.app.page.keys.index(key.encode()), len(self.app.page.keys))
            self.press("choose")

    def start(self, game: str, deal: int | None = None, **options: str) -> None:
        """From the first page. An option is named by its label."""
        self.choose(next(entry[1] for entry in GAMES if entry[0] == game))
        for label, value in options.items():
            self.select(label, value)
        if deal:
            self.choose("Deal")
            self.type(str(deal))
        self.choose("Start")

    def _walk(self, index: int, count: int) -> None:
        cursor = self.table.dialog if self.app.page is self.app.session else self.app.page
        ahead = (index - cursor.cursor) % count
        self.press(*["right"] * ahead if 2 * ahead <= count else ["left"] * (count - ahead))

    # Games

    def point_at(self, target: int) -> None:
        """Move the cursor by the shortest way."""
        table = self.table
        start = table.cursor
        ways, queue = {start: ()}, deque([start])  # type: dict[int, tuple[str, ...]], deque[int]
        while target not in ways:
            at = queue.popleft()
            for job in filter(self.pins.get, ARROWS):
                table.cursor = at
                table.step_cursor(job)
                if table.cursor not in ways:
                    ways[table.cursor] = (*ways[at], job)
                    queue.append(table.cursor)
        table.cursor = start
        self.press(*ways[target])

    def await_turn(self) -> bool:
        """Wait until a person may move. Returns False at the end of the game."""
        for _ in range(1000):
            if self.table.game.over or self.table.waiting():
                return not self.table.game.over
            self.press("choose") if self.table.dialog else self.wait(100)
        raise TimeoutError(f"The turn never came: {self.text} {self.device.errors}")

    def move(self, move: Any = None) -> None:
        """By default, the move that a hint would give."""
        table = self.table
        move = move or bot(table.adviser)(table.game.view())
        count = len(table.game.played)
        self.point_at(table.target_of(move))
        self.press("choose")
        if table.dialog and table.dialog.suits:
            self.press(*["right"] * (("SHDC".index(move.suit) - table.dialog.cursor) % 5), "choose")
        if len(table.game.played) == count:
            raise RuntimeError(f"{move} was not played: {self.text} {self.device.errors}")

    def play(self, moves: int = 10_000) -> None:
        """Play so many moves, or to the scores at the end."""
        for _ in range(moves):
            if not self.await_turn():
                self.wait(3500)
                return
            self.move()
