"""Columns of cards that overlap downwards, as in a game of patience."""

import math
from collections.abc import Sequence
from itertools import accumulate

from cardwidgets.engine.words import say
from cardwidgets.table.scene import Zone

from ..art.cards import SHAPE
from ..art.furniture import outline
from ..art.lettering import clipped, label
from ..art.pen import Rect, Type
from .laid_out import LaidOut

_HEADING = 17
_GAP = 5
_NARROWEST = 34  # a column and its gap. More columns than fit go in a second tier.
_LEAST_BAND = 11  # how much of a card's height must show for it to be read


def tallest_in_columns(room: Rect, count: int) -> int:
    """The height of their cards. It does not depend on how many there are, or they would jump."""
    tiers = _tiers(room, count)
    width = room.width / math.ceil(count / tiers) - _GAP
    return int(min(width / SHAPE, max(room.height / tiers * 0.28, 44), 124))


def add_columns(laid_out: LaidOut, columns: Sequence[Zone], room: Rect, card_height: int) -> float:
    """Returns where the first one's left edge is."""
    look, tiers, width = laid_out.look, _tiers(room, len(columns)), round(card_height * SHAPE)
    across, height = math.ceil(len(columns) / tiers), room.height // tiers
    step = min(room.width / across, width + 12)
    left = room.centred(step * (across - 1) + width, 0).x
    for at, (zone, name) in enumerate(zip(columns, _headings(columns))):
        box = Rect(round(left + at % across * step), room.y + at // across * height, width, height)
        heading, box = box.split_down(_HEADING)
        style = Type(11, look.on_felt, step - 2)
        laid_out.pieces.append(label(heading.moved(0, -2), clipped(name, 10, style.width), style))
        _add_column(laid_out, zone, box._replace(height=box.height - 10), card_height)
    return left


def _tiers(room: Rect, count: int) -> int:
    return math.ceil(count / max(1, room.width // _NARROWEST))


def _headings(columns: Sequence[Zone]) -> list[str]:
    """Column 1, Column 2 and so on need only their numbers."""
    names = [say(zone.label or zone.name) for zone in columns]
    starts, _, ends = zip(*[name.rpartition(" ") for name in names])
    return list(ends) if len(names) > 1 and len(set(starts)) == 1 else names


def _add_column(laid_out: LaidOut, zone: Zone, room: Rect, card_height: int) -> None:
    first = room._replace(height=card_height)
    laid_out.places[zone.name] = first
    laid_out.pieces.append(outline(laid_out.look, first))
    if not zone.faces:
        laid_out.targets.append(((zone.name, 0), first))
        return
    is_open = [bool(face) or at in zone.choosable for at, face in enumerate(zone.faces)]
    bands = _bands(is_open[:-1], room.height - card_height, card_height)
    if all(band >= _LEAST_BAND for band, shows in zip(bands, is_open) if shows):
        boxes = [first.moved(0, down) for down in accumulate(bands, initial=0)]
        laid_out.add_cards(zone, boxes, 0, [*bands, card_height])
        return

    # It is too long to be read, so its cards shrink and lie two abreast.
    small, rows = first._replace(width=room.width // 2, height=card_height // 2), zone.count / 2
    band = min((room.height - small.height) // max(math.ceil(rows) - 1, 1), small.height - 1)
    boxes = [small.moved(at % 2 * (small.width + 1), at // 2 * band) for at in range(zone.count)]
    laid_out.add_cards(zone, boxes, 0, [band] * zone.count)


def _bands(is_open: Sequence[bool], room: float, card_height: int) -> list[int]:
    """How much shows of each covered card. Face-down cards are the first to close up."""
    faces, backs = sum(is_open), len(is_open) - sum(is_open)
    for_face = round(min(card_height * 0.5, 38))
    for_back = int(min(max((room - faces * for_face) / max(backs, 1), 4), card_height * 0.14))
    for_face = int(min(for_face, (room - backs * for_back) / max(faces, 1)))
    return [for_face if shows else for_back for shows in is_open]
