"""Laying out two hands and the piles between them, as in Matatu."""

from cardwidgets.engine.cards import Card
from cardwidgets.old_table.scene import CUT_CARD, CUTS, STOCK, TOP, UNPLAYABLE, Scene, count_cards
from cardwidgets.words import say

from ...art.looks import Look, mix
from ...art.pen import Box, Pen, Piece, Type
from ...art.shapes import plate, ring, stamp
from .cards import card_piece, suit_colour
from .furniture import WIDTH, Picture, label, panel

_CARD_WIDTH, _CARD_HEIGHT = 88, 122
_STOCK = Box(302, 108, _CARD_WIDTH, _CARD_HEIGHT)
_TOP = _STOCK.moved(112, 0)
_ONE_ROW = 16  # more cards than this take two rows, so that each is still wide enough to tap


def lay_out_hands(picture: Picture, look: Look, scene: Scene) -> None:
    for player, y in ((1 - scene.viewer, 20), (scene.viewer, 204)):
        if player < len(scene.panels):
            picture.pieces.append(panel(look, Box(16, y, 190, 58), scene, player))
    _add_other_hand(picture, look, scene)
    if scene.stock or scene.action:
        _add_stock(picture, look, scene)
    _add_pile(picture, look, _TOP, [scene.top] if scene.top else [])
    picture.targets.append((TOP, _TOP))
    _add_signs(picture, look, scene)
    _add_hand(picture, look, scene)


def _spread(count: int, width: float, left: float, right: float, gap: float) -> list[float]:
    """The left edges of cards: centred on the table, and overlapping if they must."""
    step = min(width + gap, (right - left - width) / max(count - 1, 1))
    start = max(left, (WIDTH - width - step * (count - 1)) / 2)
    return [round(start + step * index) for index in range(count)]


def _add_other_hand(picture: Picture, look: Look, scene: Scene) -> None:
    cards = scene.other_hand
    gap = 3 if any(cards) else -22
    for x, card in zip(_spread(len(cards), 50, 222, WIDTH - 16, gap), cards):
        picture.pieces.append(card_piece(look, Box(x, 14, 50, 70), card))


def _add_pile(picture: Picture, look: Look, box: Box, cards: list[Card | None]) -> None:
    outline = look.radius, 2, mix(look.felt, look.on_felt, 0.4)
    picture.pieces.append(Piece(ring, box.grown(-2), outline, 3))
    for depth, card in reversed(list(enumerate(cards))):
        picture.pieces.append(card_piece(look, box.moved(2 * depth, 2 * depth), card))


def _add_stock(picture: Picture, look: Look, scene: Scene) -> None:
    pieces = picture.pieces
    if scene.cut_card:
        sideways = Box(_STOCK.x - 40, _STOCK.y + 17, _CARD_HEIGHT, _CARD_WIDTH)
        pieces.append(card_piece(look, sideways, scene.cut_card))
        picture.targets.append((CUT_CARD, sideways))
    _add_pile(picture, look, _STOCK, [None] * min(3, (scene.stock + 4) // 5))

    count = Box(_STOCK.x + 11, _STOCK.bottom - 27, _CARD_WIDTH - 22, 18)
    style = Type(13, look.black, count.width - 4)
    pieces.append(label(count, say(count_cards(scene.stock)), style, look.face, look.radius))
    button = Box(_STOCK.x, _STOCK.bottom + 10, _CARD_WIDTH, 26)
    if scene.action:
        style = Type(15, look.on_bar, button.width - 8, True)
        pieces.append(label(button, say(scene.action).capitalize(), style, look.bar, look.radius))
    picture.targets.append((STOCK, _STOCK._replace(height=button.bottom - _STOCK.y)))


def _add_signs(picture: Picture, look: Look, scene: Scene) -> None:
    x = _TOP.right + 24
    if scene.suit:
        details = look, "Follow", scene.suit
        picture.pieces.append(Piece(_draw_suit_sign, Box(x, _TOP.y + 6, 150, 50), details))
    if scene.cut_suit:
        details = look, "Cut suit", scene.cut_suit
        picture.pieces.append(Piece(_draw_suit_sign, Box(x, _TOP.y + 66, 150, 50), details))
    if scene.penalty:
        box = Box(_TOP.x - 8, _TOP.bottom + 10, _CARD_WIDTH + 16, 26)
        style = Type(15, "#000000", box.width - 8, True)
        picture.pieces.append(
            label(box, f"Penalty {scene.penalty}", style, look.alert, look.radius)
        )


def _draw_suit_sign(pen: Pen, box: Box, look: Look, title: str, suit: str) -> None:
    plate(pen, box, look.radius and look.radius + 2, look.bar)
    centre = box.x + 27, box.y + box.height / 2
    stamp(pen, "disc", centre, 36, look.face)
    stamp(pen, suit, centre, 22, suit_colour(look, suit))
    x, room = box.x + 54, box.width - 60
    pen.text(title, (x, box.y + 15), Type(13, mix(look.on_bar, look.bar, 0.2), room, align="left"))
    pen.text(say((suit,)), (x, box.y + 34), Type(17, look.on_bar, room, True, "left"))


def _add_hand(picture: Picture, look: Look, scene: Scene) -> None:
    count = len(scene.faces)
    split = count if count <= _ONE_ROW else (count + 1) // 2
    rows = [(range(split), 316 if split == count else 288), (range(split, count), 348)]
    some_stay = UNPLAYABLE in scene.marks
    for indexes, y in rows:
        for x, index in zip(_spread(len(indexes), _CARD_WIDTH, 16, WIDTH - 16, 8), indexes):
            mark = scene.marks[index]
            raised = (some_stay and mark != UNPLAYABLE) or mark == CUTS  # a cue besides colour
            lift = raised * (14 if split == count else 6)
            box = Box(x, y - lift, _CARD_WIDTH, _CARD_HEIGHT)
            picture.pieces.append(card_piece(look, box, scene.faces[index], mark))
            picture.targets.append((index, box))
