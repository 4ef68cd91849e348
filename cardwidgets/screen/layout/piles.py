"""Piles, rows and signs, each in the box that it is given."""

from cardwidgets.engine.words import say
from cardwidgets.table.scene import PILE, Scene, Zone

from ..art.cards import SHAPE, card_piece
from ..art.furniture import draw_sign, outline
from ..art.lettering import clipped, label, width_of
from ..art.panels import team_colour
from ..art.pen import Piece, Rect, Type
from .fans import FINGER, fan
from .laid_out import LaidOut
from .shelves import CAPTION, Shelves

GAP = 14
SIGN_WIDTH = 62


def add_shelves(laid_out: LaidOut, scene: Scene, plan: Shelves, whole: Rect) -> None:
    for (zone, _, lines), box in plan.boxes(whole):
        if zone.kind == PILE:
            _add_pile(laid_out, zone, box)
        else:
            _add_row(laid_out, zone, box, plan.card_height, lines, len(scene.panels))
        if zone.played_by:
            _add_players(laid_out, scene, zone)
        else:
            _add_caption(laid_out, scene, zone, _under(box, plan.gap))


def _add_pile(laid_out: LaidOut, zone: Zone, box: Rect) -> None:
    look, first = laid_out.look, len(laid_out.pieces)
    laid_out.places[zone.name] = box
    laid_out.pieces.append(outline(look, box))
    for depth in range(min(2, zone.count // 6), 0, -1):
        laid_out.pieces.append(card_piece(look, box.moved(2 * depth, 2 * depth), None))
    laid_out.add_cards(zone, [box], box.width)
    target = box.centred(max(box.width, FINGER), box.height)._replace(height=box.height + CAPTION)
    laid_out.targets.append(((zone.name, 0), target))
    if zone.count > 1 and any(zone.faces):  # the count keeps clear of the face
        badge = Rect(box.right - 17, box.bottom - 11, 23, 16)
        style = Type(12, look.on_bar, badge.width - 4, True)
        laid_out.pieces.append(label(badge, str(zone.count), style, look.bar, look.radius))
    elif zone.count and not any(zone.faces):
        badge = box.split_down(box.height - 26)[1].centred(min(30, box.width - 4), 18)
        style = Type(13, look.black, badge.width - 4, True)
        laid_out.pieces.append(label(badge, str(zone.count), style, look.face, look.radius))
    laid_out.piles[zone.name] = laid_out.pieces[first:]


def _add_row(
    laid_out: LaidOut, zone: Zone, room: Rect, card_height: int, lines: int, players: int
) -> None:
    """A trick fills up from the left, so its cards stay where they were played."""
    count = len(zone.faces)
    boxes, strip, _ = fan(
        room, max(count, players) if zone.played_by else count, card_height, lines
    )
    laid_out.places[zone.name] = room.centred(round(card_height * SHAPE), card_height)
    if not count:
        laid_out.pieces.append(outline(laid_out.look, room))
        laid_out.targets.append(((zone.name, 0), room))
    laid_out.pieces += [outline(laid_out.look, box) for box in boxes[count:]]
    laid_out.add_cards(zone, boxes, strip)


def _under(box: Rect, gap: float) -> Rect:
    """The room for a caption, which may use most of the gap on either side."""
    return Rect(box.x - gap / 2 + 1, box.bottom + 6, box.width + gap - 2, CAPTION - 4)


def _add_players(laid_out: LaidOut, scene: Scene, trick: Zone) -> None:
    """Under each card is the name of whoever played it, in their team's colour."""
    look, cards = laid_out.look, [card.box for _, card in laid_out.cards[trick.name]]
    step = cards[1].x - cards[0].x if cards[1:] else cards[0].width
    for seat, card in zip(trick.played_by, cards):
        box = _under(card._replace(width=min(card.width, step - 6)), 6)._replace(height=19)
        colour = team_colour(look, scene.panels[seat])
        style = Type(12, look.black if colour else look.on_bar, box.width - 4, True)
        name = clipped(scene.panels[seat].name, 9, style.width)
        laid_out.pieces.append(label(box, name, style, colour or look.bar, min(look.radius, 5)))


def _add_caption(laid_out: LaidOut, scene: Scene, zone: Zone, box: Rect) -> None:
    look = laid_out.look
    if zone.action and any(panel.to_move for panel in scene.panels):
        style = Type(14, look.on_bar, box.width - 6, True)
        laid_out.pieces.append(label(box, say(zone.action), style, look.bar, look.radius))
        return
    owner = None if zone.seat is None else ("cards-of", scene.panels[zone.seat].name)
    words = clipped(say(zone.label or owner or ""), 10, box.width)
    size = 12 if width_of(words, 12) <= box.width * 1.1 else 10.5
    laid_out.pieces.append(label(box, words, Type(size, look.on_felt, box.width)))


def add_sign(laid_out: LaidOut, zone: Zone, room: Rect) -> float:
    """Returns its width."""
    look, title = laid_out.look, say(zone.label) if zone.label else ""
    if zone.faces:  # it lies sideways, half under the pile that follows it
        width = round(room.height * SHAPE)
        showing = max(30, width * 0.55)
        card = Rect(room.right + GAP - showing, room.centred(0, width).y, room.height, width)
        laid_out.add_card(
            zone.name, zone.faces[-1], card_piece(look, card, zone.faces[-1], strip=showing)
        )
        laid_out.targets.append(((zone.name, 0), card._replace(width=showing)))
        words = Rect(room.x, card.bottom + 2, room.width + GAP - 4, 16)
        laid_out.pieces.append(
            label(words, title, Type(12, look.on_felt, SIGN_WIDTH, align="right"))
        )
        return showing
    box = room.centred(SIGN_WIDTH, min(max(room.height, 50), 68))
    details = look, title, zone.suit or "", str(zone.number or "")
    laid_out.pieces.append(Piece(draw_sign, box, details, 2))
    laid_out.targets.append(((zone.name, 0), box))
    return SIGN_WIDTH
