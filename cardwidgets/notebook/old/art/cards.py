"""The faces and backs of cards, and the marks that a scene puts on them."""

from cardwidgets.engine.cards import Card
from cardwidgets.old_table.scene import CUTS, KNOWN, MATCHED, MISSED, NEW, OPEN, UNPLAYABLE

from ...art.looks import Look, mix
from ...art.pen import Box, Pen, Piece, Point, Type
from ...art.shapes import plate, ring, stamp

_SHAPE_COLOURS = {"blue": "#1f5fd6", "green": "#0c8a3c", "red": "#d81e2c", "yellow": "#f7c600"}
_GOLD, _SKIN = "#e0a512", "#c98f5e"
_ROOMY = 80  # a card this wide has room for every pip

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


def card_piece(look: Look, box: Box, card: Card | None, mark: int = 0, number: str = "") -> Piece:
    """A card, face down if it is None."""
    reach = 19 if mark in (CUTS, NEW) else 5 if mark in (OPEN, MISSED) else 2
    return Piece(_draw_card, box, (look, card, mark, number), reach)


def is_plain_back(piece: Piece) -> bool:
    """Whether it is a face-down card with no number."""
    return piece.draw is _draw_card and piece.details[1] is None and not piece.details[3]


def suit_colour(look: Look, suit: str) -> str:
    return look.red if suit in "HD" else look.black


def _draw_card(pen: Pen, box: Box, look: Look, card: Card | None, mark: int, number: str) -> None:
    if mark in (OPEN, MISSED, CUTS):
        plate(pen, box.grown(3), look.radius + 3, look.accent if mark == OPEN else look.alert)
    else:
        edge = Box(box.x - 0.7, box.y - 0.5, box.width + 1.4, box.height + 2)
        plate(pen, edge, look.radius and look.radius + 0.7, mix(look.felt, "#000000", 0.55))
    if card is None:
        _draw_back(pen, box, look, number)
        return

    faded = {MATCHED: 0.3, KNOWN: 0.3, UNPLAYABLE: 0.2}.get(mark, 0)
    paper = mix(look.face, look.back if mark == KNOWN else look.felt, faded)
    plate(pen, box, look.radius, paper)
    if card.suit:
        _draw_suited(pen, box, look, card, paper)
    elif "-" in card:
        _draw_shape(pen, box, look, card)
    else:
        pen.text(card, box.at(0.5, 0.5), Type(box.height * 0.55, look.black, box.width - 6, True))

    if mark in (MATCHED, MISSED):
        sign = "tick" if mark == MATCHED else "cross"
        y = box.bottom - 8 if box.width < _ROOMY else box.y + 9  # clear of the second index
        stamp(pen, sign, (box.right - 7.5, y), 8, look.black)
    if number and mark != MATCHED:
        pen.text(number, (box.x + 3, box.bottom - 7), Type(9, look.black, 14, align="left"))
    if mark in (CUTS, NEW):
        tag = Box(box.x, box.y - 18, 38, 15)
        plate(pen, tag, min(look.radius, 4), look.alert if mark == CUTS else look.accent)
        word = "CUTS" if mark == CUTS else "NEW"
        pen.text(word, tag.at(0.5, 0.5), Type(11, "#000000", 34, True))


def _draw_back(pen: Pen, box: Box, look: Look, number: str) -> None:
    plain = look.back == look.felt  # then an outline is all that shows the card
    plate(pen, box, look.radius, look.on_back if plain else look.face)
    plate(pen, box.grown(-1.5 if plain else -2.5), max(look.radius - 2, 0), look.back)
    centre, side = box.at(0.5, 0.5), min(box.width, box.height)
    if number:
        pen.text(number, centre, Type(side * 0.42, look.on_back, box.width - 10, True))
        return
    for size, share in ((0.86, 0.3), (0.66, 0), (0.36, 0.65)):
        stamp(pen, "D", centre, side * size, mix(look.back, look.on_back, share))


