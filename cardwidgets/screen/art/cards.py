"""A card on the table: its edge, its back or its face, and the marks that a scene puts on it."""

from cardwidgets.decks.faces import Face
from cardwidgets.engine.cards import Card
from cardwidgets.table.scene import KNOWN, MATCHED, MISSED, OPEN, PICKED, PLAIN, UNPLAYABLE, WARNED

from .deck_faces import draw_own_face, own_face
from .faces import draw_face, strip_that_matters
from .looks import Look, mix
from .pen import Pen, Piece, Rect, Type
from .shapes import plate, ring, stamp

SHAPE = 0.72  # a card's width over its height
CHOOSABLE = -1  # a mark of our own, for a card outside the viewer's hand that can be picked

# The marks that put a ring round a card, and which of the look's colours it has.
_RINGS = {OPEN: "accent", CHOOSABLE: "accent", PICKED: "accent", MISSED: "alert", WARNED: "alert"}


def card_piece(
    look: Look,
    box: Rect,
    card: Card | None,
    mark: int = PLAIN,
    number: str = "",
    strip: float = 0,
    band: float = 0,
) -> Piece:
    """A card, face down if it is None.

    In a hand or a pile, a `strip` of its width shows. In a column, a `band` of its height shows.
    """
    showing = (strip_that_matters(box, strip), band) if card else (0, 0)
    reach = 5 if mark in _RINGS else 2
    return Piece(_draw_card, box, (look, card, mark, number, *showing, own_face(card)), reach)


def is_card(piece: Piece) -> bool:
    return piece.draw is _draw_card


def is_plain_back(piece: Piece) -> bool:
    """Whether it is a face-down card with no number."""
    return is_card(piece) and piece.details[1] is None and not piece.details[3]


def _draw_card(
    pen: Pen,
    box: Rect,
    look: Look,
    card: Card | None,
    mark: int,
    number: str,
    strip: float,
    band: float,
    own: Face | None,
) -> None:
    radius = min(look.radius, box.width / 9)
    if mark in _RINGS:
        plate(pen, box.grown(3.5), radius and radius + 3.5, getattr(look, _RINGS[mark]))
    edge = Rect(box.x - 0.7, box.y - 0.5, box.width + 1.4, box.height + 2 - (mark in _RINGS))
    plate(pen, edge, radius and radius + 0.7, mix(look.felt, "#000000", 0.55))
    if card is None:
        _draw_back(pen, box, look, radius, number)
        return

    faded = {MATCHED: 0.3, KNOWN: 0.3, UNPLAYABLE: 0.2}.get(mark, 0)
    paper = mix(look.face, look.back if mark == KNOWN else look.felt, faded)
    paper = mix(paper, look.accent, 0.45) if mark == PICKED else paper
    plate(pen, box, radius, paper)
    if own:
        draw_own_face(pen, box, look, own)
    else:
        draw_face(pen, box, look, card, paper, strip, band)
    if mark in (MATCHED, MISSED):
        sign = "tick" if mark == MATCHED else "cross"
        stamp(pen, sign, (box.right - 6.5, box.y + 7), 7, look.black)
    if number and mark != MATCHED:
        pen.text(number, (box.x + 3, box.bottom - 7), Type(9, look.black, 14, align="left"))


def _draw_back(pen: Pen, box: Rect, look: Look, radius: float, number: str) -> None:
    centre, side = box.at(0.5, 0.5), min(box.width, box.height)
    plain = look.back == look.felt  # then an outline is all that shows the card
    plate(pen, box, radius, look.on_back if plain else look.face)
    plate(pen, box.grown(-1.5 if plain or side < 40 else -2.5), max(radius - 2, 0), look.back)
    if number:
        pen.text(number, centre, Type(side * 0.44, look.on_back, box.width - 8, True))
        return
    for size, share in ((0.86, 0.3), (0.66, 0), (0.36, 0.65)):
        stamp(pen, "D", centre, side * size, mix(look.back, look.on_back, share))


def draw_cursor(pen: Pen, box: Rect, look: Look) -> None:
    """Four corners, so that it is told from a ring by its shape."""
    length = min(17, box.width * 0.4)
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        x, y = box.grown(4).at((across + 1) / 2, (down + 1) / 2)
        for colour, out in ((mix(look.felt, "#000000", 0.6), 0.9), (look.cursor, 0)):
            arm, thick = length + out, 4 + out
            corner = (-out, -out), (arm, -out), (arm, thick), (thick, thick), (thick, arm)
            points = [(x - across * dx, y - down * dy) for dx, dy in (*corner, (-out, arm))]
            pen.polygon(points, colour)


def draw_spotlight(pen: Pen, box: Rect, look: Look) -> None:
    ring(pen, box, look.radius, 4, look.accent)
    stamp(pen, "down", (box.x + box.width / 2, box.y - 4.5), 23, "#000000")
    stamp(pen, "down", (box.x + box.width / 2, box.y - 5), 18, look.accent)


def draw_tick(pen: Pen, box: Rect, look: Look) -> None:
    """The badge of a picked card."""
    centre = box.at(0.5, 0.5)
    stamp(pen, "disc", centre, box.width, look.accent)
    stamp(pen, "disc", centre, box.width - 3, look.black)
    stamp(pen, "tick", centre, box.width * 0.55, look.face)


def draw_goal(pen: Pen, box: Rect, look: Look) -> None:
    """A ring round a place where the picked cards can go."""
    ring(pen, box, look.radius, 5, mix(look.felt, "#000000", 0.6))
    ring(pen, box, look.radius, 4, look.cursor)
