"""The middle of the table: where its piles, rows, columns and signs go."""

import math
from collections.abc import Sequence

from cardwidgets.table.scene import COLUMN, PILE, ROW, SIGN, Scene, Zone

from ..art.cards import SHAPE
from ..art.pen import Rect
from .columns import add_columns, tallest_in_columns
from .laid_out import LaidOut
from .piles import GAP, SIGN_WIDTH, add_shelves, add_sign
from .shelves import CAPTION, shelves_for

_CLOSE = 8  # the gap between piles when there are columns too


def lay_out_middle(
    laid_out: LaidOut, scene: Scene, held_out: Sequence[Zone], room: Rect, tallest: int, tray: float
) -> None:
    """`held_out` are others' hands to pick from. Buttons fill the lowest `tray` of the room."""
    zones = [zone for zone in scene.zones if zone.kind in (PILE, ROW)] + list(held_out)
    free = room._replace(height=room.height - tray)
    if columns := [zone for zone in scene.zones if zone.kind == COLUMN]:
        _lay_out_with_columns(laid_out, scene, zones, columns, free)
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


def _lay_out_with_columns(
    laid_out: LaidOut, scene: Scene, zones: Sequence[Zone], columns: Sequence[Zone], room: Rect
) -> None:
    """Columns need height, so on a wide screen the piles stand beside them, and not above."""
    players = len(scene.panels)
    if room.width > 1.3 * room.height and all(zone.kind == PILE for zone in zones):
        across = math.ceil(len(zones) / 3)
        share = room._replace(width=room.width * len(columns) / (len(columns) + across) - GAP)
        height = tallest_in_columns(share, len(columns))
        step = round(height * SHAPE) + _CLOSE
        whole = room.centred(min(room.width, step * (across + len(columns)) + GAP), room.height)
        for_piles, rest = whole.split_across(step * across + GAP)
        for_piles = for_piles._replace(width=step * across)
        plan = shelves_for(zones, for_piles, height, players, _CLOSE)
    else:
        height = tallest_in_columns(room._replace(height=room.height * 0.8), len(columns))
        for_piles = room._replace(height=room.height * 0.45)
        plan = shelves_for(zones, for_piles, height, players, _CLOSE)
        rest = room.split_down(plan.height)[1]
    add_shelves(laid_out, scene, plan, for_piles)
    add_columns(laid_out, columns, rest, height)