def _draw_suited(pen: Pen, box: Box, look: Look, card: Card, paper: str) -> None:
    ink = suit_colour(look, card.suit)
    if box.width < _ROOMY:
        pen.text(card.rank, box.at(0.5, 0.26), Type(box.height * 0.38, ink, box.width - 8, True))
        stamp(pen, card.suit, box.at(0.5, 0.69), box.height * 0.4, ink)
        return

    for turn, x, y in ((1, box.x, box.y), (-1, box.right, box.bottom)):
        style = Type(21, ink, 18, True, upside_down=turn < 0)
        pen.text(card.rank, (x + 11 * turn, y + 15 * turn), style)
        stamp(pen, card.suit, (x + 11 * turn, y + 33 * turn), 12 * turn, ink)
    x, y = box.at(0.5, 0.5)
    if card.rank == "A" or box.width > box.height:
        stamp(pen, card.suit, (x, y), 42, ink)
    elif card.rank in _PIPS:
        size = 15 if len(_PIPS[card.rank]) > 8 else 18
        for column, row in _PIPS[card.rank]:
            at = x + column * box.width * 0.145, y + row * box.height * 0.29
            stamp(pen, card.suit, at, -size if row > 0 else size, ink)
    else:
        _draw_court(pen, Box(x - 21, y - 42, 42, 84), card, ink, paper)


def _draw_court(pen: Pen, frame: Box, card: Card, ink: str, paper: str) -> None:
    x, y = frame.at(0.5, 0.5)
    plate(pen, frame, 3, mix(paper, _GOLD, 0.2))
    ring(pen, frame, 3, 0.8, mix(paper, ink, 0.5))
    if card.rank == "Q":
        plate(pen, Box(x - 14, y - 18, 28, 32), 9, "#3b2a20")
    stamp(pen, "shoulders", (x, y + 20), 40, ink)
    plate(pen, Box(x - 20, y + 33, 40, 8), 0, ink)
    stamp(pen, "disc", (x, y - 5), 23, _SKIN)
    if card.rank == "K":
        pen.polygon(
            [
                (x - 11, y - 2),
                (x, y + 1),
                (x + 11, y - 2),
                (x + 7, y + 9),
                (x, y + 15),
                (x - 7, y + 9),
            ],
            "#e9e6df",
        )
    for side in (-4.5, 4.5):
        stamp(pen, "disc", (x + side, y - 5.5), 2.8, "#16181d")
    stamp(pen, card.rank, (x, y - 20), 30, ink if card.rank == "J" else _GOLD)
    stamp(pen, card.suit, (x, y + 28), 17, paper)


def _draw_shape(pen: Pen, box: Box, look: Look, card: Card) -> None:
    """The colour is written out too, for anyone who cannot tell them apart."""
    (x, y), size = box.at(0.5, 0.39), box.width * 0.58
    centres = [(x, y - 0.24 * size), (x, y + 0.24 * size)] if card.rank == "equals" else [(x, y)]
    outline = "bar" if card.rank == "equals" else card.rank
    for x, y in centres:
        for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):  # yellow needs a dark edge
            stamp(pen, outline, (x + 0.8 * across, y + 0.8 * down), size, look.black)
        stamp(pen, outline, (x, y), size, _SHAPE_COLOURS[card.colour])
    pen.text(
        card.colour, box.at(0.5, 0.76), Type(box.width * 0.25, look.black, box.width - 6, True)
    )


def draw_cursor(pen: Pen, box: Box, look: Look) -> None:
    """Four corners, so that it is told from a ring by its shape."""
    for across, down in _FOUR:
        x, y = box.grown(4).at((across + 1) / 2, (down + 1) / 2)
        for colour, out in ((mix(look.felt, "#000000", 0.6), 0.9), (look.cursor, 0)):
            arm, thick = 17 + out, 4 + out
            corner = (
                (-out, -out),
                (arm, -out),
                (arm, thick),
                (thick, thick),
                (thick, arm),
                (-out, arm),
            )
            pen.polygon([(x - across * dx, y - down * dy) for dx, dy in corner], colour)


def draw_spotlight(pen: Pen, box: Box, look: Look) -> None:
    ring(pen, box, look.radius, 4, look.accent)
    stamp(pen, "down", (box.x + box.width / 2, box.y - 4.5), 23, "#000000")
    stamp(pen, "down", (box.x + box.width / 2, box.y - 5), 18, look.accent)
