"""Cards side by side, which overlap and then take more rows as their room runs out."""

import math
from typing import NamedTuple

from ..art.cards import SHAPE
from ..art.pen import Rect

FINGER = 37  # how much of a card must show for a finger to hit it
_GAP = 6
_NARROWEST_INDEX = 15  # of a small card's strip, for its rank to be read


class Fan(NamedTuple):
    boxes: list[Rect]
    strip: float  # from one card's edge to the next
    columns: int


def fan(room: Rect, count: int, height: float, rows: int = 1, widest_step: float = math.inf) -> Fan:
    """Cards of this height, centred across the room. Its rows fill the room's height."""
    width, columns = round(height * SHAPE), max(1, math.ceil(count / rows))
    step = min(width + _GAP, widest_step, (room.width - width) / max(columns - 1, 1))
    down = (room.height - height) / max(rows - 1, 1)
    left = room.x + (room.width - width - step * (columns - 1)) / 2
    places = [divmod(index, columns) for index in range(count)]
    boxes = [
        Rect(round(left + step * x), round(room.y + down * y), width, height) for y, x in places
    ]
    return Fan(boxes, round(step) if columns > 1 else width, columns)


def rows_needed(count: int, room_width: float, card_width: float, least_step: float) -> int:
    return max(1, math.ceil(count / (1 + max(0, room_width - card_width) // least_step)))


def small_fan(room: Rect, count: int, face_up: bool) -> Fan:
    """Another player's hand. Faces get a second row rather than hide each other."""
    height = int(room.height)
    if not face_up:
        return fan(room, count, height, widest_step=height * SHAPE * 0.45)
    if height >= 50 and rows_needed(count, room.width, height * SHAPE, _NARROWEST_INDEX) > 1:
        return fan(room, count, height // 2 - 1, 2)
    return fan(room, count, height)
