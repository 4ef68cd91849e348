"""A dialog that fills the screen: the scores, a score sheet, "Pass to..." and the like."""

from ..art import face_of
from ..chrome import LEGEND, heading, heading_height, legend
from ..colours import GOLD, GREY, PINK, WHITE
from ..font import SMALL
from ..rows import Row, row_pitch, row_shapes
from ..shapes import LINE, draw_rounded, ending_at, moved, text
from ..words import spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from framebuf import FrameBuffer

    from cardwidgets.table.scene import Dialog, Scene, SheetRow

    from ..art import Face
    from ..console import Console
    from ..shapes import Shape

_CARD = 28  # the width of a card on a score sheet


class DialogPicture:
    """If there is too much to read, it takes several leaves, and the last has the choices."""

    def __init__(self, console: "Console", scene: "Scene", dialog: "Dialog") -> None:
        self.console, self.dialog = console, dialog
        screen = self._screen = console.screen
        self.choices = [Row(spell(choice.label)) for choice in dialog.choices]
        self._top = heading_height(screen) + 3
        messages = dialog.lines + (
            [scene.note] if dialog.kind == "hand-over" and scene.note else []
        )
        self._lines = [  # each is a list of shapes, as if at the top of the screen
            [text(6, 1, line, GREY, screen.width - 12)]
            for message in messages
            for line in SMALL.wrap(spell(message), screen.width - 12)
        ]
        for row in dialog.rows:
            self._lines += _sheet_lines(row, screen.width)
        self.turn_over()

    def turn_over(self) -> None:
        screen, lines = self._screen, self._lines
        room = screen.height - LEGEND - self._top
        needed = min(len(self.choices), 2) * row_pitch(screen) + 2
        self.has_more = len(lines) * LINE + needed > room
        count = min(room // LINE, len(lines))
        if self.has_more:
            count = min(count, len(lines) - 1)  # the choices get some of it for company
        if count < len(lines) and len(lines[count]) == 1 and self.dialog.rows:
            count -= 1  # a player's name stays with their cards
        self._lines, self._bottom = lines[count:], self._top + count * LINE + 2
        self._leaf = heading(screen, spell(self.dialog.title))
        for index, line in enumerate(lines[:count]):
            self._leaf += [moved(s, s[0], s[1] + self._top + index * LINE) for s in line]
        self._leaf += legend(
            self.console, [("choose", "next-key" if self.has_more else "choose-key")]
        )

    def shapes(self) -> "list[Shape]":
        if self.has_more:
            return self._leaf
        screen, dialog = self._screen, self.dialog
        area = self._bottom, screen.height - LEGEND, screen.width
        return self._leaf + row_shapes(screen, self.choices, dialog.cursor, *area, dialog.ready)


def _sheet_lines(row: "SheetRow", width: int) -> "Iterator[list[Shape]]":
    count = "" if row.count is None else str(row.count)
    yield [
        text(6, 1, row.name, WHITE, width // 2 - 34),
        ending_at(width // 2, 1, count, GOLD),
        text(width // 2 + 8, 1, spell(row.total), GREY, width // 2 - 56),
        ending_at(width - 4, 1, spell(row.remark), PINK),
    ]
    fits = (width - 12) // _CARD
    for first in range(0, len(row.faces), fits):
        faces = tuple([face_of(card) for card in row.faces[first : first + fits] if card])
        yield [(6, 0, 6 + len(faces) * _CARD, LINE - 1, _draw_cards, faces)]


def _draw_cards(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, *faces: "Face"
) -> None:
    for upper, lower, ink in faces:
        draw_rounded(canvas, x, y, _CARD - 1, height, WHITE)
        SMALL.draw(canvas, x + (_CARD - SMALL.width(upper + lower)) // 2, y + 1, upper + lower, ink)
        x += _CARD
