"""What the two layouts of a table share: rows of cards, the players' figures, and messages."""

from cardwidgets.engine.cards import SUITS
from cardwidgets.words import say

from .screen import BLUE, FELT, GOLD, GREY, NAVY, PINK, RED, WHITE, encode

if False:
    from typing import Any

    from .screen import Screen

    Face = tuple[bytes, bytes, int]  # the upper half, the lower half, and their colour

_MINT = 0x38B7  # #b0e4c0
_DULL_GOLD = 0x69CD  # #c8ac48
_PALE_BLUE = 0x7C5C  # #588ce0

_PAPERS = WHITE, WHITE, _MINT, PINK, WHITE, GREY, PINK, _MINT  # by the marks of table/scene.py


def pips(value: "Any") -> "Any":
    """A message, with 7H turned into 7♥."""
    if type(value) in (tuple, list):
        return type(value)(map(pips, value))
    if getattr(value, "suit", None):
        value = str(value)
        for index in range(4):
            if SUITS[index] in value:
                value = value.replace(SUITS[index], "♠♥♦♣"[index])
    return value


def words(message: "Any") -> str:
    return say(pips(message), True) if message else ""


def suited(rank: str, suit: str) -> "Face":
    index = "SHDC".find(suit)
    return encode(rank), bytes((index + 1,)), RED if 0 < index < 3 else 0


def face_of(card: "Any") -> "Face":
    rank = getattr(card, "rank", None) or str(card)
    if getattr(card, "suit", None):
        return suited(rank, card.suit)
    return encode(rank)[:2], b"", 0


def card(screen: "Screen", box: "Any", face: "Face", paper: int, edge: int) -> None:
    """`box` is x, y, width and height."""
    (_, _, width, height), (upper, lower, colour) = box, face
    tile = screen.tile(width, height, paper)
    if edge != paper:
        tile.rect(0, 0, width, height, edge)
    if edge == GOLD or not (upper or lower):
        inset = 1 if edge == GOLD else 4
        tile.rect(
            inset, inset, width - 2 * inset, height - 2 * inset, GOLD if inset == 1 else colour
        )
    y = (height - (22 if upper and lower else 10)) // 2
    for half in upper, lower:
        if half:
            screen.stamp(tile, half, (width + 1 - screen.measure(half)) // 2, y, colour)
            y += 11
    for x in 0, width - 1:
        tile.pixel(x, 0, FELT)
        tile.pixel(x, height - 1, FELT)
    screen.send(*box)


def _changed(screen: "Screen", area: "Any", row: "Any") -> "Any":
    """The places that differ from what the area shows. They are taken to be painted next."""
    faces, marks, cursor = row
    old_faces, old_marks, old_cursor = screen.shown.get(-area[1], (None, b"", None))
    screen.shown[-area[1]] = row
    if old_faces is None or len(old_faces) != len(faces):
        screen.fill(*area + (FELT,))
        return range(len(faces))
    changed = [] if cursor == old_cursor else [cursor, old_cursor]
    if faces != old_faces or marks != old_marks:
        for at in range(len(faces)):
            if (faces[at] is not old_faces[at] or marks[at] != old_marks[at]) and at not in changed:
                changed.append(at)
    return changed


def spread(
    screen: "Screen",
    area: "Any",
    columns: int,
    row: "Any",
    look: "Any" = face_of,
    numbered: bool = False,
) -> None:
    """Centre cards in an area, and send those that changed. `row` is faces, marks and cursor."""
    x, y, width, height = area
    faces, marks, cursor = row
    count = len(faces)
    rows = -(-count // columns) or 1
    across, down = min(width // columns, 27), min(height // rows, 34)
    size = min(across - 2, 21), min(down - 2, 29)
    x += (width - (columns - 1) * across - size[0]) // 2
    y += (height - (rows - 1) * down - size[1]) // 2
    for at in _changed(screen, area, row):
        if at is not None and 0 <= at < count:
            chosen = at == cursor
            if faces[at]:
                face, paper = look(faces[at]), _PAPERS[marks[at]]
                edge = GOLD if chosen else paper
                if chosen and paper in (WHITE, GREY):
                    paper = GOLD if paper == WHITE else _DULL_GOLD
            else:
                ink = NAVY if chosen else WHITE if numbered else _PALE_BLUE
                face = str(at + 1).encode() if numbered else b"", b"", ink
                paper, edge = (GOLD, WHITE) if chosen else (BLUE, GREY)
            box = (x + at % columns * across, y + at // columns * down) + size
            card(screen, box, face, paper, edge)


def bars(screen: "Screen", top: int, bottom: int) -> None:
    """Clear the bars above and below the felt."""
    screen.fill(0, 0, screen.width, top, NAVY)
    screen.fill(0, bottom, screen.width, screen.height - bottom, NAVY)


def panels(screen: "Screen", scene: "Any") -> None:
    """Each player's name and figures: a line each if there is room, or else side by side."""
    halves = len(scene.panels) > 1 and not screen.tall
    width = screen.width // 2 if halves else screen.width
    before, screen.shown[0] = screen.shown.get(0), scene.panels
    for index, (name, to_move, figures) in enumerate(scene.panels[:2]):
        x, y = (index * width, 2) if halves else (0, 2 + 15 * index)
        room = width - (52 if halves else 156)
        screen.text(x + 1, y, 8, "\x0f" if to_move else "", GOLD)
        if not before or before[index][0] != name:
            screen.text(x + 8, y, room - 9, name, WHITE)
        elif before[index][2] == figures:
            continue
        for place in range(1 if halves else 3):
            figure = say(figures[place], True) if place < len(figures) else ""
            screen.text(
                x + room + 61 * place, y, 52 if halves else (59, 59, 34)[place], figure, GREY
            )


def note_colour(scene: "Any") -> int:
    return PINK if scene.alert else GOLD if scene.spotlight else GREY
