"""The middle of the table: piles and rows of cards, with signs on either side."""

from cardwidgets.engine.words import say
from cardwidgets.table.scene import PILE, PLAIN, ROW, SIGN, Scene, Zone

from ..art.cards import SHAPE, card_piece
from ..art.furniture import draw_sign, outline
from ..art.lettering import label
from ..art.pen import Piece, Rect, Type
from .fans import fan
from .laid_out import LaidOut

_GAP = 14
_CAPTION = 26  # under a pile, for its name or what choosing it does
_SIGN = 62


def lay_out_piles(laid_out: LaidOut, scene: Scene, room: Rect, tallest: int) -> None:
    """The piles stay where they are as signs come and go."""
    zones = [zone for zone in scene.zones if zone.kind in (PILE, ROW, SIGN)]
    piles = [zone for zone in zones if zone.kind != SIGN]
    first = zones.index(piles[0]) if piles else len(zones)
    left = zones[:first]
    right = [zone for zone in zones[first:] if zone.kind == SIGN]

    widths = [_cards_wide(zone) for zone in piles]
    spare = room.width - _GAP * len(piles) - 2 * max(len(left), len(right)) * (_SIGN + _GAP)
    height = int(
        max(30, min(tallest, room.height - _CAPTION - 4, spare / SHAPE / (sum(widths) or 1)))
    )
    card_width = round(height * SHAPE)
    whole = room.centred(card_width * sum(widths) + _GAP * (len(piles) - 1), height + _CAPTION)

    x = whole.x
    for zone in reversed(left):
        x -= _add_sign(laid_out, zone, Rect(x - _GAP - _SIGN, whole.y, _SIGN, height)) + _GAP
    for at, zone in enumerate(right):
        x = whole.right + _GAP + at * (_SIGN + _GAP)
        _add_sign(laid_out, zone, Rect(x, whole.y, _SIGN, height))
    x = whole.x
    for zone, cards_wide in zip(piles, widths):
        box = Rect(x, whole.y, round(card_width * cards_wide), height)
        (_add_pile if zone.kind == PILE else _add_row)(laid_out, zone, box)
        _add_caption(laid_out, zone, box, any(panel.to_move for panel in scene.panels))
        x = box.right + _GAP


def _cards_wide(zone: Zone) -> float:
    return 1 + 0.45 * max(len(zone.faces) - 1, 0) if zone.kind == ROW else 1


def _add_pile(laid_out: LaidOut, zone: Zone, box: Rect) -> None:
    look = laid_out.look
    laid_out.piles.add(zone.name)
    laid_out.places[zone.name] = box
    laid_out.pieces.append(outline(look, box))
    laid_out.targets.append(((zone.name, 0), box._replace(height=box.height + _CAPTION)))
    if not zone.faces:
        return
    if zone.faces[-1]:
        laid_out.add_card(zone.name, box, zone.faces[-1], zone.marks[-1], strip=box.width)
        return
    for depth in range(min(2, zone.count // 6), 0, -1):
        laid_out.pieces.append(card_piece(look, box.moved(2 * depth, 2 * depth), None))
    laid_out.add_card(zone.name, box, None, PLAIN)
    badge = box.split_down(box.height - 26)[1].centred(min(30, box.width - 4), 18)
    style = Type(13, look.black, badge.width - 4, True)
    laid_out.pieces.append(label(badge, str(zone.count), style, look.face, look.radius))


def _add_row(laid_out: LaidOut, zone: Zone, room: Rect) -> None:
    boxes, strip, _ = fan(room, len(zone.faces), room.height)
    laid_out.places[zone.name] = room.centred(room.height * SHAPE, room.height)
    if not boxes:
        laid_out.pieces.append(outline(laid_out.look, room))
    for index, (face, mark, box) in enumerate(zip(zone.faces, zone.marks, boxes)):
        laid_out.add_card(zone.name, box, face, mark, strip=strip)
        laid_out.targets.append(((zone.name, index), box))


def _add_caption(laid_out: LaidOut, zone: Zone, pile: Rect, in_play: bool) -> None:
    look, box = laid_out.look, Rect(pile.x - 5, pile.bottom + 6, pile.width + 10, _CAPTION - 4)
    if zone.action and in_play:
        style = Type(14, look.on_bar, box.width - 6, True)
        laid_out.pieces.append(label(box, say(zone.action), style, look.bar, look.radius))
    elif zone.label:
        laid_out.pieces.append(label(box, say(zone.label), Type(12, look.on_felt, box.width)))


def _add_sign(laid_out: LaidOut, zone: Zone, room: Rect) -> float:
    """Returns its width."""
    look, title = laid_out.look, say(zone.label) if zone.label else ""
    if zone.faces:  # it lies sideways, half under the pile that follows it
        width = round(room.height * SHAPE)
        showing = max(30, width * 0.55)
        card = Rect(room.right + _GAP - showing, room.centred(0, width).y, room.height, width)
        laid_out.add_card(zone.name, card, zone.faces[-1], PLAIN, strip=showing)
        laid_out.targets.append(((zone.name, 0), card._replace(width=showing)))
        words = Rect(room.x, card.bottom + 2, room.width + _GAP - 4, 16)
        laid_out.pieces.append(label(words, title, Type(12, look.on_felt, _SIGN, align="right")))
        return showing
    box = room.centred(_SIGN, min(max(room.height, 50), 68))
    details = look, title, zone.suit or "", str(zone.number or "")
    laid_out.pieces.append(Piece(draw_sign, box, details, 2))
    laid_out.targets.append(((zone.name, 0), box))
    return _SIGN
