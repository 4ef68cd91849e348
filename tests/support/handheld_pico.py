"""A `User` whose every press is also made on an emulated Pico, which must show the same pixels."""

from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from support.handheld_user import ARROWS, User
from support.rp2040 import Burst, EmulatedPico

from cardwidgets import cli
from cardwidgets.notebook.handheld import machine
from cardwidgets.notebook.handheld.circuit import Circuit
from cardwidgets.table.guard import MOMENT_MS

_SEPARATE_MS = 450  # shorter than any of a table's pauses, and longer than any gap in one redraw


class Answer(NamedTuple):
    """To a press: emulated ms to the first and to the last pixel."""

    first: float
    last: float
    windows: list[tuple[float, float, int]]  # of pixels: when each began and ended, and its bytes


def flashed(firmware: str, image: Path, *options: str) -> Path:
    """Run `cardwidgets flash`, and keep the flash chip's contents in `image`."""
    patience = mock.patch.multiple("cardwidgets.deploy.board", ANSWER_SECONDS=300, WORK_SECONDS=900)
    with patience, EmulatedPico(firmware) as pico:
        if cli.main(["flash", "--port", pico.port, *options]):
            raise RuntimeError("cardwidgets flash failed")
        pico.save(image)
    return image


class PicoUser(User):
    def __init__(self, pico: EmulatedPico, board: Any = "waveshare-1.3", disk: Any = None) -> None:
        self.pico, self.circuit = pico, Circuit(board)
        self.answers: list[Answer] = []
        super().__init__(board, disk)

    def switched_on(self) -> None:
        self.come_to_rest()
        self.boot = self._catch_up(self.pico.booted_at)
        super().switched_on()

    def come_to_rest(self) -> None:
        """Wait until nothing more will happen without a press."""
        while self.page_name == "GamePage" and (self.page.wake_at or self.page.moving()):
            self.wait(100)
        while not self.console.speaker.silent:
            self.wait(100)

    def hold(self, job: str, ms: int) -> None:
        super().hold(job, ms)
        self.come_to_rest()
        if job not in ARROWS:
            self.pico.run(MOMENT_MS)  # until its page takes a press too
        pressed_at = self.pico.now
        self.pico.tap(self.pins[job], ms)
        self.answers.append(self._catch_up(pressed_at))

    def rest(self, ms: int) -> None:
        self.wait(ms)
        self.pico.run(ms)
        self._catch_up(self.pico.now)

    def _catch_up(self, since: float) -> Answer:
        """Run the Pico until it shows what the virtual handheld shows."""
        wanted, bursts = self.device.circuit.picture(), []
        for _ in range(400):
            self.pico.run(50)
            events = self.pico.events()
            for event in events:
                if isinstance(event, Burst):
                    bursts.append(event)
                    wiring = self.circuit.wiring
                    self.circuit.signal(event.start, machine.SPI_RATE, wiring["sck"], int(event.hz))
                    self.circuit.signal(
                        event.start, machine.SPI_DATA, wiring["mosi"], 0, event.data
                    )
                else:
                    self.circuit.signal(event.at, machine.LEVEL, event.pin, event.level)
            if not events and self.circuit.picture() == wanted:
                return _first_redraw(bursts, since)
        raise AssertionError(f"The Pico never showed: {self.text}. It said {self.pico.read()!r}")


def _first_redraw(bursts: list[Burst], since: float) -> Answer:
    for index in range(1, len(bursts)):
        if bursts[index].start - bursts[index - 1].end > _SEPARATE_MS:
            bursts = bursts[:index]
            break
    if not bursts:
        return Answer(0, 0, [])
    windows = [(b.start - since, b.end - since, len(b.data)) for b in bursts if len(b.data) > 4]
    return Answer(windows[0][0], windows[-1][1], windows)
