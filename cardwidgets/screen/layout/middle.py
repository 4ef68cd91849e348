"""The middle of the table: where its piles, rows, columns and signs go."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardwidgets.table.scene import COLUMN, PILE, ROW, SIGN, Scene, Zone

from ..art.pen import Rect
from .columns import add_columns, tallest_in_columns
from .laid_out import LaidOut
from .piles import GAP, SIGN_WIDTH, add_shelves, add_sign
from .shelves import CAPTION, shelves_for

_CLOSE = 8  # the gap between piles when there are columns too


class Middle(NamedTuple):
    room: Rect
    tallest: int  # of a card
    tray: float  # how much of the foot of the room is filled by buttons
    corner: Rect | None  # the viewer's panel, if it is in the room's lower left corner


def has_piles_beside_columns(scene: Scene, room: Rect) -> bool:
    """Columns need height, so on a wide screen the piles stand beside them, and not above."""
    kinds = {zone.kind for zone in scene.zones}
    return COLUMN in kinds and ROW not in kinds and room.width > 1.7 * min(room.height, 300)


def lay_out_middle(
    laid_out: LaidOut, scene: Scene, held_out: Sequence[Zone], middle: Middle
) -> None:
    """`held_out` are others' hands to pick from."""
    room, tallest, tray, corner = middle
    zones = [zone for zone in scene.zones if zone.kind in (PILE, ROW)] + list(held_out)
    free = room._replace(height=room.height - tray)
    if columns := [zone for zone in scene.zones if zone.kind == COLUMN]:
        if has_piles_beside_columns(scene, room) and not held_out:
            _piles_beside(laid_out, scene, zones, columns, free, corner)
        else:
            _piles_above(laid_out, scene, zones, columns, free)
        return

    # Signs have room kept on both sides, so the piles stay where they are as signs come and go.
    first = scene.zones.index(zones[0]) if zones else len(scene.zones)
    left = [zone for zone in scene.zones[:first] if zone.kind == SIGN]
    right = [zone for zone in scene.zones[first:] if zone.kind == SIGN]
    margins = 2 * max(len(left), len(right)) * (SIGN_WIDTH + GAP)
    for_piles = free._replace(width=free.width - margins)
    plan = shelves_for(zones, for_piles, tallest, len(scene.panels), GAP)
    whole = room.centred(plan.width, plan.height or tallest + CAPTION)
    whole = whole._replace(y=max(room.y, min(whole.y + 2, free.bottom - whole.height)))

    sign, x = Rect(0, whole.y, SIGN_WIDTH, plan.card_height), whole.x
    for zone in reversed(left):
        x -= add_sign(laid_out, zone, sign.moved(x - GAP - SIGN_WIDTH, 0)) + GAP
    for at, zone in enumerate(right):
        add_sign(laid_out, zone, sign.moved(whole.right + GAP + at * (SIGN_WIDTH + GAP), 0))
    add_shelves(laid_out, scene, plan, whole)


def _piles_above(
    laid_out: LaidOut, scene: Scene, zones: Sequence[Zone], columns: Sequence[Zone], room: Rect
) -> None:
    height = tallest_in_columns(room._replace(height=room.height * 0.8), len(columns))
    for_piles = room._replace(height=room.height * 0.45)
    plan = shelves_for(zones, for_piles, height, len(scene.panels), _CLOSE)
    add_shelves(laid_out, scene, plan, for_piles)
    add_columns(laid_out, columns, room.split_down(plan.height)[1], height)


def _piles_beside(
    laid_out: LaidOut,
    scene: Scene,
    zones: Sequence[Zone],
    columns: Sequence[Zone],
    room: Rect,
    corner: Rect | None,
) -> None:
    across = math.ceil(len(zones) / 2)
    width = room.width * across / (across + len(columns))
    if corner:
        width = max(width, corner.right - room.x)
    for_piles, rest = room.split_across(round(width))
    if corner:
        for_piles = for_piles._replace(height=corner.y - room.y)
    rest = rest.split_across(GAP)[1]
    height = tallest_in_columns(rest, len(columns))
    first = add_columns(laid_out, columns, rest, height)
    plan = shelves_for(zones, for_piles, height, len(scene.panels), _CLOSE, comfortable=height)
    beside = Rect(first - 2 * GAP - plan.width, room.y + 4, plan.width, plan.height)
    add_shelves(laid_out, scene, plan, beside._replace(x=max(beside.x, room.x)))
