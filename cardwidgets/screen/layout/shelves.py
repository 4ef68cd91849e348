"""Sharing a room out among piles and rows, with cards as large as will fit. It draws nothing."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardwidgets.table.scene import PILE, Zone

from ..art.cards import SHAPE
from ..art.pen import Rect
from .fans import FINGER, rows_needed

CAPTION = 26  # under a pile, for its name or what choosing it does
_LINE_GAP = 5  # between the lines of a row that wraps
_COMFORTABLE, _SMALL, _SMALLEST = 64, 40, 22  # heights of a card
_INDEX = 16  # how much of a card's width must show for it to be read


class Slot(NamedTuple):
    """The room for one zone's cards."""

    zone: Zone
    width: float
    lines: int = 1


class Shelves(NamedTuple):
    """Each shelf is a line of slots, and they stand one below another."""

    shelves: list[list[Slot]]
    card_height: int
    gap: int

    def width_of(self, shelf: Sequence[Slot]) -> float:
        return sum(slot.width + self.gap for slot in shelf) - self.gap

    def height_of(self, lines: int) -> int:
        return lines * (self.card_height + _LINE_GAP) - _LINE_GAP

    @property
    def width(self) -> float:
        return max(map(self.width_of, self.shelves), default=0)

    @property
    def height(self) -> float:
        tallest = [max(slot.lines for slot in shelf) for shelf in self.shelves]
        return sum(self.height_of(lines) + CAPTION + 4 for lines in tallest)

    def boxes(self, whole: Rect) -> Iterator[tuple[Slot, Rect]]:
        y = whole.y
        for shelf in self.shelves:
            x = whole.centred(self.width_of(shelf), 0).x
            for slot in shelf:
                yield slot, Rect(round(x), y, int(slot.width), self.height_of(slot.lines))
                x += slot.width + self.gap
            y += self.height_of(max(slot.lines for slot in shelf)) + CAPTION + 4


def shelves_for(
    zones: Sequence[Zone],
    room: Rect,
    tallest: int,
    players: int,
    gap: int,
    comfortable: int = _COMFORTABLE,
) -> Shelves:
    """Cards stay on one shelf while they are a comfortable size. They overlap more than suits a
    finger only when they would otherwise be small."""
    comfortable, small = min(comfortable, tallest), min(_SMALL, tallest)
    attempts = (
        (range(tallest, comfortable - 1, -2), FINGER, False),
        (range(tallest, small - 1, -2), FINGER, True),
        (range(min(tallest, _COMFORTABLE), _SMALLEST - 1, -2), _INDEX, True),
    )
    plan = Shelves([], tallest, gap)
    for heights, step, may_wrap in attempts if zones else ():
        for height in heights:
            sizes = _Sizes(round(height * SHAPE), step, players, gap)
            for arrange in (_several_shelves, _one_shelf) if may_wrap else (_one_shelf,):
                plan = Shelves(arrange(zones, room.width, sizes), height, gap)
                if plan.width <= room.width and plan.height <= room.height:
                    return plan
    return plan


class _Sizes(NamedTuple):
    card_width: int
    least_step: int  # from one card of a long row to the next
    players: int
    gap: int

    def is_long(self, zone: Zone) -> bool:
        return zone.kind != PILE and len(zone.faces) > max(self.players, 4)

    def slot(self, zone: Zone, room_width: float) -> Slot:
        """A short row keeps room for a card from each player, so nothing shifts during a trick."""
        count = 1 if zone.kind == PILE else max(len(zone.faces), min(self.players, 4), 1)
        side_by_side = count * (self.card_width + 6) - 6
        if not self.is_long(zone):
            return Slot(zone, side_by_side)
        step = min(self.least_step, self.card_width + 2)
        width = max(min(side_by_side, room_width), self.card_width)
        lines = rows_needed(count, width, self.card_width, step)
        return Slot(zone, min(width, math.ceil(count / lines) * (self.card_width + 6) - 6), lines)


def _one_shelf(zones: Sequence[Zone], width: float, sizes: _Sizes) -> list[list[Slot]]:
    """The long rows share whatever width the rest leave."""
    short = [sizes.slot(zone, width).width for zone in zones if not sizes.is_long(zone)]
    spare = width - sum(short) - sizes.gap * (len(zones) - 1)
    return [[sizes.slot(zone, spare // max(len(zones) - len(short), 1)) for zone in zones]]


def _several_shelves(zones: Sequence[Zone], width: float, sizes: _Sizes) -> list[list[Slot]]:
    """Piles and short rows fill shelves in turn. Below them, each long row has its own."""
    shelves: list[list[Slot]] = []
    left = 0.0
    for zone in sorted(zones, key=sizes.is_long):
        slot = sizes.slot(zone, width)
        if slot.width > left or sizes.is_long(zone):
            shelves.append([])
            left = width
        shelves[-1].append(slot)
        left -= slot.width + sizes.gap
    return shelves
