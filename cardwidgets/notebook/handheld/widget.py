"""The screen of the widget that `cw.handheld` returns."""

import functools
import io
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageChops, ImageEnhance

from cardwidgets.deploy import addons
from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.handheld import buttons
from cardwidgets.notebook.handheld.case import Button, Case
from cardwidgets.notebook.handheld.device import Device, is_from_a_disk
from cardwidgets.notebook.handheld.disk import Disk
from cardwidgets.notebook.handheld.download import DownloadPanel
from cardwidgets.notebook.widget import NotebookSurface
from cardwidgets.screen.easel import DENSEST
from cardwidgets.screen.surface import Screen

_TICK_MS = 33
_SPARE_HEIGHT = 210  # of a short window, which is left for the rest of the page
_TAP_MS, _HOLD_MS = 30, 500
_AWAKE_MS = 600_000  # for a board with no backlight, whose dimming tells that nothing is due
_OTHER_JOBS = ("left", "right", "up", "down", "hint", "draw")
_JOBS = {"enter": "choose", "escape": "back", "backspace": "back", "h": "hint", "d": "draw"}


class Handheld(Screen):
    surface: NotebookSurface

    def __init__(
        self, surface: NotebookSurface, board: str | dict[str, Any], extras: Sequence[addons.AddOn]
    ) -> None:
        super().__init__(surface)
        self._board = board
        disk = Disk()
        disk.files.update(addons.files(extras))
        self._device = Device(board, disk)
        from_cells = [box.title for box in GAMES.boxes if not (box.built_in or is_from_a_disk(box))]
        self._case = Case(self._device.circuit.wiring)
        self._case_picture = functools.lru_cache(maxsize=2)(self._case.picture)
        self._on_canvas: Image.Image | None = None
        self._drawn: object = None
        self._held: Button | None = None
        self._touched = 0  # by the device's clock
        self._ticked = time.monotonic()
        self._spoken: list[str] = []
        self._tune: object = None
        self._download = DownloadPanel(surface.widget, board, extras, from_cells)
        surface.show(self)

    def enter(self) -> None:
        widget, width, height = self.surface.widget, self._case.width, self._case.height
        self.surface.tell(label="The cardwidgets handheld", classes=["cw-held"])
        self.surface.easel.resize((width, height), (DENSEST * width, DENSEST * height))
        by_height = f"(100vh - {_SPARE_HEIGHT}px) * {width / height:.3f}"
        widest, narrowest = round(1.5 * width) + 6, round(0.9 * width)
        widget.layout.max_width = f"min({widest}px, max({narrowest}px, {by_height}))"
        switch = buttons.button(widget, "Switch off and on", self._power_cycle)
        download = buttons.button(widget, "Download for my Pico", self._download.toggle)
        below = buttons.row(widget, switch, download), self._download.box
        widget.children = [widget.canvas, *below, widget.bridge]
        self._run(500)

    @property
    def records(self) -> list[str]:
        """The games finished here, as `cardwidgets pull` would fetch them."""
        log = self._device.disk.files.get("cardwidgets_data/games.txt", b"")
        return [line for line in log.decode().splitlines() if line]

    def repaint(self) -> None:
        self._on_canvas = self._drawn = None
        self._run(1)

    def picture(self) -> bytes:
        file = io.BytesIO()
        self._image().save(file, "PNG")
        return file.getvalue()

    def on_key(self, key: str) -> None:
        self._device.run(self._ms_behind())
        job, on_case = _JOBS.get(key, key), self._case.buttons
        for wanted, ms in ((job, _TAP_MS), ("choose" if job == "back" else "", _HOLD_MS)):
            found = [b for b in on_case if b.job == wanted or b.label.lower() == wanted]
            if found:
                self._press(found[0], ms)
                self._let_go()
                return
        if job in _OTHER_JOBS:  # a keyboard has these even if the board has not
            self._touched = self._device.now
            now = self._device.load("handheld.clock").now()
            self._device.console.buttons.queue.append((job, now))
            self._run(_TAP_MS)

    def on_click(self, x: float, y: float) -> None:
        self._device.run(self._ms_behind())
        for button in self._case.buttons:
            if button.box.holds(x, y):
                self._press(button, _TAP_MS)
                self._run(0)

    def on_release(self) -> None:
        self._let_go()

    def _press(self, button: Button, ms: int) -> None:
        if self._held:
            self._let_go()
        self._held, self._touched = button, self._device.now
        self._device.set_button(button.pin, True)
        self._device.run(ms)

    def _let_go(self) -> None:
        if self._held:
            self._device.set_button(self._held.pin, False)
            self._held = None
            self._run(_TAP_MS)

    def _power_cycle(self) -> None:
        self._device = Device(self._board, self._device.disk)
        self._held, self._touched = None, 0
        self._run(500)

    def _tick(self) -> None:
        self._run(self._ms_behind())

    def _ms_behind(self) -> int:
        """The device's clock must keep up with the real one, or a new page would ignore presses."""
        return min(round(1000 * (time.monotonic() - self._ticked)), 1000)

    def _run(self, ms: int) -> None:
        device = self._device
        self._ticked = time.monotonic()
        device.run(ms)
        self._draw()
        self._speak()
        if device.errors:
            self.surface.show_error(device.errors.pop())
        if device.circuit.backlight == 1 and device.now - self._touched < _AWAKE_MS:
            self.surface.wake_in(_TICK_MS, self._tick)

    def _speak(self) -> None:
        """Play a new tune, and give new text to a screen reader."""
        speaker, lines = self._device.console.speaker, self._device.lines()
        if speaker.tune is not self._tune and speaker.aloud:
            self.surface.play_tones(speaker.tune)
        fresh = [line for line in lines if line not in self._spoken and line != "♪"]
        if fresh:
            self.surface.tell(spoken=". ".join(fresh))
        self._tune, self._spoken = speaker.tune, lines

    def _image(self) -> Image.Image:
        circuit, box = self._device.circuit, self._case.screen
        screen = ImageEnhance.Brightness(circuit.picture()).enhance(circuit.backlight**0.4)
        image: Image.Image = self._case_picture(DENSEST, self._held and self._held.pin).copy()
        size = screen.width * DENSEST, screen.height * DENSEST
        image.paste(
            screen.resize(size, Image.Resampling.NEAREST),
            (int(box.x * DENSEST), int(box.y * DENSEST)),
        )
        return image

    def _draw(self) -> None:
        """Send the rectangle that holds every change."""
        circuit = self._device.circuit
        state = circuit, circuit.spi_bytes, circuit.backlight, self._held
        if state == self._drawn:
            return
        before, image = self._on_canvas, self._image()
        self._drawn, self._on_canvas = state, image
        area = (ImageChops.difference(before, image) if before else image).getbbox(alpha_only=False)
        if area:
            with self.surface.drawing(), self.surface.easel.scaled() as canvas:
                canvas.scale(1 / DENSEST)
                if not before:
                    canvas.clear()
                canvas.put_image_data(np.asarray(image.crop(area)), area[0], area[1])
