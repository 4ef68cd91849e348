"""The painter for a scene without `columns`: a hand, the piles, and the other player's cards."""

from . import cards
from .screen import BLUE, FELT, GOLD, GREY, WHITE

if False:
    from typing import Any

    from .screen import Screen


def _differs(screen: "Screen", place: int, *state: "Any") -> bool:
    """Whether a part of the table shows something else. It is taken to be painted next."""
    old, screen.shown[place] = screen.shown.get(place), state
    return old != state


def _frame(screen: "Screen", x: int, y: int, thickness: int, colour: int) -> None:
    """Round a large card."""
    width, height = 36 + 2 * thickness, 50 + 2 * thickness
    x, y = x - thickness, y - thickness
    for far in 0, 1:
        screen.fill(x + 1, y + far * (height - thickness), width - 2, thickness, colour)
        screen.fill(x + far * (width - thickness), y + 1, thickness, height - 2, colour)


def _aside(screen: "Screen", middle: int, y: int, label: "Any", face: "Any") -> None:
    """A label and a small card, beside the piles."""
    screen.fill(middle - 28, y, 56, 50, FELT)
    screen.centre(middle, y + 3, cards.words(label), WHITE, FELT)
    if face:
        cards.card(screen, (middle - 10, y + 19, 21, 29), face, WHITE, WHITE)


def _stock(screen: "Screen", scene: "Any", y: int) -> None:
    x, chosen, paper = screen.width // 2 - 42, scene.cursor == -1, BLUE if scene.stock else FELT
    if _differs(screen, -1, chosen):
        _frame(screen, x, y, 3, GOLD if chosen else FELT)
        if not chosen:
            _frame(screen, x, y, 1, GREY)
    if _differs(screen, -2, paper, scene.action[0]):
        screen.fill(x, y, 36, 26, paper)
        screen.centre(x + 18, y + 11, cards.words(scene.action).split(" ")[0][:5], WHITE, paper)
    if _differs(screen, -8, scene.stock):
        screen.fill(x, y + 26, 36, 24, paper)
        screen.centre(x + 18, y + 28, str(scene.stock), WHITE, paper)


def _top(screen: "Screen", scene: "Any", y: int) -> None:
    """The top card, with the cut suit on one side and what it demands on the other."""
    middle, top = screen.width // 2, scene.top
    if _differs(screen, -7, not top):
        _frame(screen, middle + 6, y, 1, WHITE if top else GREY)
    if _differs(screen, -3, top):
        screen.fill(middle + 6, y, 36, 50, WHITE if top else FELT)
        if top:
            upper, lower, colour = cards.face_of(top)
            screen.centre(middle + 24, y + 2, upper.decode(), colour, WHITE, 2)
            screen.centre(middle + 24, y + 25, lower.decode(), colour, WHITE, 2)
    if scene.cut_suit and _differs(screen, -4, scene.cut_suit, scene.cut_card):
        face = cards.suited(scene.cut_card.rank if scene.cut_card else "", scene.cut_suit)
        _aside(screen, middle - 78, y, ("cut-label",), face)
    asked = scene.suit != getattr(top, "suit", None) and scene.suit
    if _differs(screen, -5, asked, scene.penalty):
        label = ("owed-label",) if scene.penalty else asked and ("asked-label",)
        _aside(screen, middle + 78, y, label, asked and cards.suited("", asked))
        if scene.penalty:
            screen.centre(middle + 78, y + 21, f"+{min(scene.penalty, 99)}", GOLD, FELT, 2)


def _messages(screen: "Screen", scene: "Any", y: int) -> None:
    width, count, dialog = screen.width - 14, 3 if screen.tall else 2, scene.dialog
    if dialog:
        choices = [cards.words(choice[0]) for choice in dialog.choices]
        choices[dialog.cursor] = "\x0f " + choices[dialog.cursor] + " \x0e"
        lines, colour, last = ["     ".join(choices)], GOLD, cards.words(dialog.title)
    else:
        note = scene.note
        if note and note[0] == "got":  # its brief words have no use for the public message
            note = "got", 0, note[2]
        lines = screen.wrap(cards.words(note), width)
        colour, last = cards.note_colour(scene), cards.words(scene.status)
    for index in range(count):
        text = lines[index] if index < len(lines) else ""
        if index == count - 1 and (colour == GREY or not text):  # a warning may take this line too
            text, colour = last, WHITE
        screen.text(4, y + 14 * index, width, text, colour)


def _hand(screen: "Screen", scene: "Any", area: "Any", rows: int) -> None:
    count, y = len(scene.faces), area[1] + 10
    fits = min(count, area[2] // 17 * rows) or 1  # a longer hand has pages
    cursor = -1 if scene.cursor is None else scene.cursor
    first = max(0, min(cursor // fits * fits, count - fits))
    page = scene.faces[first : first + fits], scene.marks[first : first + fits], cursor - first
    cards.spread(screen, area, -(-fits // rows), page)
    screen.text(1, y, 7, "\x0e" if first else "", WHITE, FELT)
    screen.text(screen.width - 7, y, 7, "\x0f" if first + fits < count else "", WHITE, FELT)


def paint(screen: "Screen", table: "Any", moved: bool) -> None:
    scene, tall, width = table.scene(), screen.tall, screen.width
    top, bottom = (31, screen.height - 48) if tall else (16, screen.height - 29)
    # A long hand takes more rows, and pushes the piles up, while there is room.
    rows = min(-(-len(scene.faces) // ((width - 16) // 17)), (bottom - top - 57) // 26) or 1
    row = bottom - (25 * rows + 4 if rows > 1 else 42 if tall else 32)
    piles = min((top + bottom) // 2 - 30, row - 54) if tall else 20
    # With no room for both, the other hand shows only once it is face up, in place of the piles.
    others, both = scene.other_hand[: width // 16], piles > 60
    revealed = any(others)
    if _differs(screen, -6, revealed and not both, rows):
        screen.shown = {-6: screen.shown[-6]}
        cards.bars(screen, top, bottom)
        screen.fill(0, top, width, bottom - top, FELT)

    _hand(screen, scene, (8, row, width - 16, max(31, 26 * rows)), rows)
    if both or not revealed:
        _top(screen, scene, piles)
        if scene.action:
            _stock(screen, scene, piles)
    if not moved:
        if both or revealed:
            page = others, bytes(len(others)), None
            cards.spread(screen, (0, 37, width, 28), len(others) or 1, page)
        cards.panels(screen, scene)
        _messages(screen, scene, bottom + (4 if tall else 2))
