"""A table with seats: the viewer's at the bottom, the others round it, and piles between."""

from cardwidgets.engine.words import say
from cardwidgets.table.scene import HAND, Scene, Zone

from ..art.cards import SHAPE
from ..art.furniture import draw_direction, tag
from ..art.panels import PANEL_HEIGHT, panel_pieces
from ..art.pen import Piece, Rect
from .buttons import add_button_row, add_button_tray, width_wanted
from .dialog import docks
from .hand import LIFT, add_hand
from .laid_out import WIDE, LaidOut
from .middle import Middle, has_piles_beside_columns, lay_out_middle
from .others import add_others

_OWN_PANEL = 150  # its width on a wide screen


def lay_out_seats(laid_out: LaidOut, scene: Scene, room: Rect, buttons: Zone | None) -> None:
    hands = {zone.seat: zone for zone in scene.zones if zone.kind == HAND}
    room, wide = room.grown(-8), room.width >= WIDE
    card_height = int(min(max(room.height * (0.3 if wide else 0.2), 66), 132))
    rest, held_out = add_others(laid_out, scene, hands, room, wide)

    top, hand, is_docked = room.bottom, hands.get(scene.viewer), docks(scene.dialog)
    if hand and (hand.faces or not is_docked):
        for_hand = _room_for_hand(room, rest.y, hand.count * (card_height * SHAPE + 6), wide)
        top = add_hand(laid_out, hand, for_hand, card_height) - LIFT - 4
    if wide:
        plate = Rect(room.x, room.bottom - PANEL_HEIGHT - 4, _OWN_PANEL, PANEL_HEIGHT + 4)
        top -= 4 if hand else 0
    else:
        top -= 38
        plate = Rect(room.x, top, room.width - 124 * bool(scene.direction), 32)
        if buttons and (width := width_wanted(buttons)) <= plate.width - 88:
            plate, beside = plate.moved(0, -3).split_across(plate.width - width)
            plate = plate.centred(plate.width, PANEL_HEIGHT)._replace(width=plate.width - 3)
            add_button_row(laid_out, buttons, beside.moved(3, 0))
            buttons = None
    _add_own_panel(laid_out, scene, plate, wide)

    middle = rest._replace(height=top - rest.y)
    laid_out.is_overfull = middle.height < -8
    if is_docked and middle.height < 64:  # the hands matter more, and See the table shows the rest
        return
    corner = plate if wide and not hand and plate.overlaps(middle) else None
    if corner and (buttons or not has_piles_beside_columns(scene, middle)):
        middle, corner = middle._replace(height=plate.y - 6 - middle.y), None
    tray = add_button_tray(laid_out, buttons, middle) if buttons else 0
    lay_out_middle(laid_out, scene, held_out, Middle(middle, card_height, tray, corner))


def _room_for_hand(room: Rect, below: float, spread: float, wide: bool) -> Rect:
    """It leaves the piles some height. On a wide screen it keeps to the middle while it can."""
    room = room.split_down(below - room.y + (90 if wide else 125))[1]
    if not wide:
        return room
    room = room.split_across(_OWN_PANEL + 12)[1]
    return room._replace(width=min(room.width, max(room.width - _OWN_PANEL - 12, spread)))


def _add_own_panel(laid_out: LaidOut, scene: Scene, plate: Rect, wide: bool) -> None:
    look, panel = laid_out.look, scene.panels[scene.viewer]
    laid_out.pieces += panel_pieces(look, plate, scene.panels, scene.viewer)
    if scene.direction:
        above, beside = plate.moved(0, -42), Rect(plate.right + 4, plate.y, 120, 32)
        arrow = above._replace(height=30) if wide else beside
        laid_out.pieces.append(Piece(draw_direction, arrow, (look, scene.direction > 0), 3))
    if panel.call:
        call = tag(look, plate.right - 4, plate.y - 12, say(panel.call), look.alert)
        laid_out.pieces.append(call)
