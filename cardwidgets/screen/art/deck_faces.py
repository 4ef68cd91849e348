"""The faces of a user's deck: text in any script, or a picture."""

import io
from functools import lru_cache

from PIL import Image

from cardwidgets.decks.faces import Face
from cardwidgets.decks.fitting import LEADING, Fitted, directed, fit
from cardwidgets.decks.model import face_of
from cardwidgets.engine.cards import Card

from .looks import Look
from .pen import Pen, Rect, Type

_SMALL_TYPE = 10  # a word is broken rather than set much smaller


def own_face(card: Card | None) -> Face | None:
    """None unless the card is from a user's deck. Without that deck, it shows its pair's number."""
    if not (card and card.deck):
        return None
    return face_of(card.deck, card.number) or Face(card.shown())


def draw_own_face(pen: Pen, box: Rect, look: Look, face: Face) -> None:
    room = box.grown(-max(2, min(box.width, box.height) * (0.04 if face.picture else 0.07)))
    if face.picture:
        width, height = Image.open(io.BytesIO(face.picture)).size
        zoom = min(room.width / width, room.height / height)
        width, height = round(width * zoom), round(height * zoom)
        x, y = room.at(0.5, 0.5)
        pen.picture(face.picture, Rect(x - width / 2, y - height / 2, width, height))
        return
    size, lines = _fitted(face.text, round(room.width), round(room.height))
    x, middle = room.at(0.5, 0.5)
    for row, line in enumerate(lines):
        y = middle + size * LEADING * (row - (len(lines) - 1) / 2)
        pen.text(directed(line, face.text), (x, y), Type(size, look.black, room.width))


@lru_cache(maxsize=256)
def _fitted(text: str, width: int, height: int) -> Fitted:
    """One letter may fill its card, but words look best when they are all about the same size."""
    side = min(width, height)
    largest = side * (0.62 if len(text) <= 2 else 0.38)
    return fit(text, width, height, max(largest, 14), max(0.14 * side, _SMALL_TYPE))
