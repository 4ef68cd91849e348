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
    middle, chosen = screen.width // 2, scene.cursor == -1
    if scene.action and _differs(screen, -1, chosen):
        _frame(screen, middle - 42, y, 3, GOLD if chosen else FELT)
        _frame(screen, middle - 42, y, 1, GOLD if chosen else GREY)
    if scene.action and _differs(screen, -2, scene.stock, scene.action):
        paper = BLUE if scene.stock else FELT
        screen.fill(middle - 42, y, 36, 50, paper)
        screen.centre(
            middle - 24, y + 11, cards.words(scene.action).split(" ")[0][:5], WHITE, paper
        )
        screen.centre(middle - 24, y + 28, str(scene.stock), WHITE, paper)


def _top(screen: "Screen", scene: "Any", y: int) -> None:
    """The top card, with the cut suit on one side and what it demands on the other."""
    middle, top = screen.width // 2, scene.top
    if _differs(screen, -3, top):
        _frame(screen, middle + 6, y, 1, WHITE if top else GREY)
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
        lines = screen.wrap(cards.words(scene.note), width)
        colour, last = cards.note_colour(scene), cards.words(scene.status)
    for index in range(count):
        text = lines[index] if index < len(lines) else ""
        if index == count - 1 and (colour == GREY or not text):  # a warning may take this line too
            text, colour = last, WHITE
        screen.text(4, y + 14 * index, width, text, colour)


def _hand(screen: "Screen", scene: "Any", y: int) -> None:
    count, width = len(scene.faces), screen.width
    fits = min(count, (width - 16) // 17) or 1  # a longer hand has pages
    cursor = -1 if scene.cursor is None else scene.cursor
    first = max(0, min(cursor // fits * fits, count - fits))
    page = scene.faces[first : first + fits], scene.marks[first : first + fits], cursor - first
    cards.spread(screen, (8, y, width - 16, 31), fits, page)
    screen.text(1, y + 10, 7, "\x0e" if first else "", WHITE, FELT)
    screen.text(width - 7, y + 10, 7, "\x0f" if first + fits < count else "", WHITE, FELT)


def paint(screen: "Screen", table: "Any", moved: bool) -> None:
    scene, tall, width = table.scene(), screen.tall, screen.width
    top, bottom = (31, screen.height - 48) if tall else (16, screen.height - 29)
    row = bottom - (42 if tall else 32)
    # A short screen shows the other hand only once it is face up, in place of the piles.
    others = scene.other_hand[: width // 16]
    revealed = any(others)
    if _differs(screen, -6, revealed and not tall):
        screen.shown = {-6: screen.shown[-6]}
        cards.bars(screen, top, bottom)
        screen.fill(0, top, width, bottom - top, FELT)

    _hand(screen, scene, row)
    if tall or not revealed:
        for pile in _stock, _top:
            pile(screen, scene, (top + row - 18) // 2 if tall else 20)
    if not moved:
        if tall or revealed:
            page = others, bytes(len(others)), None
            cards.spread(screen, (0, 37, width, 28), len(others) or 1, page)
        cards.panels(screen, scene)
        _messages(screen, scene, bottom + (4 if tall else 2))
