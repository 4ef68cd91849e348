"""Two games of Matatu on one canvas, each on half of the table."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from cardwidgets.old_table.scene import CUT_CARD, Scene
from cardwidgets.words import say

from ..art.looks import Look
from ..art.pen import Box, Piece, Type
from ..art.shapes import plate
from ..old.art.cards import card_piece, draw_cursor, draw_spotlight
from ..old.art.furniture import FELT, HEIGHT, WIDTH, Picture, add_dialog, felt, label, wrap
from ..old.art.hand import lay_out_hands
from ..old.art.layout import showing_part

_HALF = WIDTH // 2
_CARD = Box(0, 292, 88, 122)
_BAR = Box(0, 426, _HALF, HEIGHT - 426)


def heading_of(game: Any) -> str:
    switches = [f"{name}={value}" for name, value in game.options.items() if name != "rules"]
    return ", ".join([say((f"rules={game.options['rules']}",)) + " rules", *switches])


def lay_out_both(scenes: Sequence[Scene], headings: Sequence[str], look: Look) -> Picture:
    """Both halves have the same targets, since a move is made on both."""
    picture = Picture([felt(look)])
    for left, scene, heading in zip((0, _HALF), scenes, headings):
        half = _half(scene, heading, look)
        picture.pieces += [piece._replace(box=piece.box.moved(left, 0)) for piece in half.pieces]
        picture.targets += [(target, box.moved(left, 0)) for target, box in half.targets]
    picture.pieces.append(Piece(plate, Box(_HALF - 2, 0, 4, HEIGHT), (0, look.on_felt), 0))
    if scenes[-1].dialog:
        add_dialog(picture, look, scenes[-1].dialog, FELT.height / 2)
    return picture


def _half(scene: Scene, heading: str, look: Look) -> Picture:
    half = _piles(scene, look)
    count = len(scene.faces)
    step = min(_CARD.width + 8, (_HALF - 32 - _CARD.width) / max(count - 1, 1))
    for index, (card, mark) in enumerate(zip(scene.faces, scene.marks)):
        box = _CARD.moved(round((_HALF - _CARD.width + step * (2 * index + 1 - count)) / 2), 0)
        half.pieces.append(card_piece(look, box, card, mark))
        half.targets.append((index, box))
    pointers = [(draw_spotlight, target) for target in scene.spotlight]
    for draw, target in pointers + [(draw_cursor, scene.cursor)] * (scene.cursor is not None):
        if showing := showing_part(half, target or 0):
            half.pieces.append(Piece(draw, showing, (look,), 14))

    room = _HALF - 24
    title = Type(24, look.accent, room, True)
    half.pieces.append(label(Box(0, 0, _HALF, 52), heading, title, look.bar))
    half.pieces.append(Piece(plate, _BAR, (0, look.bar), 0))
    lines = [(say(scene.status), Type(19, look.on_bar, room, True))]
    quiet = Type(17, look.alert if scene.alert else look.on_bar, room)
    lines += [(line, quiet) for line in wrap(say(scene.note) if scene.note else "", 17, room, 2)]
    for row, (text, style) in enumerate(lines):
        half.pieces.append(label(Box(0, _BAR.y + 10 + 25 * row, _HALF, 24), text, style))
    return half


def _piles(scene: Scene, look: Look) -> Picture:
    """The middle of the ordinary table."""
    bare, whole = copy(scene), Picture()
    bare.panels, bare.faces, bare.other_hand, bare.suit, bare.cut_suit = (), (), (), None, None
    lay_out_hands(whole, look, bare)
    # The stock covers most of the cut card.
    targets = [(t, box._replace(width=38) if t == CUT_CARD else box) for t, box in whole.targets]
    shift = -_HALF / 2, -16
    return Picture(
        [piece._replace(box=piece.box.moved(*shift)) for piece in whole.pieces],
        [(target, box.moved(*shift)) for target, box in targets],
    )
