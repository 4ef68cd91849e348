"""Someone pressing a virtual handheld's buttons. What they do can be replayed on MicroPython."""

import itertools
import struct
from collections import deque
from typing import Any
from unittest import mock

from PIL import Image

from cardwidgets import bot
from cardwidgets.engine.cards import Card
from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.handheld.device import Device
from cardwidgets.notebook.handheld.disk import Disk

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
        disk = disk or Disk()
        self.files_at_start = {**disk.files, "cardwidgets_board.py": f"BOARD = {board!r}".encode()}
        self.device = Device(board, disk)
        self.console = self.device.console
        buttons = self.device.circuit.wiring["buttons"]
        self.pins = {job: pin for _, pin, job in reversed(buttons)}
        self.steps: list[tuple[int, int, int]] = []
        self.pictures: list[tuple[str, Image.Image]] = []
        self._deals = itertools.count(1)
        self.wait(300)
        self.switched_on()

    def switched_on(self) -> None:
        """Get past the title, to the menu or to a resumed game."""
        if self.page_name == "StickQuestion":
            self.choose("Yes")
        if self.page_name == "Title":
            self.wait(1000)
            self.look("title")
            self.press("choose")

    # Buttons and time

    def wait(self, ms: int) -> None:
        with mock.patch("random.choice", lambda _: next(self._deals)):  # as in handheld_rig.py
            self.device.run(ms)

    def set_button(self, pin: int, pressed: bool, after: int = 0) -> None:
        self.steps.append((self.device.now + 1 + after, PRESS if pressed else RELEASE, pin))
        self.device.set_button(pin, pressed, after)

    def hold(self, job: str, ms: int) -> None:
        self.set_button(self.pins[job], True)
        self.set_button(self.pins[job], False, ms)
        self.wait(ms + 30)

    def press(self, *jobs: str) -> None:
        """Each press but an arrow's waits until what has just appeared would take it."""
        for job in jobs:
            while job not in ARROWS and self.guarded:
                self.wait(50)
            self.tap(job)

    def tap(self, job: str) -> None:
        self.hold(*((job, 30) if job in self.pins else ("choose", 600)))

    @property
    def guarded(self) -> bool:
        now, guards = self.device.load("handheld.clock").now(), [self.console.guard]
        if self.page_name == "GamePage":
            guards.append(self.chair._guard)
        return not all(guard.admits(now) for guard in guards)

    def settle(self) -> None:
        while self.page.moving():
            self.wait(20)

    def look(self, label: str = "") -> Image.Image:
        self.settle()
        self.wait(6)  # a replay may lag a little: MicroPython has no docstring to show as a tagline
        self.steps.append((self.device.now + 1, LOOK, 0))
        self.device.book(0, lambda: self.pictures.append((label, self.device.circuit.picture())))
        self.wait(1)
        return self.pictures[-1][1]

    def script(self) -> bytes:
        steps = sorted(self.steps, key=lambda step: step[0]) + [(self.device.now + 1, END, 0)]
        return b"".join(STEP.pack(*step) for step in steps)

    # What is on the screen

    @property
    def page(self) -> Any:
        return self.console.page

    @property
    def page_name(self) -> str:
        return type(self.page).__name__

    @property
    def table(self) -> Any:
        return self.console.pages[0].table

    @property
    def chair(self) -> Any:
        return self.console.pages[0].chair

    @property
    def rows(self) -> dict[str, str]:
        rows = self.page.dialog.choices if self.page_name == "GamePage" else self.page.rows
        return {row.label: row.value for row in rows}

    @property
    def text(self) -> str:
        return " ".join(self.device.lines())

    def places_of(self, card: str) -> list[tuple[int, int, int, int]]:
        """Where its face shows: left, top, right and bottom."""
        face = self.device.load("handheld.art").face_of(Card(str(card)))
        return [shape[:4] for shape in self.console.screen.shapes if face in shape[5]]

    def read_on(self) -> str:
        """All the text of a dialog or of a page to read, up to its last leaf."""
        text = self.text
        while self._has_more():
            self.press("choose")
            text += " " + self.text
        return text

    def _has_more(self) -> bool:
        if self.page_name != "GamePage":
            return self.page_name == "Reader" and self.page.number < self.page.last
        while self.chair.dialog and not self.chair.dialog.ready:
            self.wait(100)
        return bool(self.page.dialog and self.page.dialog.has_more)

    # Menus

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.read_on()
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
            self._walk(self.page.keys.index(key), len(self.page.keys), ("right", "left"))
            self.press("choose")

    def start(self, game: str, deal: int | None = None, **options: str) -> None:
        """From the first menu. An option is named by its label, with _ for a space."""
        self.choose(GAMES.box(game).title)
        for name, value in options.items():
            label = name.replace("_", " ")
            house_rule = label not in self.rows
            if house_rule:
                self.choose("House rules")
            self.select(label, value)
            if house_rule:
                self.press("back")
        if deal:
            self.choose("Deal")
            self.type(str(deal))
        self.choose("Start")
        if self.page_name == "Replace":
            self.choose("Start anew")

    def _walk(self, index: int, count: int, keys: tuple[str, str] | None = None) -> None:
        on, back = keys or (("down", "up") if "up" in self.pins else ("right", "left"))
        cursor = self.chair.dialog if self.page_name == "GamePage" else self.page
        ahead = (index - cursor.cursor) % count
        self.press(*[on] * ahead if 2 * ahead <= count else [back] * (count - ahead))

    # Games

    def set_up(self, game: Any) -> None:
        """Put another game on the table, which no button can do."""
        self.table.begin(game, self.table.seating)
        self.page.picture = None
        self.wait(10)

    def point_at(self, target: tuple[str, int]) -> None:
        """Move the cursor by the shortest way."""
        chair = self.chair
        while chair.scene().cursor != target:
            scene = chair.scene()
            ways, queue = {scene.cursor: ()}, deque([scene.cursor])
            while target not in ways:
                at = queue.popleft()
                for job in filter(self.pins.get, ARROWS):
                    reached = chair.sight.layout.stepped(scene, at, job, chair.columns)
                    if reached not in ways:
                        ways[reached] = (*ways[at], job)
                        queue.append(reached)
            self.press(*ways[target])

    def await_turn(self) -> bool:
        """Wait until a person may move. Returns False at the end of the game."""
        for _ in range(20_000):
            if self.table.game.over or self.chair.may_move():
                return not self.table.game.over
            if self.chair.dialog:
                self.read_on()
                self.press("choose")
            else:
                self.wait(100)
        raise TimeoutError(f"The turn never came: {self.text} {self.device.errors}")

    def move(self, move: Any = None) -> None:
        """By default, the move that a hint would give."""
        table, chair = self.table, self.chair
        move = move or bot(table.adviser)(table.game.view())
        count = len(table.game.history)
        for _ in range(6):  # a move of someone's own game may need several cards, and a place
            self.point_at(chair.sight.layout.target_of(chair.sight.view(), chair.scene(), move))
            self.press("choose")
            if chair.dialog or len(table.game.history) > count:
                break
        if chair.dialog and chair.dialog.kind in ("suit", "move"):
            values = [choice.value for choice in chair.dialog.choices]
            self._walk(values.index(move) if move in values else 0, len(values))
            self.press("choose")
        if len(table.game.history) == count:
            raise RuntimeError(f"{move} was not played: {self.text} {self.device.errors}")

    def play(self, moves: int = 10_000) -> None:
        """Play so many moves, or to the scores at the end."""
        for _ in range(moves):
            if not self.await_turn():
                while not (self.chair.dialog and self.chair.dialog.ready):
                    self.wait(100)
                return
            self.move()
