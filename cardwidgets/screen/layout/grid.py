"""A grid of cards, with the players' panels above it or beside it."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

from cardwidgets.table.scene import Scene, Zone

from ..art.cards import card_piece
from ..art.panels import DEEP_PANEL, PANEL_HEIGHT, height_for_a_line_each, panel_pieces
from ..art.pen import Rect
from .laid_out import WIDE, LaidOut

_SIDE = 136  # the width of a column of panels
_WIDEST = 120
_FINGER, _AMPLE = 40, 50  # widths of a card and its gap


class Cells(NamedTuple):
    width: int  # of a card and its gap
    height: int
    columns: int
    shape: float = 0.8  # the width that suits a height of 1

    @property
    def size(self) -> float:
        return min(self.width, self.shape * self.height)


def lay_out_grid(laid_out: LaidOut, scene: Scene, grid: Zone, room: Rect) -> None:
    room, usual = room.grown(-5), _usual_room(laid_out.room)
    columns = _best_columns(usual, grid.count, grid.columns or 1, bool(grid.deck))
    cells = partial(_wide_cells if grid.deck else _cells, count=grid.count, columns=columns)
    plans = [_panels_above(room, scene), _panels_beside(room, scene)]
    if grid.deck and room.width < room.height:
        del plans[1]  # words need all of an upright screen's width
    panels, room = max(plans, key=lambda plan: cells(plan[1]).size)
    for seat, box in enumerate(panels):
        laid_out.pieces += panel_pieces(laid_out.look, box, scene.panels, seat)

    width, height, _, _ = cells(room)
    whole = room.centred(width * columns, height * math.ceil(grid.count / columns))
    gap = 3.5 if width > 50 else 2.5
    for index, (face, mark) in enumerate(zip(grid.faces, grid.marks)):
        row, column = divmod(index, columns)
        cell = Rect(whole.x + column * width, whole.y + row * height, width, height)
        number = str(index + 1) if grid.numbered else ""
        card = card_piece(laid_out.look, cell.grown(-gap), face, mark, number)
        laid_out.add_card(grid.name, face, card)
        laid_out.targets.append(((grid.name, index), cell))
    laid_out.columns = columns


def _usual_room(screen: Rect) -> Rect:
    """The room that a grid usually has on a screen of this kind. The columns are chosen for that,
    so that no card changes its place when a phone's toolbar comes or goes."""
    if screen.width > 1.7 * screen.height:
        return Rect(0, 0, 758, 270)
    if screen.width > 1.15 * screen.height:
        return Rect(0, 0, 790, 390)
    return Rect(0, 0, 758, 800) if screen.width >= WIDE else Rect(0, 0, 380, 430)


@lru_cache(maxsize=64)
def _best_columns(room: Rect, count: int, own_columns: int, has_words: bool) -> int:
    """The game's own columns, unless its cards are small and others make them much larger.
    Full rows look best."""
    cells, for_full_rows = (_wide_cells, 1.25) if has_words else (_cells, 1.05)
    best = max(
        (cells(room, count, columns) for columns in range(1, count + 1)),
        key=lambda cells: cells.size * (1 if count % cells.columns else for_full_rows),
    )
    own = _cells(room, count, own_columns).size
    is_enough = own >= _AMPLE or own >= best.size * (0.8 if own >= _FINGER else 0.97)
    return own_columns if is_enough and not has_words else best.columns


def _cells(room: Rect, count: int, columns: int) -> Cells:
    width = int(min(room.width / columns, _WIDEST))
    height = int(min(room.height / math.ceil(count / columns), width * 1.42))
    return Cells(min(width, int(height * 0.86)), height, columns)


def _wide_cells(room: Rect, count: int, columns: int) -> Cells:
    """Words need cards that are wider than they are tall."""
    width = min(room.width / columns, 2 * _WIDEST)
    height = min(room.height / math.ceil(count / columns), width * 0.9, 1.3 * _WIDEST)
    return Cells(int(min(width, 2 * height)), int(height), columns, 1.6)


def _panels_above(room: Rect, scene: Scene) -> tuple[list[Rect], Rect]:
    count = len(scene.panels)
    across = count if room.width >= 150 * count else math.ceil(count / 2)
    height = 34 if count == 1 else PANEL_HEIGHT
    strip, rest = room.split_down((height + 5) * math.ceil(count / across))
    width = int(min(strip.width / across, 440 if count == 1 else 280))
    left = strip.centred(width * across, 0).x
    places = [divmod(seat, across) for seat in range(count)]
    boxes = [
        Rect(left + width * x + 2, strip.y + (height + 5) * y, width - 4, height) for y, x in places
    ]
    return boxes, rest


def _panels_beside(room: Rect, scene: Scene) -> tuple[list[Rect], Rect]:
    rest, side = room.split_across(room.width - _SIDE)
    tall = max(height_for_a_line_each(len(one.figures), bool(one.animal)) for one in scene.panels)
    height = tall if (tall + 8) * len(scene.panels) <= side.height else DEEP_PANEL
    top = side.centred(0, (height + 8) * len(scene.panels) - 8).y
    seats = range(len(scene.panels))
    return [Rect(side.x + 6, top + (height + 8) * seat, _SIDE - 8, height) for seat in seats], rest
