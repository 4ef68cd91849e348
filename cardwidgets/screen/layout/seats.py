"""A table with hands: the viewer's at the bottom, the others round it, and piles between."""

from cardwidgets.engine.words import say
from cardwidgets.table.scene import BUTTONS, HAND, NEW, UNPLAYABLE, WARNED, Panel, Scene, Zone

from ..art.cards import SHAPE
from ..art.furniture import PANEL_HEIGHT, button_piece, draw_direction, panel_piece, tag
from ..art.lettering import width_of
from ..art.pen import Piece, Rect
from .fans import fan, rows_needed, small_fan
from .laid_out import LaidOut
from .piles import lay_out_piles

_FINGER = 37  # of each card in the viewer's hand
_ROW_STEP = 42
_LIFT = 12  # of a card that can be played: a cue besides colour
_SEAT_WIDTH = 150
_SIDE_BY_SIDE = 340  # a seat this wide has its cards beside its panel
_BUTTON = 44


def lay_out_seats(laid_out: LaidOut, scene: Scene, room: Rect) -> None:
    hands = {zone.seat: zone for zone in scene.zones if zone.kind == HAND}
    room, wide = room.grown(-8), room.width >= 620
    card_height = int(min(max(room.height * (0.3 if wide else 0.2), 66), 132))

    count = len(scene.panels)
    others = [(scene.viewer + step) % count for step in range(1, count)]
    boxes, rest = _places_round(room, len(others), wide)
    for seat, box in zip(others, boxes):
        _add_other(laid_out, scene, seat, hands.get(seat), box)

    top = _add_own(laid_out, scene, hands.get(scene.viewer), room, card_height, rest.height, wide)
    middle = rest._replace(height=top - rest.y)
    if buttons := scene.zone(BUTTONS):
        middle = _add_buttons(laid_out, buttons, middle)
    lay_out_piles(laid_out, scene, middle, card_height)


def _places_round(room: Rect, count: int, wide: bool) -> tuple[list[Rect], Rect]:
    """Clockwise from the viewer's left, and the room that is left between and below them."""
    at_sides = count > (2 if wide else 3)
    on_top = count - 2 * at_sides
    slot = int(min(room.width / max(on_top, 1), 620))
    fan_height = int(min(max(room.height * (0.13 if wide else 0.075), 30), 58))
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
        for index, (face, place) in enumerate(zip(hand.faces, boxes)):
            laid_out.add_card(hand.name, place, face, hand.marks[index], strip=strip)
            laid_out.targets.append(((hand.name, index), place))

    if not (face_up or scene.panels[seat].won):
        _add_tags(laid_out, scene.panels[seat], plate, cards)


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


def _add_own(
    laid_out: LaidOut,
    scene: Scene,
    hand: Zone | None,
    room: Rect,
    card_height: int,
    free_height: float,
    wide: bool,
) -> float:
    """The viewer's panel and hand. Returns how high up the room they reach."""
    look, panel = laid_out.look, scene.panels[scene.viewer]
    cards = room.split_across(_SEAT_WIDTH + 12)[1] if wide else room
    count = len(hand.faces) if hand else 0
    if wide:  # the hand keeps to the middle for as long as it can
        spread = count * (card_height * SHAPE + 6)
        cards = cards._replace(width=min(cards.width, max(cards.width - _SEAT_WIDTH - 12, spread)))
    most_rows = max(1, 1 + int(free_height - card_height - (90 if wide else 125)) // _FINGER)
    rows = min(rows_needed(count, cards.width, round(card_height * SHAPE), _FINGER), most_rows)
    height = card_height + (rows - 1) * (_ROW_STEP if rows < most_rows else _FINGER)
    cards = cards.split_down(cards.height - height)[1]
    top = cards.y - _LIFT - 8

    if wide:
        plate = Rect(room.x, room.bottom - PANEL_HEIGHT - 4, _SEAT_WIDTH, PANEL_HEIGHT + 4)
        arrow = Rect(plate.x, plate.y - 42, plate.width, 30)
    else:
        top -= 34
        plate = Rect(room.x, top, room.width - 124 * bool(scene.direction), 32)
        arrow = Rect(plate.right + 4, top, 120, 32)
    laid_out.pieces.append(panel_piece(look, plate, panel, len(scene.panels) == 1))
    if scene.direction:
        laid_out.pieces.append(Piece(draw_direction, arrow, (look, scene.direction > 0), 3))
    if panel.call:
        laid_out.pieces.append(
            tag(look, plate.right - 4, plate.y - 12, say(panel.call), look.alert)
        )
    if hand:
        _add_hand(laid_out, hand, cards, card_height, rows)
    return top


def _add_hand(laid_out: LaidOut, hand: Zone, room: Rect, card_height: int, rows: int) -> None:
    look, tags = laid_out.look, []
    boxes, strip, laid_out.columns = fan(room, len(hand.faces), card_height, rows)
    laid_out.places[hand.name] = room.centred(card_height * SHAPE, card_height)
    for index, (face, mark, box) in enumerate(zip(hand.faces, hand.marks, boxes)):
        raised = mark == WARNED or (UNPLAYABLE in hand.marks and mark != UNPLAYABLE)
        box = box.moved(0, -_LIFT * (raised and index < laid_out.columns))
        laid_out.add_card(hand.name, box, face, mark, strip=strip)
        laid_out.targets.append(((hand.name, index), box))
        if mark in (NEW, WARNED):
            words, colour = ("New", look.accent) if mark == NEW else ("Ends", look.alert)
            tags.append(tag(look, box.x + 36, box.y - 14, words, colour, 36))
    laid_out.pieces += tags


def _add_buttons(laid_out: LaidOut, buttons: Zone, room: Rect) -> Rect:
    """Along the foot of the room. Returns the rest of it."""
    count = len(buttons.labels)
    rows = -(-count // max(1, int(room.width // 64)))
    columns = -(-count // rows)
    width = int(min(room.width / columns, 150))
    height = int(min(_BUTTON + 6, room.height * 0.7 / rows))
    rest, strip = room.split_down(room.height - rows * height)
    left = strip.centred(width * columns, 0).x
    for index, words in enumerate(buttons.labels):
        row, column = divmod(index, columns)
        box = Rect(left + column * width, strip.y + row * height, width, height).grown(-3)
        laid_out.pieces.append(button_piece(laid_out.look, box, say(words)))
        laid_out.targets.append(((buttons.name, index), box))
    return rest
