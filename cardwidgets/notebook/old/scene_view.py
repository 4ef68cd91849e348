"""A surface that shows scenes, says them aloud, and turns clicks into targets."""

from cardwidgets.old_table.scene import Scene
from cardwidgets.words import say

from ..art.looks import look_called
from ..art.pen import Box, Piece
from ..canvas_pen import changed_areas, paint
from ..surface import Surface
from . import speech
from .art.furniture import HEIGHT, WIDTH, Picture
from .art.layout import lay_out
from .stills import png_of


class SceneView(Surface):
    """Subclasses call `show`, and fill in `on_target`, `on_choice` and `on_key`."""

    def __init__(self, label: str, look: str = "classic", height: int = HEIGHT) -> None:
        self.look = look_called(look)
        self.scene: Scene | None = None
        self.laid_out = Picture()
        self._situation = ""
        super().__init__(WIDTH, height, label)

    def on_target(self, target: int | None) -> None:
        """A click on a card or a pile, or None for one on the felt."""

    def on_choice(self, index: int) -> None:
        """A click on one of the dialog's choices."""

    def below_table(self) -> list[Piece]:
        """What fills the rest of a canvas that is taller than the table."""
        return []

    def show(self, scene: Scene, caption: str = "") -> None:
        """Draw what changed, in one batch."""
        before, self.laid_out = self.laid_out, lay_out(scene, self.look, caption)
        self.laid_out.pieces += self.below_table()
        self.scene = scene
        if areas := changed_areas(before.pieces, self.laid_out.pieces):
            self._paint(areas)

        # A cursor's move is not worth hearing everything again.
        known, self._situation = self._situation, speech.situation(scene)
        news = self._situation if self._situation != known else ""
        state = {"spoken": f"{news} {speech.under_cursor(scene)}".strip()} if areas else {}
        lines = (
            (scene.dialog.title, *scene.dialog.lines)
            if scene.dialog
            else (scene.note, scene.status)
        )
        self.tell(status=" ".join(say(line) for line in lines if line), **state)

    def repaint(self) -> None:
        if self.laid_out.pieces:
            self._paint([Box(0, 0, *self.easel.size)])

    def picture(self) -> bytes | None:
        pieces = self.laid_out.pieces
        return png_of(pieces, height=self.easel.size[1]) if pieces else None

    def on_click(self, x: float, y: float) -> None:
        target = self.laid_out.target_at(x, y)
        if not (self.scene and self.scene.dialog):
            self.on_target(target)
        elif target is not None:
            self.on_choice(target)

    def _paint(self, areas: list[Box]) -> None:
        with self.easel.frame() as canvas:
            paint(canvas, self.laid_out.pieces, areas, self.easel.scale)
