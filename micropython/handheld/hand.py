"""A scene without `columns`: a hand, the piles, and the other player's cards."""

from cardwidgets.engine.cards import make
from cardwidgets.table.scene import PLAIN, STOCK

from . import load
from .colours import BLUE, FELT, GOLD, GREY, MINT, NAVY, PINK, WHITE
from .screen import encode

if False:
    from typing import Any

    from . import cards
    from .app import App
else:
    cards = load("cards")


class Page(cards.TablePage):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        height, tall = self.screen.height, self.tall
        self.bottom = height - (48 if tall else 29)
        self.first = 0  # of a hand too long to show at once
        self.begin(31 if tall else 16, self.bottom)
        self.update()

    def differs(self, place: int, *state: "Any") -> bool:
        """Whether this part of the screen shows something else. Places are below zero."""
        old, self.screen.shown[place] = self.screen.shown.get(place), state
        return old != state

    def update(self) -> None:
        scene = self.app.session.table.scene()
        tall, fresh = self.tall, scene is not self.last
        self.last = scene
        self.hand(scene, self.bottom - (44 if tall else 31), 36 if tall else 28)
        # A short screen shows the other hand only once it is face up, in place of the piles.
        shown = any(scene.other_hand)
        y = (self.bottom - 30) // 2 if tall else 19
        if not tall and self.differs(-1, shown):
            self.screen.fill(0, y, self.screen.width, 52, FELT)
            for place in range(-6, -1):
                self.screen.shown.pop(place, None)
        if tall or shown:
            self.other_hand(scene.other_hand, 37 if tall else 31)
        if tall or not shown:
            self.piles(scene, y)
        if fresh:
            self.panels(scene)
        if fresh or scene.dialog:
            self.messages(scene)

    def hand(self, scene: "Any", y: int, height: int) -> None:
        screen, count = self.screen, len(scene.faces)
        room = screen.width - 16
        fits = min(count, room // 17)
        step = min(room // max(fits, 1), 28 if self.tall else 24)
        x = (screen.width - fits * step) // 2 + 1
        if scene.cursor is not None and scene.cursor >= 0:
            self.first = max(min(self.first, scene.cursor), scene.cursor - fits + 1)
        first = self.first = min(self.first, count - fits)
        if self.differs(-7, fits):
            screen.fill(8, y, room, height, FELT)
            self.drawn: list[Any] = [None] * fits
            self.marks = bytearray(b"\xff" * fits)
        for place in range(fits):
            card, mark = scene.faces[first + place], scene.marks[first + place]
            chosen = first + place == scene.cursor
            if card is not self.drawn[place] or 2 * mark + chosen != self.marks[place]:
                self.drawn[place], self.marks[place] = card, 2 * mark + chosen
                self.card((x + place * step, y, step - 2, height), card, mark, chosen)
        screen.text(1, y + 9, 7, "\x0e" * (first > 0), WHITE, FELT)
        screen.text(screen.width - 7, y + 9, 7, "\x0f" * (first + fits < count), WHITE, FELT)

    def other_hand(self, faces: "Any", y: int) -> None:
        screen, count = self.screen, len(faces)
        if self.differs(-2, count, any(faces) and faces):
            screen.fill(0, y, screen.width, 26, FELT)
            room = screen.width - 24
            step = min(20, room // max(count - 1, 1))
            if any(faces):  # these must be readable, so the last of a very long hand are left out
                step = max(step, 14)
                count = min(count, room // step + 1)
            x = (screen.width - (count - 1) * step - 18) // 2
            for index in range(count):
                width = min(18, step - 1) if faces[index] else 18
                self.card((x + index * step, y, width, 26), faces[index], PLAIN, False)

    def big_card(self, x: int, y: int, paper: int, edge: int) -> None:
        screen = self.screen
        screen.fill(x + 1, y, 34, 1, edge)
        screen.fill(x + 1, y + 51, 34, 1, edge)
        screen.fill(x, y + 1, 1, 50, edge)
        screen.fill(x + 35, y + 1, 1, 50, edge)
        screen.fill(x + 1, y + 1, 34, 50, paper)

    def caption(self, middle: int, y: int, text: str, colour: int, paper: int, most: int) -> None:
        """Small centred text, with no memory of it."""
        screen, codes = self.screen, encode(text)
        width = min(screen.measure(codes), most)
        if width:
            screen.stamp(screen.tile(width, 12, paper), codes, 0, 0, colour)
            screen.send(middle - width // 2, y, width, 12)

    def piles(self, scene: "Any", y: int) -> None:
        screen, middle = self.screen, self.screen.width // 2
        chosen = scene.cursor == STOCK
        if self.differs(-3, chosen, scene.stock, scene.action):
            paper, colour = (GOLD, NAVY) if chosen else (BLUE if scene.stock else FELT, WHITE)
            self.big_card(middle - 41, y, paper, WHITE if chosen else GREY)
            action = cards.words(scene.action).split(" ")[0]
            self.caption(middle - 23, y + 12, action, colour, paper, 33)
            self.caption(middle - 23, y + 29, str(scene.stock), colour, paper, 33)

        if self.differs(-4, scene.top):
            self.big_card(middle + 5, y, WHITE if scene.top else FELT, WHITE if scene.top else GREY)
            if scene.top:
                upper, lower, colour = cards.face_of(scene.top)
                screen.large(middle + 23, y + 3, upper, colour, WHITE)
                screen.large(middle + 23, y + 26, lower, colour, WHITE)

        if self.differs(-5, scene.cut_suit, scene.cut_card):
            screen.fill(middle - 100, y, 50, 52, FELT)
            if scene.cut_suit:
                self.caption(middle - 75, y + 4, cards.words(("cut-label",)), MINT, FELT, 50)
                self.suit_card(middle - 75, y + 20, scene.cut_card, scene.cut_suit)

        asked = scene.suit != getattr(scene.top, "suit", None) and scene.suit
        if self.differs(-6, asked, scene.penalty):
            screen.fill(middle + 46, y, 60, 52, FELT)
            if asked or scene.penalty:
                label = cards.words(("owed-label" if scene.penalty else "asked-label",))
                self.caption(middle + 76, y + 4, label, GOLD, FELT, 60)
            if scene.penalty:
                screen.large(middle + 76, y + 22, f"+{scene.penalty}"[:3], GOLD, FELT)
            elif asked:
                self.suit_card(middle + 76, y + 20, None, asked)

    def suit_card(self, middle: int, y: int, card: "Any", suit: str) -> None:
        """A small card, or with none just the suit."""
        self.card((middle - 11, y, 22, 28), card or make(" ", "", suit), PLAIN, False)

    def messages(self, scene: "Any") -> None:
        screen, dialog = self.screen, scene.dialog
        width, count = screen.width - 8, 3 if self.tall else 2
        if dialog:
            choices = [cards.words(choice[0]) for choice in dialog.choices]
            choices[dialog.cursor] = "\x0f" + choices[dialog.cursor] + "\x0e"
            lines = [(cards.words(dialog.title), WHITE), ("    ".join(choices), GOLD)]
        else:
            colour = PINK if scene.alert else GOLD if scene.spotlight else GREY
            lines = [(line, colour) for line in screen.wrap(cards.words(scene.note), width)]
            lines += [("", GREY)] * (count - 1 - len(lines))
            if colour == GREY:  # only a warning or a hint may push the status off the screen
                del lines[count - 1 :]
            lines.append((cards.words(scene.status), WHITE))
        for index in range(count):
            text, colour = lines[index] if index < len(lines) else ("", GREY)
            screen.text(4, self.bottom + 2 + self.tall + 14 * index, width, text, colour, NAVY)
