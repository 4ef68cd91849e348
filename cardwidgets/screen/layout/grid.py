"""A grid of cards, with the players' panels above it or beside it."""

import math
from typing import NamedTuple

from cardwidgets.table.scene import Scene, Zone

from ..art.cards import card_piece
from ..art.furniture import PANEL_HEIGHT, panel_piece
from ..art.pen import Rect
from .laid_out import LaidOut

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
    room = room.grown(-5)
    plans = [_panels_above(room, scene), _panels_beside(room, scene)]
    if grid.deck and room.width < room.height:
        del plans[1]  # words need all of an upright screen's width
    panels, room = max(plans, key=lambda plan: _best_cells(plan[1], grid).size)
    for panel, box in zip(scene.panels, panels):
        laid_out.pieces.append(panel_piece(laid_out.look, box, panel, len(panels) == 1))

    width, height, columns, _ = _best_cells(room, grid)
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


def _best_cells(room: Rect, grid: Zone) -> Cells:
    """The game's own columns, unless its cards are small and others make them much larger."""
    if grid.deck:
        return _wide_cells(room, grid.count)
    own = _cells(room, grid.count, grid.columns or 1)
    if own.size >= _AMPLE:
        return own
    others = [_cells(room, grid.count, columns) for columns in range(1, grid.count + 1)]
    best = max(others, key=lambda cells: cells.size * (1 if grid.count % cells.columns else 1.05))
    return own if own.size >= best.size * (0.8 if own.size >= _FINGER else 0.97) else best


def _cells(room: Rect, count: int, columns: int) -> Cells:
    width = int(min(room.width / columns, _WIDEST))
    height = int(min(room.height / math.ceil(count / columns), width * 1.42))
    return Cells(min(width, int(height * 0.86)), height, columns)


def _wide_cells(room: Rect, count: int) -> Cells:
    """Words need cards that are wider than they are tall. Full rows look best."""

    def cells(columns: int) -> Cells:
        width = min(room.width / columns, 2 * _WIDEST)
        height = min(room.height / math.ceil(count / columns), width * 0.9, 1.3 * _WIDEST)
        return Cells(int(min(width, 2 * height)), int(height), columns, 1.6)

    def worth(cells: Cells) -> float:
        return cells.size * (1 if count % cells.columns else 1.25)

    return max(map(cells, range(1, count + 1)), key=worth)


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
    tall = 38 + 26 * max(len(panel.figures) for panel in scene.panels)
    height = tall if (tall + 8) * len(scene.panels) <= side.height else PANEL_HEIGHT + 4
    top = side.centred(0, (height + 8) * len(scene.panels) - 8).y
    seats = range(len(scene.panels))
    return [Rect(side.x + 6, top + (height + 8) * seat, _SIDE - 8, height) for seat in seats], rest
