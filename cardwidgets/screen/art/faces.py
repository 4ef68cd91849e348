"""The faces of cards: suits, courts, jokers, shapes and words."""

from cardwidgets.engine.cards import Card

from .looks import Look, mix
from .pen import Pen, Point, Rect, Type, Zoomed
from .shapes import plate, ring, stamp

_SHAPE_COLOURS = {"blue": "#1f5fd6", "green": "#0c8a3c", "red": "#d81e2c", "yellow": "#f7c600"}
_SHAPES = "plus", "equals", "rectangle"
_GOLD, _SKIN, _DARK = "#e0a512", "#c98f5e", "#16181d"
_ROOMY = 62  # a card this wide has room for every pip
_ROOMY_ALONE = 90  # in a grid it is read at a glance, so one large pip is better for longer
_FULL_WIDTH = 88  # a roomy face is drawn at this width, and then zoomed

# Where the pips go, as (column, row), each from -1 to 1.
_FOUR: list[Point] = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, *[(column, row / 3) for column, row in _FOUR]]
_PIPS: dict[str, list[Point]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _FOUR,
    "5": [*_FOUR, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def suit_colour(look: Look, suit: str) -> str:
    return look.red if suit in "HD" else look.black


def strip_that_matters(box: Rect, strip: float) -> float:
    """A roomy face is the same however far it is covered, so it need not be drawn afresh."""
    if 0 < strip < box.width and min(box.width, box.height) >= _ROOMY:
        return 1
    return min(strip, box.width)


def draw_face(
    pen: Pen, box: Rect, look: Look, card: Card, paper: str, strip: float, band: float
) -> None:
    """`strip` is how much of the card's width shows, or 0 in a grid or a column. `band` is how
    much of its height shows, or 0 if no card can lie over its foot."""
    if card.suit or card.rank == "joker":
        ink = look.red if card.colour == "red" else look.black
        side = min(box.width, box.height)
        if band and (side < _ROOMY or not strip):
            _draw_in_band(pen, box._replace(width=strip or box.width), card, ink, band)
        elif side < (_ROOMY if strip else _ROOMY_ALONE):
            _draw_small(pen, box._replace(width=min(strip or side, side)), card, ink)
        else:  # what would only peep out from under other cards is left off
            zoom = side / _FULL_WIDTH
            zoomed, full = (
                Zoomed(pen, box[:2], zoom),
                Rect(0, 0, box.width / zoom, box.height / zoom),
            )
            _draw_corner(zoomed, (0, 0), 1, card, ink)
            if not 0 < strip < box.width:
                _draw_corner(zoomed, (full.right, full.bottom), -1, card, ink)
            if not band:
                _draw_middle(zoomed, full, card, ink, paper)
    elif card.rank in _SHAPES and card.colour in _SHAPE_COLOURS:
        _draw_shape(pen, box, look, card)
    else:
        size = min(box.height * 0.55, 1.7 * (box.width - 6) / max(len(card), 1))
        pen.text(card, box.at(0.5, 0.5), Type(max(size, 9), look.black, box.width - 6, True))


def _draw_small(pen: Pen, box: Rect, card: Card, ink: str) -> None:
    size = min(box.height * 0.38, box.width * 0.8)
    upper, lower = ((box.x + box.width / 2, box.y + size * down) for down in (0.7, 1.8))
    if card.suit:
        pen.text(card.rank, upper, Type(size, ink, box.width - 4, True))
        stamp(pen, card.suit, lower, size, ink)
    else:
        stamp(pen, "star", upper, size, ink)
        stamp(pen, "cap", lower, size * 1.1, ink)


def _draw_in_band(pen: Pen, box: Rect, card: Card, ink: str, band: float) -> None:
    """The rank and the suit are side by side at the top, where the next card leaves them clear."""
    size = min(box.width * 0.44, band * 0.92)
    y, margin = box.y + size * 0.56, box.width * 0.07
    if card.suit:
        pen.text(card.rank, (box.x + margin, y), Type(size, ink, box.width * 0.48, True, "left"))
    else:
        stamp(pen, "star", (box.x + margin + size * 0.4, y), size * 0.8, ink)
    stamp(pen, card.suit or "cap", (box.right - margin - size * 0.4, y), size * 0.8, ink)
    if band >= box.height:
        stamp(pen, card.suit or "cap", box.at(0.5, 0.66), box.width * 0.62, ink)


def _draw_corner(pen: Pen, corner: Point, turn: int, card: Card, ink: str) -> None:
    """A `turn` of -1 draws it upside down."""
    x, y = corner
    if card.suit:
        style = Type(22, ink, 19, True, upside_down=turn < 0)
        pen.text(card.rank, (x + 12 * turn, y + 15 * turn), style)
        stamp(pen, card.suit, (x + 12 * turn, y + 34 * turn), 14 * turn, ink)
        return
    stamp(pen, "star", (x + 12 * turn, y + 13 * turn), 17 * turn, ink)
    for row, letter in enumerate("JOKER"):
        style = Type(11, ink, 14, True, upside_down=turn < 0)
        pen.text(letter, (x + 12 * turn, y + (30 + 11 * row) * turn), style)


def _draw_middle(pen: Pen, box: Rect, card: Card, ink: str, paper: str) -> None:
    x, y = box.at(0.5, 0.5)
    if not card.suit:
        _draw_joker(pen, (x, y), ink, paper, grinning=card.colour == "red")
    elif card.rank == "A" or box.width > box.height:
        stamp(pen, card.suit, (x, y), 42, ink)
    elif card.rank in _PIPS:
        size = 15 if len(_PIPS[card.rank]) > 8 else 18
        for across, down in _PIPS[card.rank]:
            at = x + across * box.width * 0.135, y + down * box.height * 0.29
            stamp(pen, card.suit, at, -size if down > 0 else size, ink)
    else:
        _draw_court(pen, Rect(x - 21, y - 42, 42, 84), card, ink, paper)


def _draw_court(pen: Pen, frame: Rect, card: Card, ink: str, paper: str) -> None:
    x, y = frame.at(0.5, 0.5)
    plate(pen, frame, 3, mix(paper, _GOLD, 0.2))
    ring(pen, frame, 3, 0.8, mix(paper, ink, 0.5))
    if card.rank == "Q":
        plate(pen, Rect(x - 14, y - 18, 28, 32), 9, "#3b2a20")
    stamp(pen, "shoulders", (x, y + 20), 40, ink)
    plate(pen, Rect(x - 20, y + 33, 40, 8), 0, ink)
    stamp(pen, "disc", (x, y - 5), 23, _SKIN)
    if card.rank == "K":
        stamp(pen, "beard", (x, y + 6), 22, "#e9e6df")
    for side in (-4.5, 4.5):
        stamp(pen, "disc", (x + side, y - 5.5), 2.8, _DARK)
    stamp(pen, card.rank, (x, y - 20), 30, ink if card.rank == "J" else _GOLD)
    stamp(pen, card.suit, (x, y + 28), 17, paper)


def _draw_joker(pen: Pen, at: Point, ink: str, paper: str, grinning: bool) -> None:
    """The red joker grins and the black one wears a mask, so colour is not the only cue."""
    x, y = at
    stamp(pen, "ruff", (x, y + 24), 44, ink)
    stamp(pen, "ruff", (x, y + 19), 30, _GOLD)
    stamp(pen, "disc", (x, y + 2), 29, _SKIN)
    stamp(pen, "cap", (x, y - 23), 44, ink)
    plate(pen, Rect(x - 15, y - 11, 30, 5), 2, _GOLD)
    for across, down in ((-20, -23), (0, -45), (20, -23), (-19, 33), (0, 43), (19, 33)):
        stamp(pen, "disc", (x + across, y + down), 6.5, _GOLD)
    if not grinning:
        plate(pen, Rect(x - 14, y - 4, 28, 8), 4, _DARK)
    for side in (-5.5, 5.5):
        stamp(pen, "disc", (x + side, y), 3.6, _DARK if grinning else paper)
    stamp(pen, "smile", (x, y + 8), 16 if grinning else 10, paper if grinning else _DARK)


def _draw_shape(pen: Pen, box: Rect, look: Look, card: Card) -> None:
    """The colour is written out too, for anyone who cannot tell them apart."""
    (x, y), size = box.at(0.5, 0.39), min(box.width * 0.58, box.height * 0.48)
    centres = [(x, y - 0.24 * size), (x, y + 0.24 * size)] if card.rank == "equals" else [(x, y)]
    outline = "bar" if card.rank == "equals" else card.rank
    for x, y in centres:
        for across, down in _FOUR:  # yellow needs a dark edge
            stamp(pen, outline, (x + 0.8 * across, y + 0.8 * down), size, look.black)
        stamp(pen, outline, (x, y), size, _SHAPE_COLOURS[card.colour])
    style = Type(box.width * 0.25, look.black, box.width - 6, True)
    pen.text(card.colour, box.at(0.5, 0.76), style)
