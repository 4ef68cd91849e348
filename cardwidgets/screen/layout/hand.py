"""The viewer's own hand, in as many rows as a finger needs."""

from cardwidgets.table.scene import NEW, PICKED, UNPLAYABLE, WARNED, Zone

from ..art.cards import SHAPE, card_piece
from ..art.furniture import tag
from ..art.pen import Rect
from .fans import FINGER, fan, rows_needed
from .laid_out import LaidOut

LIFT = 12  # of a card that can be played: a cue besides colour
_ROW_STEP = FINGER + LIFT  # so a raised card leaves enough of the one behind it


def add_hand(laid_out: LaidOut, hand: Zone, room: Rect, card_height: int) -> float:
    """At the foot of the room. Returns the top of its cards, before any is raised."""
    look, count = laid_out.look, len(hand.faces)
    most_rows = max(1, 1 + int(room.height - card_height) // _ROW_STEP)
    rows = min(rows_needed(count, room.width, round(card_height * SHAPE), FINGER), most_rows)
    room = room.split_down(room.height - card_height - (rows - 1) * _ROW_STEP)[1]
    boxes, strip, across = fan(room, count, card_height, rows)
    laid_out.columns = across
    laid_out.places[hand.name] = room.centred(card_height * SHAPE, card_height)

    has_choice, tags = UNPLAYABLE in hand.marks or PICKED in hand.marks, []
    for index, (face, mark, box) in enumerate(zip(hand.faces, hand.marks, boxes)):
        if mark == WARNED or (has_choice and mark != UNPLAYABLE):
            box = box.moved(0, -LIFT)
        ends_row = index == count - 1 or (index + 1) % across == 0
        is_behind = index + across < count
        showing = box.width if ends_row and not is_behind else min(strip, box.width - is_behind)
        card = card_piece(look, box, face, mark, "", showing, FINGER * is_behind)
        laid_out.add_card(hand.name, face, card)
        laid_out.targets.append(((hand.name, index), box))
        if mark in (NEW, WARNED):
            words, colour = ("New", look.accent) if mark == NEW else ("Ends", look.alert)
            tags.append(tag(look, box.x + 36, box.y - 14, words, colour, 36))
    laid_out.pieces += tags
    return room.y
