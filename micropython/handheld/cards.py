"""What the two layouts of a table share: cards, the players' figures, and messages."""

from cardwidgets.table.scene import CUTS, MATCHED, MISSED, NEW, UNPLAYABLE
from cardwidgets.words import say

from .colours import BLACK, BLUE, FELT, GOLD, GREEN, GREY, MINT, NAVY, PINK, RED, WHITE
from .screen import encode

if False:
    from typing import Any

    from .app import App


def pips(value: "Any") -> "Any":
    """A message, with 7H turned into a 7 and a heart."""
    if type(value) in (tuple, list):
        return type(value)([pips(part) for part in value])
    if getattr(value, "suit", None):
        return "".join([chr("SHDC".find(c) + 1) if c in "SHDC" else c for c in str(value)])
    return value


def words(message: "Any") -> str:
    return say(pips(message), True) if message else ""


def face_of(card: "Any") -> "tuple[str, str, int]":
    """The upper and lower halves of a card, and their colour."""
    rank, suit = getattr(card, "rank", None) or str(card), getattr(card, "suit", None)
    if suit:
        pip, colour = chr("SHDC".find(suit) + 1), RED if suit in "HD" else BLACK
        return (pip, "", colour) if rank == " " else (rank, pip, colour)
    if rank in ("plus", "equals", "rectangle"):  # with its initial, for the colour-blind
        initial = str(card)[0].upper()
        colour = (BLUE, GREEN, RED, 0x20CC)["BGRY".find(initial)]
        return initial, chr("per".find(rank[0]) + 5), colour
    return rank[:2], "", BLACK


class TablePage:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.screen = app.screen
        self.key = app.session.key
        self.tall = app.screen.height >= 200
        self.last: Any = None  # the scene on the screen
        self.unheard = False

    def step(self) -> None:
        if self.unheard != self.app.buzzer.unheard:
            self.unheard = not self.unheard
            self.screen.text(self.screen.width - 10, 2, 9, "\x12" * self.unheard, GOLD, NAVY)
        self.app.session.step()

    def card(self, box: "Any", card: "Any", mark: int, chosen: bool, label: str = "") -> None:
        """`box` is x, y, width and height. A card of None is face down, and shows the label."""
        screen, (_, _, width, height) = self.screen, box
        paper = WHITE if card else BLUE
        if mark in (MISSED, CUTS):
            paper = PINK
        elif mark in (MATCHED, NEW):
            paper = MINT
        elif mark == UNPLAYABLE:
            paper = GREY
        tile = screen.tile(width, height, GOLD if chosen else paper)
        if card:
            upper, lower, colour = face_of(card)
            if chosen and paper != WHITE:
                tile.fill_rect(2, 2, width - 4, height - 4, paper)
        else:
            upper, lower, colour = label, "", BLACK if chosen else WHITE
            tile.rect(0, 0, width, height, WHITE if chosen else GREY)
            if not label:
                tile.rect(4, 4, width - 8, height - 8, NAVY if chosen else 0x7C5C)
        y = (height - 22) // 2 if lower else (height - 10) // 2
        for half in (upper, lower):
            if half:
                codes = encode(half)
                screen.stamp(tile, codes, (width + 1 - screen.measure(codes)) // 2, y, colour)
                y += 11
        for x in (0, width - 1):
            tile.pixel(x, 0, FELT)
            tile.pixel(x, height - 1, FELT)
        screen.send(*box)

    def panel(self, panel: "Any", x: int, y: int, width: int) -> None:
        """A name, and as many of its figures as fit."""
        name, to_move, figures = panel
        text = self.screen.text
        count = min(len(figures), 3) if width > 200 else 1
        room = width - (0, 58, 126, 158)[count]
        text(x + 1, y, 8, "\x0f" * to_move, GOLD, NAVY)
        text(x + 9, y, room - 11, name, WHITE, NAVY)
        for index in range(count):
            figure = words(figures[index]) if index < len(figures) else ""
            text(x + room + (0, 59, 124)[index], y, (58, 64, 34)[index], figure, GREY, NAVY)

    def panels(self, scene: "Any") -> None:
        """At the top: a line each on a tall screen, or side by side."""
        width = self.screen.width - 11
        for index, panel in enumerate(scene.panels[:2]):
            if self.tall or len(scene.panels) == 1:
                self.panel(panel, 0, 2 + 15 * index, width)
            else:
                self.panel(panel, index * width // 2, 2, width // 2)

    def begin(self, top: int, bottom: int) -> None:
        """Bars for the figures and the messages, with felt between."""
        screen = self.screen
        screen.shown = {}
        screen.fill(0, 0, screen.width, top, NAVY)
        screen.fill(0, top, screen.width, bottom - top, FELT)
        screen.fill(0, bottom, screen.width, screen.height - bottom, NAVY)
