"""The real program in micropython/, running on CPython against stand-ins for a Pico."""

import heapq
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from cardwidgets.engine.register import GAMES, Box
from cardwidgets.notebook.handheld import framebuf, machine
from cardwidgets.notebook.handheld.circuit import PROGRAM, Circuit
from cardwidgets.notebook.handheld.disk import Disk
from cardwidgets.notebook.handheld.imports import Imports

_FACES = "".join(map(chr, range(20, 33)))  # in the font, with the space that follows one


def is_from_a_disk(box: Box) -> bool:
    """Whether some virtual handheld loaded this game from a file."""
    return not box.built_in and box.rules().__module__.startswith("cardwidgets_games.")


class Device:
    """One spell of power. `held` is the pin of a button that is down at power-on."""

    def __init__(
        self,
        board: str | dict[str, Any],
        disk: Disk | None = None,
        program: Path = PROGRAM,
        held: int | None = None,
    ) -> None:
        self.circuit = Circuit(board)
        self.disk = disk or Disk()
        self.disk.files.setdefault("cardwidgets_board.py", f"BOARD = {board!r}".encode())
        self.errors: list[BaseException] = []  # what the program caught and showed
        self._agenda: list[tuple[int, int, Callable[[], object]]] = []
        self._booked = 0

        imports = Imports(program, self.disk)
        self.load = imports.load
        self.machine = imports.run("machine", Path(machine.__file__).read_bytes(), machine.__file__)
        self.machine.wire = self
        if held is not None:
            self.machine.drive(held, True)
        imports.modules.update(
            framebuf=framebuf,
            gc=SimpleNamespace(
                collect=lambda: None, threshold=lambda size: None, mem_free=lambda: 239_000
            ),
            os=self.disk,
            sys=SimpleNamespace(modules=imports.modules, print_exception=self.errors.append),
            time=self.machine,
        )
        elsewhere = [box for box in GAMES.boxes if is_from_a_disk(box)]
        self.app = self.load("handheld.app").App()
        self.console = self.app.console
        # All the handhelds of a notebook share its register, but each lists only its own games.
        self.console.library.boxes = [box for box in GAMES.boxes if box not in elsewhere]

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return int(self.machine.ms)

    def lines(self) -> list[str]:
        """The text on the screen, in reading order."""
        draw_text = self.load("handheld.shapes").draw_text
        texts = [shape for shape in self.console.screen.shapes if shape[4] is draw_text]
        texts.sort(key=lambda shape: (shape[1], shape[0]))
        lines = [shape[5][0].lstrip(_FACES) for shape in texts]
        return [line for line in lines if line]

    def run(self, ms: int) -> None:
        end = self.now + ms
        while self.now < end:
            self.app.step()

    def set_button(self, pin: int, pressed: bool, after: int = 0) -> None:
        self.book(after, lambda: self.machine.drive(pin, pressed))

    def book(self, after: int, action: Callable[[], object]) -> None:
        """Do something as soon as `after` ms have passed, even in the middle of a repaint."""
        self._booked += 1
        heapq.heappush(self._agenda, (self.now + 1 + after, self._booked, action))

    # What the stand-in machine calls

    def tick(self) -> None:
        while self._agenda and self._agenda[0][0] <= self.now:
            heapq.heappop(self._agenda)[2]()

    def signal(self, kind: int, pin: int, value: int, data: bytes | memoryview) -> None:
        self.circuit.signal(self.now + self.machine.us / 1000, kind, pin, value, bytes(data))
