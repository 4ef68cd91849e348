"""A dialog that fills the screen: the scores, a score sheet, "Pass to..." and the like."""

from ..art import face_of
from ..chrome import LEGEND, heading, heading_height, legend
from ..colours import DULL_GOLD, GOLD, GREY, NAVY, OCHRE, PINK, WHITE
from ..font import SMALL
from ..rows import Row, row_pitch, row_shapes
from ..shapes import LINE, draw_rounded, ending_at, moved, text
from ..words import spell
from .seats import short_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from framebuf import FrameBuffer

    from cardwidgets.table.scene import Dialog, Scene, SheetRow
    from cardwidgets.table.table import Table

    from ..art import Face
    from ..console import Console
    from ..shapes import Shape

_CARD, _CARDS_LEFT = 26, 57  # on a score sheet: the width of a card, and where the first starts
# A winner's cup, on a grid of 16 by 16: the x, y, width, height and colour of each block.
_CUP = (
    (1, 2, 14, 5, DULL_GOLD),
    (2, 3, 12, 3, NAVY),
    (4, 1, 8, 7, GOLD),
    (5, 8, 6, 1, GOLD),
    (6, 9, 4, 1, GOLD),
    (7, 10, 2, 2, DULL_GOLD),
    (5, 12, 6, 1, GOLD),
    (4, 13, 8, 2, OCHRE),
    (5, 2, 1, 4, WHITE),
)


class DialogPicture:
    """If there is too much to read, it takes several leaves, and the last has the choices."""

    def __init__(
        self, console: "Console", table: "Table", scene: "Scene", dialog: "Dialog"
    ) -> None:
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
        self._lines += [_figures(row, screen.width) for row in dialog.rows]
        for row in dialog.rows:  # the cards come last, so that all the figures share one leaf
            self._lines += _cards(row, screen.width)
        people = table.seating.people
        self._has_cup = dialog.kind == "result" and any(s in people for s in table.game.winners)
        self.turn_over()

    def turn_over(self) -> None:
        screen, lines = self._screen, self._lines
        room = screen.height - LEGEND - self._top
        needed = min(len(self.choices), 2) * row_pitch(screen) + 2
        self.has_more = len(lines) * LINE + needed > room
        count = min(room // LINE, len(lines))
        if self.has_more:
            count = min(count, len(lines) - 1)  # the choices get some of it for company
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
        top, bottom, width, cup = self._bottom, screen.height - LEGEND, screen.width, []
        if self._has_cup:  # beside the choices
            size = min((bottom - top) // 16, 5) * 16
            width -= size + 8
            cup = [(width + 4, top, width + 4 + size, top + size, _draw_cup, ())]
        rows = row_shapes(screen, self.choices, dialog.cursor, top, bottom, width, dialog.ready)
        return self._leaf + rows + cup


def _figures(row: "SheetRow", width: int) -> "list[Shape]":
    count = "" if row.count is None else str(row.count)
    return [
        text(6, 1, row.name, WHITE, width // 2 - 34),
        ending_at(width // 2, 1, count, GOLD),
        text(width // 2 + 8, 1, spell(row.total), GREY, width // 2 - 56),
        ending_at(width - 4, 1, spell(row.remark), PINK),
    ]


def _cards(row: "SheetRow", width: int) -> "Iterator[list[Shape]]":
    fits = (width - _CARDS_LEFT) // _CARD
    for first in range(0, len(row.faces), fits):
        faces = tuple([face_of(card) for card in row.faces[first : first + fits] if card])
        yield [
            text(6, 1, short_name(row.name, _CARDS_LEFT - 9), GREY),
            (_CARDS_LEFT, 0, _CARDS_LEFT + len(faces) * _CARD, LINE - 1, _draw_cards, faces),
        ]


def _draw_cards(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, *faces: "Face"
) -> None:
    for upper, lower, ink in faces:
        draw_rounded(canvas, x, y, _CARD - 1, height, WHITE)
        SMALL.draw(canvas, x + (_CARD - SMALL.width(upper + lower)) // 2, y + 1, upper + lower, ink)
        x += _CARD


def _draw_cup(canvas: "FrameBuffer", x: int, y: int, size: int, _: int) -> None:
    unit = size // 16
    for left, top, width, height, colour in _CUP:
        canvas.fill_rect(x + left * unit, y + top * unit, width * unit, height * unit, colour)
