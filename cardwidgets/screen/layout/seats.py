"""A table with seats: the viewer's at the bottom, the others round it, and piles between."""

from cardwidgets.engine.words import say
from cardwidgets.table.scene import COLUMN, HAND, PICKED, Panel, Scene, Zone

from ..art.cards import SHAPE
from ..art.furniture import PANEL_HEIGHT, draw_direction, panel_piece, tag, team_colour
from ..art.lettering import width_of
from ..art.pen import Piece, Rect
from .buttons import add_button_row, add_button_tray, width_wanted
from .fans import small_fan
from .hand import LIFT, add_hand
from .laid_out import WIDE, LaidOut
from .middle import lay_out_middle

_SEAT_WIDTH = 150
_SIDE_BY_SIDE = 340  # a seat this wide has its cards beside its panel


def lay_out_seats(laid_out: LaidOut, scene: Scene, room: Rect, buttons: Zone | None) -> None:
    hands = {zone.seat: zone for zone in scene.zones if zone.kind == HAND}
    room, wide = room.grown(-8), room.width >= WIDE
    card_height = int(min(max(room.height * (0.3 if wide else 0.2), 66), 132))

    count, held_out = len(scene.panels), []
    others = [(scene.viewer + step) % count for step in range(1, count)]
    boxes, rest = _places_round(room, len(others), wide, bool(hands))
    for seat, box in zip(others, boxes):
        hand = hands.get(seat)
        if hand and (hand.choosable or PICKED in hand.marks):  # a finger needs larger cards
            held_out.append(hand)
            hand = None
        _add_other(laid_out, scene, seat, hand, box)

    top = room.bottom
    if hand := hands.get(scene.viewer):
        for_hand = _room_for_hand(room, rest.y, hand.count * (card_height * SHAPE + 6), wide)
        top = add_hand(laid_out, hand, for_hand, card_height) - LIFT - 8
    if wide:
        plate = Rect(room.x, room.bottom - PANEL_HEIGHT - 4, _SEAT_WIDTH, PANEL_HEIGHT + 4)
        if not hand and any(zone.kind == COLUMN for zone in scene.zones):  # they need the height
            rest = rest.split_across(max(0, plate.right + 8 - rest.x))[1]
        else:
            top = min(top, plate.y - 6)
    else:
        top -= 34 if hand else 38
        plate = Rect(room.x, top, room.width - 124 * bool(scene.direction), 32)
        if buttons and (width := width_wanted(buttons)) <= plate.width - 88:
            plate, beside = plate.moved(0, -3).split_across(plate.width - width)
            plate = plate.centred(plate.width, PANEL_HEIGHT)._replace(width=plate.width - 3)
            add_button_row(laid_out, buttons, beside.moved(3, 0))
            buttons = None
    _add_own_panel(laid_out, scene, plate, wide)

    middle = rest._replace(height=top - rest.y)
    tray = add_button_tray(laid_out, buttons, middle) if buttons else 0
    lay_out_middle(laid_out, scene, held_out, middle, card_height, tray)


def _places_round(room: Rect, count: int, wide: bool, has_hands: bool) -> tuple[list[Rect], Rect]:
    """Clockwise from the viewer's left, and the room that is left between and below them."""
    at_sides = count > (2 if wide else 3)
    on_top = count - 2 * at_sides
    slot = int(min(room.width / max(on_top, 1), 620))
    fan_height = int(min(max(room.height * (0.13 if wide else 0.075), 30), 58)) * has_hands
    stacked = PANEL_HEIGHT + 4 + fan_height
    top_height = max(PANEL_HEIGHT, fan_height + 12) if slot >= _SIDE_BY_SIDE + 6 else stacked
    top, rest = room.split_down((top_height + 6) * bool(count))
    left = top.centred(slot * on_top, 0).x
    boxes = [Rect(left + slot * at + 3, top.y, slot - 6, top_height) for at in range(on_top)]
    if not at_sides:
        return boxes, rest

    width = int(min(room.width * (0.2 if wide else 0.36), 190))
    first = Rect(rest.x, rest.y + 4 * wide, width, stacked)
    if wide:
        rest = Rect(rest.x + width + 6, rest.y, rest.width - 2 * width - 12, rest.height)
    else:
        rest = rest.split_down(stacked + 6)[1]
    return [first, *boxes, first._replace(x=room.right - width)], rest


