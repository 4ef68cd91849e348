"""A surface that shows scenes at any size, says them aloud, and turns clicks into targets."""

from collections.abc import Callable, Sequence
from typing import Any

from cardwidgets.engine.events import Transfer
from cardwidgets.table.scene import Scene

from . import speech
from .art.looks import look_called
from .art.pen import Piece, Rect
from .backstage import Film
from .canvas_pen import changed_areas, paint
from .easel import DENSEST, Easel, batch
from .layout.laid_out import LaidOut, Target
from .layout.motion import flights_between
from .layout.whole import lay_out, lay_out_side_by_side
from .stills import USUAL_SIZE, png_of
from .surface import Surface, Tones

# Outside these sizes, the table is drawn at one of them and zoomed.
_SMALLEST_UPRIGHT, _SMALLEST_SIDEWAYS, _LARGEST = (340, 470), (640, 360), (900, 540)
_LONGEST_SIDE = 4000  # in the page's pixels


class SceneView(Surface):
    """Subclasses call `show`, and fill in `on_target`, `on_choice` and `on_key`."""

    below = 0  # the height that `below_table` fills

    def __init__(self, label: str, look: str | None = None) -> None:
        self.look = look_called(look or "classic")
        self.scene: Scene | None = None
        self.laid_out = LaidOut(self.look)
        self.pace = 1.0  # how long movements take. At 0 there are none.
        self.watched = False  # a page has told its size
        self._calm = False  # the person has asked their system for less motion
        self._arrange: Callable[[Rect], LaidOut] | None = None
        self._backstage: Easel | None = None
        self._said = "", ""  # the situation, and what is under the cursor
        size = width, height = USUAL_SIZE[0], USUAL_SIZE[1] + self.below
        super().__init__(width, height, label, size)
        self.add_class("cw-scene")
        self.tell_style()

    def on_target(self, target: Target | None) -> None:
        """A click on a card, a pile or a button, or None for one on the felt."""

    def on_choice(self, index: int) -> None:
        """A click on one of the dialog's choices."""

    def below_table(self, box: Rect) -> list[Piece]:
        """What fills this box, when `below` is set."""
        return []

    @property
    def below_box(self) -> Rect:
        width, height = self.easel.size
        return Rect(0, height - self.below, width, self.below)

    def show(
        self, scene: Scene, caption: str = "", transfers: Sequence[Transfer] = (), tones: Tones = ()
    ) -> None:
        """Draw what changed, in one batch. The browser then moves the cards by itself."""
        self.scene = scene
        self._arrange = lambda room: lay_out(scene, self.look, room, caption)
        if self.draw(transfers, tones):
            self._speak(speech.situation(scene), scene)

    def show_side_by_side(self, scenes: Sequence[tuple[str, Scene]]) -> None:
        """Each scene under its heading."""
        self.scene = scenes[-1][1]
        self._arrange = lambda room: lay_out_side_by_side(scenes, self.look, room)
        if self.draw(()):
            parts = [f"{heading}: {speech.situation(scene)}" for heading, scene in scenes]
            self._speak(" ".join(parts), self.scene)

    def tell_style(self) -> None:
        """Give the style sheets the look's colours, and the canvas's usual shapes."""
        colours = "felt", "bar", "on_bar", "accent", "on_accent", "alert"
        style = {name.replace("_", "-"): getattr(self.look, name) for name in colours}
        shapes = {"wide": f"800 / {520 + self.below}", "upright": f"390 / {500 + self.below}"}
        self.tell(style=style | shapes)

    def repaint(self) -> None:
        if self.laid_out.pieces:
            with self.easel.frame() as canvas:
                everything = [Rect(0, 0, *self.easel.size)]
                paint(canvas, self.laid_out.pieces, everything, self.easel.scale)

    def picture(self) -> bytes | None:
        return png_of(self.laid_out.pieces, self.easel.size) if self.laid_out.pieces else None

    def on_click(self, x: float, y: float) -> None:
        if not (self.scene and self.scene.dialog):
            self.on_target(self.laid_out.target_at(x, y))
        elif (index := self.laid_out.choice_at(x, y)) is not None:
            self.on_choice(index)
        else:
            self.on_target(None)

    def on_message(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if screen := message.get("screen"):
            self.watched, self._calm = True, bool(screen["calm"])
            self.fill(screen["width"], screen["height"], screen["density"])

    def fill(self, width: float, height: float, density: float = 1) -> None:
        """Lay out for this many of the page's pixels, with just the pixels that the screen shows,
        since a browser copies all of them for every frame."""
        width, height = (min(max(side, 100), _LONGEST_SIDE) for side in (width, height))
        density = min(max(density, 0.5), DENSEST)
        upright, sideways, largest = (
            min(width / across, height / (down + self.below))
            for across, down in (_SMALLEST_UPRIGHT, _SMALLEST_SIDEWAYS, _LARGEST)
        )
        zoom = min(max(upright, sideways), max(largest, 1))
        size = round(width / zoom), round(height / zoom)
        pixels = round(width * density), round(height * density)
        if (size, pixels) != (self.easel.size, self.easel.pixels):
            self.easel.resize(size, pixels)
            self.laid_out = self._lay_out()
            self.bridge.send({"film": None})
            self.repaint()

    def close(self) -> None:
        if getattr(self, "comm", None) is not None and self._backstage:
            self._backstage.put_away()
        super().close()

    def _lay_out(self) -> LaidOut:
        if not self._arrange:
            return LaidOut(self.look)
        width, height = self.easel.size
        picture = self._arrange(Rect(0, 0, width, height - self.below))
        picture.pieces += self.below_table(self.below_box)
        return picture

    def draw(self, transfers: Sequence[Transfer], tones: Tones = ()) -> bool:
        """Bring the canvas up to date. Returns whether anything looks different."""
        old, new = self.laid_out, self._lay_out()
        self.laid_out = new
        moving = self.pace and self.watched and not self._calm
        film = Film(flights_between(old, new, transfers) if moving else [], new, self.easel)
        areas = changed_areas(old.pieces, new.pieces)
        if areas or film:
            with batch():
                if film:
                    self._start(film, tones)
                elif moving and old.cards != new.cards:
                    self.bridge.send({"film": None})
                with self.easel.scaled() as canvas:
                    paint(canvas, new.pieces, areas, self.easel.scale)
        if not film:
            self.play_tones(tones)
        return bool(areas)

    def _start(self, film: Film, tones: Tones) -> None:
        """The script leaves before anything is painted, and takes the tones to save a message."""
        self._backstage = self._backstage or Easel((1, 1), (1, 1))
        self.bridge.send({"film": film.script(self._backstage, self.pace), "tones": list(tones)})
        film.draw_on(self._backstage)

    def _speak(self, situation: str, scene: Scene) -> None:
        """A cursor's move is not worth hearing everything again."""
        cursor = speech.under_cursor(scene)
        if (situation, cursor) != self._said:
            news = situation if situation != self._said[0] else ""
            self._said = situation, cursor
            self.tell(spoken=f"{news} {cursor}".strip())
