"""What lies among the cards: signs, tags and buttons."""

from .faces import suit_colour
from .lettering import clipped, label, width_of
from .looks import Look, mix
from .pen import Pen, Piece, Rect, Type
from .shapes import plate, ring, stamp


def quiet_ink(look: Look) -> str:
    return mix(look.on_bar, look.bar, 0.2)


def ground(box: Rect, colour: str) -> Piece:
    """It runs on under its neighbours: two edges that meet inside a pixel would leave a seam."""
    return Piece(plate, box._replace(width=box.width + 1, height=box.height + 1), (0, colour), 0)


def outline(look: Look, box: Rect) -> Piece:
    """Where cards may lie."""
    return Piece(ring, box.grown(-2), (look.radius, 2, mix(look.felt, look.on_felt, 0.4)), 3)


def tag(look: Look, x: float, y: float, text: str, colour: str, most: float = 90) -> Piece:
    """A word or two on a small plate. (x, y) is its top right corner."""
    text = clipped(text, 13, most - 10)
    width = min(round(width_of(text, 14)) + 12, most)
    ink = look.red if colour == look.face and text[-1:] in "♥♦" else "#000000"
    style = Type(13, ink, width - 6, True)
    return label(Rect(x - width, y, width, 18), text, style, colour, min(look.radius, 5))


def draw_sign(pen: Pen, box: Rect, look: Look, title: str, suit: str, number: str) -> None:
    """A number is something owed, so it stands out."""
    fill, ink = (look.alert, "#000000") if number else (look.bar, look.on_bar)
    plate(pen, box, look.radius and look.radius + 2, fill)
    pen.text(title, (box.x + box.width / 2, box.y + 12), Type(12, ink, box.width - 6, True))
    centre, size = (box.x + box.width / 2, box.y + box.height / 2 + 9), box.height - 28
    if suit:
        stamp(pen, "disc", centre, size, look.face)
        stamp(pen, suit, centre, size * 0.62, suit_colour(look, suit))
    else:
        pen.text(number, centre, Type(size, ink, box.width - 8, True))


def draw_direction(pen: Pen, box: Rect, look: Look, clockwise: bool) -> None:
    way = "clockwise" if clockwise else "anticlockwise"
    stamp(pen, way, (box.x + 14, box.y + box.height / 2), 25, look.on_felt)
    style = Type(13, look.on_felt, box.width - 32, True, "left")
    pen.text(way.capitalize(), (box.x + 32, box.y + box.height / 2), style)


def move_button(look: Look, box: Rect, words: str) -> Piece:
    """A move that is no card looks like one all the same."""
    style = Type(15, look.black, box.width - 10, True)
    return label(box, clipped(words, 12, style.width), style, look.face, look.radius)


def button_piece(
    look: Look, box: Rect, words: str, chosen: bool = False, suit: str = "", ready: bool = True
) -> Piece:
    return Piece(_draw_button, box, (look, words, chosen, suit, ready), 5)


def _draw_button(
    pen: Pen, box: Rect, look: Look, words: str, chosen: bool, suit: str, ready: bool
) -> None:
    fill, ink = mix(look.bar, look.on_bar, 0.18), look.on_bar
    if not ready:
        ink = mix(ink, fill, 0.5)
    elif suit:
        fill, ink = look.face, suit_colour(look, suit)
    elif chosen:
        fill, ink = look.accent, look.on_accent
    if chosen and ready:
        plate(pen, box.grown(3.5), look.radius and look.radius + 3, look.accent)
        plate(pen, box.grown(1.5), look.radius and look.radius + 1, look.bar)
    plate(pen, box, look.radius, fill)
    if suit:
        stamp(pen, suit, box.at(0.5, 0.38), box.height * 0.5, ink)
    style = Type(13 if suit else 15, ink, box.width - 8, True)
    pen.text(words, box.at(0.5, 0.82 if suit else 0.5), style)
