"""The other players' panels and hands, round the top of the table."""

from collections.abc import Mapping

from cardwidgets.engine.words import say
from cardwidgets.table.scene import PICKED, Scene, Zone

from ..art.cards import SHAPE
from ..art.furniture import tag
from ..art.panels import DEEP_PANEL, PANEL_HEIGHT, figures_end, panel_pieces, team_colour
from ..art.pen import Rect
from .fans import small_fan
from .laid_out import LaidOut

_WIDE_PANEL = 180
_NARROW = 150  # a panel narrower than this has its figures under its face, if there is the height
_SIDE_BY_SIDE = 340  # a seat this wide has its cards beside its panel

Place = tuple[Rect, Rect]  # for a seat's panel, and for its cards


def add_others(
    laid_out: LaidOut, scene: Scene, hands: Mapping[int | None, Zone], room: Rect, wide: bool
) -> tuple[Rect, list[Zone]]:
    """Returns the room that is left, and the hands to pick from. Those are held out in the middle
    of the table, since a finger needs larger cards."""
    count, held_out = len(scene.panels), []
    fan_height = int(min(max(room.height * (0.13 if wide else 0.075), 30), 58)) if hands else 0
    has_faces = any(panel.animal for panel in scene.panels)
    boxes, rest = _boxes_round(room, count - 1, wide, fan_height, has_faces)
    for step, box in enumerate(boxes, 1):
        seat = (scene.viewer + step) % count
        hand = hands.get(seat)
        plate, cards = _place_in(box, hand, fan_height)
        laid_out.pieces += panel_pieces(laid_out.look, plate, scene.panels, seat)
        if hand and (hand.choosable or PICKED in hand.marks):
            held_out.append(hand)
        elif hand:
            _add_fan(laid_out, hand, cards, is_beside=cards.x > plate.x)
        if not (hand and any(hand.faces)):
            _add_tags(laid_out, scene, seat, (plate, cards))
    return rest, held_out


def _boxes_round(
    room: Rect, count: int, wide: bool, fan_height: int, has_faces: bool
) -> tuple[list[Rect], Rect]:
    """Clockwise from the viewer's left, and the room that is left between and below them."""
    at_sides = count > (2 if wide else 3)
    on_top = count - 2 * at_sides
    slot = int(min(room.width / max(on_top, 1), 620))
    top_height = stacked = PANEL_HEIGHT + 4 + fan_height
    if slot - 6 >= _SIDE_BY_SIDE:
        top_height = max(PANEL_HEIGHT, fan_height + 12)
    elif slot - 6 < _NARROW and has_faces and room.height >= (480 if at_sides else 280):
        top_height = DEEP_PANEL + 4 + fan_height
    top, rest = room.split_down((top_height + 6) * bool(count))
    left = top.centred(slot * on_top, 0).x
    boxes = [Rect(left + slot * at + 3, top.y, slot - 6, top_height) for at in range(on_top)]
    if not at_sides:
        return boxes, rest

    width = int(min(max(room.width * (0.21 if wide else 0.46), _NARROW), 190))
    first = Rect(rest.x, rest.y + 4 * wide, width, stacked)
    if wide:
        rest = Rect(rest.x + width + 6, rest.y, rest.width - 2 * width - 12, rest.height)
    else:
        rest = rest.split_down(stacked + 6)[1]
    return [first, *boxes, first._replace(x=room.right - width)], rest


def _place_in(box: Rect, hand: Zone | None, fan_height: int) -> Place:
    if box.width < _SIDE_BY_SIDE:
        box = box.centred(min(box.width, 200), box.height)
        plate, cards = box.split_down(box.height - fan_height - 4)
        return plate, cards.split_down(4)[1]
    width: float = 380 if hand else _WIDE_PANEL
    if hand and any(hand.faces):
        width = max(width, _WIDE_PANEL + 10 + (hand.count + 1) * (box.height * SHAPE + 6))
    plate, cards = box.centred(min(box.width, width), box.height).split_across(_WIDE_PANEL)
    return plate.centred(_WIDE_PANEL, PANEL_HEIGHT), cards.split_across(10)[1]


def _add_fan(laid_out: LaidOut, hand: Zone, room: Rect, is_beside: bool) -> None:
    boxes, strip, _ = small_fan(room, len(hand.faces), any(hand.faces))
    if boxes and is_beside:
        boxes = [place.moved(room.x - boxes[0].x, 0) for place in boxes]
    middle = room.centred(room.height * SHAPE, room.height)
    laid_out.places[hand.name] = boxes[-1] if boxes else middle
    laid_out.add_cards(hand, boxes, strip)


def _add_tags(laid_out: LaidOut, scene: Scene, seat: int, place: Place) -> None:
    """What a player last did goes on their panel if it has room. Other tags lie on their cards."""
    (plate, cards), look, panel = place, laid_out.look, scene.panels[seat]
    right = min(cards.right, cards.at(0.5, 0)[0] + 68) if cards.x <= plate.x else cards.x + 120
    y, team = cards.centred(0, 18).y, team_colour(look, panel)
    if team and panel.team == scene.panels[scene.viewer].team:
        laid_out.pieces.append(tag(look, right, y + 4, "Partner", team))
    if panel.won or any(zone.played_by for zone in scene.zones):  # a trick shows the last cards
        return
    if panel.last:
        words = say(panel.last, brief=True)
        last = tag(look, plate.right - 3, plate.bottom - 20, words, look.face, 72)
        if last.box.x < figures_end(plate, panel):
            last = last._replace(box=last.box._replace(x=cards.x, y=y))
        laid_out.pieces.append(last)
    if panel.call:
        laid_out.pieces.append(tag(look, right, y, say(panel.call), look.alert))