def _add_other(laid_out: LaidOut, scene: Scene, seat: int, hand: Zone | None, box: Rect) -> None:
    face_up = bool(hand and any(hand.faces))
    if box.width >= _SIDE_BY_SIDE:
        needed = _SEAT_WIDTH + 20 + (hand.count + 1 if hand else 0) * (box.height * SHAPE + 6)
        box = box.centred(min(box.width, max(needed, 380) if face_up else 380), box.height)
        plate, cards = box.split_across(_SEAT_WIDTH + 10)
        plate = plate.centred(_SEAT_WIDTH + 10, PANEL_HEIGHT)
        cards = cards.split_across(10)[1]
    else:
        plate, cards = box.centred(min(box.width, 200), box.height).split_down(PANEL_HEIGHT)
        cards = cards.split_down(4)[1]
    laid_out.pieces.append(panel_piece(laid_out.look, plate, scene.panels[seat]))
    if hand:
        boxes, strip, _ = small_fan(cards, len(hand.faces), face_up)
        if boxes and cards.x > plate.x:
            boxes = [place.moved(cards.x - boxes[0].x, 0) for place in boxes]
        middle = cards.centred(cards.height * SHAPE, cards.height)
        laid_out.places[hand.name] = boxes[-1] if boxes else middle
        laid_out.add_cards(hand, boxes, strip)

    look, panel = laid_out.look, scene.panels[seat]
    colour = team_colour(look, panel)
    if colour and panel.team == scene.panels[scene.viewer].team and not face_up:
        x = min(cards.right, cards.x + 130)
        laid_out.pieces.append(tag(look, x, cards.centred(0, 18).y, "Partner", colour))
    in_a_trick = any(zone.played_by for zone in scene.zones)  # which shows the last cards itself
    if not (face_up or panel.won or in_a_trick):
        _add_tags(laid_out, panel, plate, cards)


def _add_tags(laid_out: LaidOut, panel: Panel, plate: Rect, cards: Rect) -> None:
    """What a player last did goes on their panel if it has room. A call lies by their cards."""
    look, y = laid_out.look, cards.centred(0, 18).y
    if panel.last:
        words = say(panel.last, brief=True)
        last = tag(look, plate.right - 3, plate.bottom - 21, words, look.face, 72)
        if last.box.x < plate.x + 8 + width_of(" · ".join(map(say, panel.figures)), 14):
            last = last._replace(box=last.box._replace(x=cards.x, y=y))
        laid_out.pieces.append(last)
    if panel.call:
        x = min(cards.right, cards.at(0.5, 0)[0] + 68) if cards.x <= plate.x else cards.x + 120
        laid_out.pieces.append(tag(look, x, y, say(panel.call), look.alert))


def _room_for_hand(room: Rect, below: float, spread: float, wide: bool) -> Rect:
    """It leaves the piles some height. On a wide screen it keeps to the middle while it can."""
    room = room.split_down(below - room.y + (90 if wide else 125))[1]
    if not wide:
        return room
    room = room.split_across(_SEAT_WIDTH + 12)[1]
    return room._replace(width=min(room.width, max(room.width - _SEAT_WIDTH - 12, spread)))


def _add_own_panel(laid_out: LaidOut, scene: Scene, plate: Rect, wide: bool) -> None:
    look, panel = laid_out.look, scene.panels[scene.viewer]
    laid_out.pieces.append(panel_piece(look, plate, panel, len(scene.panels) == 1))
    if scene.direction:
        above, beside = plate.moved(0, -42), Rect(plate.right + 4, plate.y, 120, 32)
        arrow = above._replace(height=30) if wide else beside
        laid_out.pieces.append(Piece(draw_direction, arrow, (look, scene.direction > 0), 3))
    if panel.call:
        call = tag(look, plate.right - 4, plate.y - 12, say(panel.call), look.alert)
        laid_out.pieces.append(call)
