"""A screen that shows scenes at any size, says them aloud, and turns clicks into targets."""

from collections.abc import Callable, Sequence

from cardwidgets.engine.events import Transfer
from cardwidgets.table.scene import Scene

from . import speech
from .art.looks import look_called
from .art.pen import Piece, Rect
from .backstage import Film
from .easel import changed_areas
from .layout.laid_out import LaidOut, Target
from .layout.motion import flights_between
from .layout.whole import lay_out, lay_out_side_by_side
from .stills import USUAL_SIZE, png_of
from .surface import Screen, Surface, Tones, Viewport

# Outside these sizes, the table is drawn at one of them and zoomed.
_SMALLEST_UPRIGHT, _SMALLEST_SIDEWAYS, _LARGEST = (340, 470), (640, 360), (900, 540)


class SceneScreen(Screen):
    """Subclasses call `show`, and fill in `on_target`, `on_choice` and `on_key`."""

    below = 0  # the height that `below_table` fills

    def __init__(self, surface: Surface, look: str | None = None) -> None:
        super().__init__(surface)
        self.look = look_called(look or "classic")
        self.scene: Scene | None = None
        self.laid_out = LaidOut(self.look)
        self.pace = 1.0  # how long movements take. At 0 there are none.
        self._arrange: Callable[[Rect], LaidOut] | None = None
        self._said = "", ""  # the situation, and what is under the cursor

    @property
    def watched(self) -> bool:
        """Whether a page has told its size."""
        return self.surface.viewport is not None

    def enter(self) -> None:
        self._said = "", ""
        self.tell_style()
        self._fit(afresh=True)

    def on_target(self, target: Target | None) -> None:
        """A click on a card, a pile or a button, or None for one on the felt."""

    def on_choice(self, index: int) -> None:
        """A click on one of the dialog's choices."""

    def below_table(self, box: Rect) -> list[Piece]:
        """What fills this box, when `below` is set."""
        return []

    @property
    def below_box(self) -> Rect:
        width, height = self.surface.easel.size
        return Rect(0, height - self.below, width, self.below)

    def show(
        self, scene: Scene, caption: str = "", transfers: Sequence[Transfer] = (), tones: Tones = ()
    ) -> None:
        """Draw what changed, in one batch. The browser then moves the cards by itself."""
        self.scene = scene
        self._arrange = lambda room: lay_out(scene, self.look, room, caption, self.surface.by_keys)
        if self.draw(transfers, tones):
            self._speak(speech.situation(scene), scene)

    def show_side_by_side(self, scenes: Sequence[tuple[str, Scene]]) -> None:
        """Each scene under its heading."""
        self.scene = scenes[-1][1]
        self._arrange = lambda room: lay_out_side_by_side(
            scenes, self.look, room, self.surface.by_keys
        )
        if self.draw(()):
            parts = [f"{heading}: {speech.situation(scene)}" for heading, scene in scenes]
            self._speak(" ".join(parts), self.scene)

    def tell_style(self) -> None:
        """Give the style sheets the look's colours, and the canvas's usual shapes."""
        colours = "felt", "bar", "on_bar", "accent", "on_accent", "alert"
        style = {name.replace("_", "-"): getattr(self.look, name) for name in colours}
        shapes = {"wide": f"800 / {520 + self.below}", "upright": f"390 / {500 + self.below}"}
        self.surface.tell(style=style | shapes)

    def repaint(self) -> None:
        if self.laid_out.pieces:
            with self.surface.drawing():
                self.surface.easel.draw(self.laid_out.pieces)

    def picture(self) -> bytes | None:
        pieces = self.laid_out.pieces
        return png_of(pieces, self.surface.easel.size) if pieces else None

    def on_click(self, x: float, y: float) -> None:
        if not (self.scene and self.scene.dialog):
            self.laid_out.pointed = self.laid_out.target_at(x, y)
            self.on_target(self.laid_out.pointed)
        elif (index := self.laid_out.choice_at(x, y)) is not None:
            self.on_choice(index)
        else:
            self.on_target(None)

    def on_resize(self) -> None:
        self._fit()

    def _fit(self, afresh: bool = False) -> None:
        """Lay out for the room on the page, with just the pixels that the screen shows, since a
        browser copies all of them for every frame."""
        easel, usual = self.surface.easel, (USUAL_SIZE[0], USUAL_SIZE[1] + self.below)
        width, height, density, _ = self.surface.viewport or Viewport(*usual, 1, False)
        upright, sideways, largest = (
            min(width / across, height / (down + self.below))
            for across, down in (_SMALLEST_UPRIGHT, _SMALLEST_SIDEWAYS, _LARGEST)
        )
        zoom = min(max(upright, sideways), max(largest, 1))
        size = round(width / zoom), round(height / zoom)
        pixels = round(width * density), round(height * density)
        if afresh or (size, pixels) != (easel.size, easel.pixels):
            easel.resize(size, pixels)
            self.laid_out = self._lay_out()
            if self.watched:
                self.surface.send({"film": None})
            self.repaint()

    def _lay_out(self) -> LaidOut:
        if not self._arrange:
            return LaidOut(self.look)
        width, height = self.surface.easel.size
        picture = self._arrange(Rect(0, 0, width, height - self.below))
        picture.pieces += self.below_table(self.below_box)
        return picture

    def draw(self, transfers: Sequence[Transfer], tones: Tones = ()) -> bool:
        """Bring the canvas up to date. Returns whether anything looks different."""
        surface, old, new = self.surface, self.laid_out, self._lay_out()
        self.laid_out = new
        moving = self.pace and surface.viewport and not surface.viewport.calm
        film = Film(flights_between(old, new, transfers) if moving else [], new, surface.easel)
        areas = changed_areas(old.pieces, new.pieces)
        if areas or film:
            with surface.drawing():
                if film:
                    self._start(film, tones)
                elif moving and old.cards != new.cards:
                    surface.send({"film": None})
                surface.easel.paint(new.pieces, areas)
        if not film:
            surface.play_tones(tones)
        return bool(areas)

    def _start(self, film: Film, tones: Tones) -> None:
        """The script leaves before anything is painted, and takes the tones to save a message."""
        backstage = self.surface.backstage()
        self.surface.send({"film": film.script(backstage, self.pace), "tones": list(tones)})
        film.draw_on(backstage)

    def _speak(self, situation: str, scene: Scene) -> None:
        """A cursor's move is not worth hearing everything again."""
        cursor = speech.under_cursor(scene)
        if (situation, cursor) != self._said:
            news = situation if situation != self._said[0] else ""
            self._said = situation, cursor
            self.surface.tell(spoken=f"{news} {cursor}".strip())
