"""The chooser's pictures: of each game, and of each opponent."""

from base64 import b64encode
from functools import cache, lru_cache

from cardwidgets.engine.cards import Card

from ..art.animals import portrait
from ..art.cards import SHAPE, card_piece
from ..art.furniture import ground
from ..art.looks import Look
from ..art.pen import Rect
from ..layout.fans import fan
from ..stills import png_of

_SIZE = 240, 150
_FACE = 56


def preview_address(cover: tuple[str, ...], look: Look) -> str:
    return _address(preview(cover, look))


@cache
def face_address(animal: str) -> str:
    face = portrait(Rect(0, 0, _FACE, _FACE), animal, radius=0)
    return _address(png_of([face], (_FACE, _FACE), sharp=True))


def _address(png: bytes) -> str:
    return "data:image/png;base64," + b64encode(png).decode()


@lru_cache(maxsize=32)
def preview(cover: tuple[str, ...], look: Look) -> bytes:
    """The cards of a box's cover, beside one that is face down."""
    room, faces = Rect(0, 0, *_SIZE), [None, *map(Card, cover)]
    height = min(96, int(224 / len(faces) / SHAPE) - 4)
    boxes = fan(room.centred(224, height), len(faces), height).boxes
    pieces = [ground(room, look.felt)]
    for at, (box, face) in enumerate(zip(boxes, faces)):
        pieces.append(card_piece(look, box.moved(0, -8 if at % 2 else 8), face, strip=box.width))
    return png_of(pieces, _SIZE, sharp=True)
