"""The painter for a scene with `columns`: every card is on the screen at once."""

from . import cards
from .screen import BLUE, GREY, RED, WHITE, encode

if False:
    from typing import Any

    from .screen import Screen


_SHAPES = "plus", "equals", "rectangle"
_INKS = BLUE, 0x860C, RED, 0x40BB  # blue, green, red and a dark yellow


def _face_of(card: "Any") -> "cards.Face":
    rank = getattr(card, "rank", None)
    if rank not in _SHAPES:
        return cards.face_of(card)
    initial = encode(str(card).upper())[:1]  # the colour's, for the colour-blind
    return initial, bytes((_SHAPES.index(rank) + 5,)), _INKS[b"BGRY".find(initial)]


def _best_columns(scene: "Any", width: int, height: int) -> int:
    """The game's own number of columns, unless another gives much larger cards."""

    def scale(columns: int) -> int:
        rows = -(-len(scene.faces) // columns)
        return min(width // columns * 31, height // rows * 23, 23 * 31)

    best = max(range(6, 18), key=scale)
    return scene.columns if 10 * scale(scene.columns) > 9 * scale(best) else best


def paint(screen: "Screen", table: "Any", moved: bool) -> None:
    scene = table.scene()
    top = 31 if screen.tall and len(scene.panels) > 1 else 16
    bottom = screen.height - (18 if screen.tall else 14)
    area = 0, top, screen.width, bottom - top
    if not screen.shown:
        cards.bars(screen, top, bottom)
        scene.columns = table.columns = _best_columns(scene, *area[2:])
    row = scene.faces, scene.marks, scene.cursor
    cards.spread(screen, area, scene.columns, row, _face_of, scene.numbered)
    if not moved:
        cards.panels(screen, scene)
        # A turned card speaks for itself, so only a refusal or a hint displaces the status.
        message, colour = scene.note, cards.note_colour(scene)
        if colour == GREY and scene.status:
            message, colour = scene.status, WHITE
        elif message and message[0] == "hint":  # the cursor shows which card
            message = message[2]
        y = screen.height - (14 if screen.tall else 12)
        screen.text(4, y, screen.width - 14, cards.words(message), colour)
