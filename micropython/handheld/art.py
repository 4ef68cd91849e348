"""What a card looks like. The last of every card's look says whether the cursor is on it."""

from cardwidgets.engine.cards import PIPS

from .colours import (
    BLACK,
    BLUE,
    DARK_FELT,
    DULL_GOLD,
    GOLD,
    GREEN,
    GREY,
    NAVY,
    OCHRE,
    RED,
    SKY,
    WHITE,
)
from .font import LARGE, SMALL
from .library import DECKS
from .shapes import draw_rounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from cardwidgets.engine.cards import Card

    from .font import Font
    from .shapes import Shape

    Place = tuple[int, int, int, int]  # x, y, width and height
    Face = tuple[str, str, int]  # the upper half, the lower half, and their colour

LARGE_CARD = 34, 50  # from 26 by 48, a face is drawn in the large font

_FIGURES = {"plus": "✚", "equals": "≡", "rectangle": "■", "joker": "☺"}
_COLOURS = (
    ("black", "K", BLACK),
    ("blue", "B", BLUE),
    ("green", "G", GREEN),
    ("red", "R", RED),
    ("yellow", "Y", OCHRE),
)


def face_of(card: "Card") -> "Face":
    if card.suit:
        return suited(card.suit, card.rank)
    if card.deck:  # blank, or its pair's number if the deck is not on this board
        return "" if card.deck in DECKS else card.rank, "", BLACK
    for colour, initial, ink in _COLOURS:  # the initial is for the colour-blind
        if card.rank in _FIGURES and card.startswith(colour):
            return "★" if card.rank == "joker" else initial, _FIGURES[card.rank], ink
    return card[:2], card[2:4], BLACK


def suited(suit: str, rank: str = "") -> "Face":
    return rank, PIPS[suit], RED if suit in "HD" else BLACK


def face_up(place: "Place", face: "Face", paper: int = WHITE) -> "Shape":
    x, y, width, height = place
    return x, y, x + width, y + height, _draw_face, (face, paper, False)


def face_down(place: "Place", upper: str = "", lower: str = "") -> "Shape":
    x, y, width, height = place
    return x, y, x + width, y + height, _draw_back, (upper, lower, False)


def gap(place: "Place") -> "Shape":
    """Where a pile would be."""
    x, y, width, height = place
    return x, y, x + width, y + height, _draw_gap, (False,)


def with_cursor(card: "Shape") -> "Shape":
    left, top, right, bottom, draw, look = card
    return left, top, right, bottom, draw, look[:-1] + (True,)


def _draw_face(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    face: "Face",
    paper: int,
    chosen: bool,
) -> None:
    if chosen:
        draw_rounded(canvas, x, y, width, height, WHITE)
        canvas.fill_rect(x + 1, y + 1, width - 2, height - 2, DULL_GOLD if paper == GREY else GOLD)
    else:
        draw_rounded(canvas, x, y, width, height, paper)
    font = LARGE if height >= 48 and width >= 26 else SMALL
    _write(canvas, x, y + height // 2, width, face, font)


def _draw_back(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    upper: str,
    lower: str,
    chosen: bool,
) -> None:
    canvas.rect(x, y, width, height, WHITE if chosen else SKY)
    canvas.fill_rect(x + 1, y + 1, width - 2, height - 2, GOLD if chosen else BLUE)
    if upper:
        _write(canvas, x, y + height // 2, width, (upper, lower, NAVY if chosen else WHITE), SMALL)
    elif width > 9:
        canvas.rect(x + 4, y + 4, width - 8, height - 8, NAVY if chosen else SKY)


def _draw_gap(canvas: "FrameBuffer", x: int, y: int, width: int, height: int, chosen: bool) -> None:
    draw_rounded(canvas, x, y, width, height, GOLD if chosen else DARK_FELT)


def _write(
    canvas: "FrameBuffer", x: int, middle: int, room: int, face: "Face", font: "Font"
) -> None:
    """Across the middle of a card, unless it has turned too far to be read."""
    upper, lower, ink = face
    pitch = font.height * 11 // 12
    y = middle - (pitch if upper and lower else pitch // 2)
    for half in upper, lower:
        if half:
            width = font.width(half)
            if width < room:
                font.draw(canvas, x + (room - width) // 2, y, half, ink)
            y += pitch
