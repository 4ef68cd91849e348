"""A grid of an owner's deck. Words do not fit its small cards, so the turned ones show large.

`flash` drew their faces: cardwidgets/decks/for_board.py describes the file.
"""

from framebuf import GS2_HMSB, GS8, RGB565, FrameBuffer

from cardwidgets.table.scene import MATCHED, MISSED

from ..art import gap
from ..colours import GOLD, GREEN, GREY, RED, SKY, WHITE
from ..library import DECKS
from ..shapes import ending_at, rounded, text
from ..words import spell
from .grid import GridPicture
from .picture import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from cardwidgets.table.scene import Scene, Zone

    from ..console import Console
    from ..shapes import Shape

_WIDTH, _HEIGHT = 116, 74  # of a large card
_EDGES = {MATCHED: GREEN, MISSED: RED}
# A face is read from its file a row at a time, so this is all the memory that it takes.
_ROW, _COLOURS = bytearray(_WIDTH), bytearray(512)
_PALETTE = FrameBuffer(_COLOURS, 256, 1, RGB565)


class DeckPicture(GridPicture):
    showcase = _HEIGHT + 18

    def __init__(
        self, console: "Console", scene: "Scene", grid: "Zone", before: "Picture | None"
    ) -> None:
        self.deck = DECKS[grid.deck]
        if isinstance(before, DeckPicture):
            self.file: BufferedReader = before.file
        else:  # an open file takes 1K, so it is opened only for a game with this deck
            self.file = open(self.deck.path, "rb")  # noqa: SIM115
        super().__init__(console, scene, grid, before)

    def shapes(self) -> "list[Shape]":
        """On a short screen they lie over the grid. An open card keeps clear of the cursor."""
        shapes, places = Picture.shapes(self), self.cards[self.grid.name]
        cursor, middle = self.card(self.scene.cursor), self.screen.width // 2
        if self.overlaid() and len(self.turned) == 2:
            turned = sorted(self.turned, key=lambda index: places[index][0])
            low = sum([places[index][1] for index in turned]) > 112
            return shapes + self._side_by_side(turned, 3, 16 if low else 46)
        if len(self.turned) == 1 and cursor and not self.screen.tall:
            beside = places[self.turned[0]] if self.overlaid() else cursor
            x = middle + 1 if beside[0] + beside[2] < 2 * middle else 3
            return shapes + self._side_by_side(self.turned, x, 16 if beside[1] > 56 else 46)
        return shapes

    def goal(self) -> str:
        return self.deck.title

    def _showcase(self, top: int) -> None:
        width = self.screen.width
        x, y = width // 2 - _WIDTH - 1, top + 3
        for at in range(len(self.turned), 2):
            self.fixed.append(gap((x + at * (_WIDTH + 2), y, _WIDTH, _HEIGHT)))
        self.fixed += self._side_by_side(self.turned, x, y)
        y += _HEIGHT + 2
        note, colour = self.note()
        if colour != GREY:  # a refusal or a hint
            self.fixed.append(text(x, y, note.split(". ")[-1], colour, width - x))
        else:
            self.fixed.append(text(x, y, self.goal(), SKY, _WIDTH))
            self.fixed.append(ending_at(width - x, y, spell(self.scene.status), WHITE, _WIDTH))

    def _side_by_side(self, indices: "list[int]", x: int, y: int) -> "list[Shape]":
        shapes: list[Shape] = []
        for index in indices:
            card = self.grid.faces[index]
            assert card
            width, height, bits, start = self._find(card.number)
            left, top = x + (_WIDTH - width) // 2, y + (_HEIGHT - height) // 2
            shapes += [
                rounded(x, y, _WIDTH, _HEIGHT, _EDGES.get(self.grid.marks[index], GOLD)),
                rounded(x + 2, y + 2, _WIDTH - 4, _HEIGHT - 4, WHITE),
            ]
            if 0 < width <= _WIDTH and bits in (2, 8):  # or else the file is damaged
                look = self.file, bits, start
                shapes.append((left, top, left + width, top + height, _draw, look))
            x += _WIDTH + 2
        return shapes

    def _find(self, number: int) -> "tuple[int, int, int, int]":
        """A face's width, height and bits a pixel, and where in the file its palette starts."""
        self.file.seek(self.deck.index_start + 4 * number)
        start = int.from_bytes(self.file.read(4), "big")
        self.file.seek(start)
        head = self.file.read(3) if start else b""
        return (head[0], head[1], head[2], start + 3) if len(head) == 3 else (0, 0, 0, 0)


def _draw(
    canvas: FrameBuffer,
    x: int,
    y: int,
    width: int,
    height: int,
    file: "BufferedReader",
    bits: int,
    start: int,
) -> None:
    row = memoryview(_ROW)[: (width * bits + 7) // 8]
    pixels = FrameBuffer(_ROW, width, 1, GS8 if bits == 8 else GS2_HMSB)
    file.seek(start)
    file.readinto(memoryview(_COLOURS)[: 2 << bits])
    file.seek(start + (2 << bits) + len(row) * max(-y, 0))
    for line in range(max(y, 0), y + height):
        if canvas.pixel(0, line) is None:  # the rest is below this tile of the screen
            break
        file.readinto(row)
        canvas.blit(pixels, x, line, -1, _PALETTE)
