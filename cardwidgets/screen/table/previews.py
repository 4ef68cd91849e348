"""A game's picture for the chooser: the cards of its box's cover, beside one face down."""

from base64 import b64encode
from functools import lru_cache

from cardwidgets.engine.cards import Card

from ..art.cards import SHAPE, card_piece
from ..art.furniture import ground
from ..art.looks import Look
from ..art.pen import Rect
from ..layout.fans import fan
from ..stills import png_of

_SIZE = 240, 150


def preview_address(cover: tuple[str, ...], look: Look) -> str:
    return "data:image/png;base64," + b64encode(preview(cover, look)).decode()


@lru_cache(maxsize=32)
def preview(cover: tuple[str, ...], look: Look) -> bytes:
    room, faces = Rect(0, 0, *_SIZE), [None, *map(Card, cover)]
    height = min(96, int(224 / len(faces) / SHAPE) - 4)
    boxes = fan(room.centred(224, height), len(faces), height).boxes
    pieces = [ground(room, look.felt)]
    for at, (box, face) in enumerate(zip(boxes, faces)):
        pieces.append(card_piece(look, box.moved(0, -8 if at % 2 else 8), face, strip=box.width))
    return png_of(pieces, _SIZE, sharp=True)
