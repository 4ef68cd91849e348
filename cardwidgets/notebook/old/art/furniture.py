"""What surrounds the cards: the felt, players' panels, the status bar, labels and dialogs."""

import textwrap
from dataclasses import dataclass, field

from cardwidgets.engine.cards import SUITS
from cardwidgets.old_table.scene import Dialog, Scene
from cardwidgets.words import say

from ...art.looks import Look, mix
from ...art.pen import Box, Pen, Piece, Type
from ...art.shapes import plate, stamp
from .cards import suit_colour

WIDTH, HEIGHT = 800, 520
STATUS_BAR = Box(0, HEIGHT - 64, WIDTH, 64)
FELT = Box(0, 0, WIDTH, STATUS_BAR.y)


@dataclass
class Picture:
    """A scene, laid out. Later pieces and targets lie on top of earlier ones."""

    pieces: list[Piece] = field(default_factory=list)
    targets: list[tuple[int, Box]] = field(default_factory=list)  # of the dialog, if there is one

    def target_at(self, x: float, y: float) -> int | None:
        return next((target for target, box in reversed(self.targets) if box.holds(x, y)), None)


def wrap(text: str, size: float, width: float, most: int) -> tuple[str, ...]:
    return tuple(textwrap.wrap(text, int(width / size / 0.5), max_lines=most, placeholder="..."))


def felt(look: Look) -> Piece:
    """It runs on under the status bar: two edges that meet inside a pixel would leave a seam."""
    return Piece(plate, FELT.grown(2), (0, look.felt), 0)


def label(box: Box, text: str, style: Type, colour: str | None = None, radius: float = 0) -> Piece:
    """A line of text, on a plate if it has a colour."""
    return Piece(_draw_label, box, (text, style, colour, radius))


def _draw_label(
    pen: Pen, box: Box, text: str, style: Type, colour: str | None, radius: float
) -> None:
    if colour:
        plate(pen, box, radius, colour)
    pen.text(text, box.at({"left": 0, "center": 0.5, "right": 1}[style.align], 0.5), style)


def panel(look: Look, box: Box, scene: Scene, player: int) -> Piece:
    """A name and its figures. A tall box gets a figure to a line."""
    name, to_move, figures = scene.panels[player]
    to_move = to_move and len(scene.panels) > 1
    return Piece(_draw_panel, box, (look, name, to_move, tuple(map(say, figures))), 2)


def _draw_panel(
    pen: Pen, box: Box, look: Look, name: str, to_move: bool, figures: tuple[str, ...]
) -> None:
    if to_move:
        plate(pen, box.grown(2), look.radius and look.radius + 4, look.accent)
    plate(pen, box, look.radius and look.radius + 2, look.bar)
    x, y, room = box.x + 12, box.y + 18, box.width - 24
    if to_move:
        stamp(pen, "pointer", (x + 4, y), 12, look.accent)
    indent = 16 * to_move
    pen.text(
        name,
        (x + indent, y),
        Type(17, look.accent if to_move else look.on_bar, room - indent, True, "left"),
    )
    if box.height > 80:
        for row, figure in enumerate(figures):
            pen.text(figure, (x, y + 38 * (row + 1)), Type(26, look.on_bar, room, True, "left"))
    else:
        pen.text("  ·  ".join(figures), (x, y + 23), Type(16, look.on_bar, room, align="left"))


def status_bar(look: Look, scene: Scene, caption: str) -> Piece:
    status, note = (say(message) if message else "" for message in (scene.status, scene.note))
    return Piece(_draw_status, STATUS_BAR, (look, status, note, scene.alert, caption), 2)


def _draw_status(
    pen: Pen, box: Box, look: Look, status: str, note: str, alert: bool, caption: str
) -> None:
    plate(pen, box._replace(height=box.height + 2), 0, look.bar)  # under any chart, as the felt
    quiet = mix(look.on_bar, look.bar, 0.2)
    pen.text(status, (16, box.y + 19), Type(19, look.on_bar, 630, True, "left"))
    pen.text(caption, (box.right - 16, box.y + 19), Type(13, quiet, 130, align="right"))
    x = 16
    if alert:
        stamp(pen, "disc", (x + 9, box.y + 45), 18, look.alert)
        pen.text("!", (x + 9, box.y + 45), Type(15, "#000000", 12, True))
        x += 26
    room = box.right - 16 - x
    size = 16 if len(wrap(note, 15, room, 2)) < 2 else 13
    lines = wrap(note, size - 1, room, 2)
    for row, line in enumerate(lines):
        y = box.y + 45 + 15 * row - 6 * (len(lines) - 1)
        pen.text(line, (x, y), Type(size, look.alert if alert else quiet, room, align="left"))


def add_dialog(picture: Picture, look: Look, dialog: Dialog, middle: float) -> None:
    """Lay the dialog over the picture, centred at the height `middle`. It takes every click."""
    count = len(dialog.choices)
    width = 480 if dialog.suits or count < 4 else min(760, 140 * count + 30)
    lines = [row for line in dialog.lines for row in wrap(say(line), 17, width - 48, 3)]
    button_height = 78 if dialog.suits else 42
    height = 84 + 25 * len(lines) + 8 * bool(lines) + button_height
    box = Box((WIDTH - width) / 2, max(8, middle - height // 2), width, height)
    picture.pieces.append(Piece(_draw_dialog, box, (look, say(dialog.title), tuple(lines)), 8))

    picture.targets = []
    step = min((width - 30) / count, 210)
    for index, (words, _) in enumerate(dialog.choices):
        x = WIDTH / 2 + step * (index - count / 2) + 5
        button = Box(x, box.bottom - button_height - 20, step - 10, button_height)
        suit = SUITS[index] if dialog.suits and index < len(SUITS) else ""
        details = look, say(words), suit, index == dialog.cursor
        picture.pieces.append(Piece(_draw_button, button, details, 5))
        picture.targets.append((index, button))


def _draw_dialog(pen: Pen, box: Box, look: Look, title: str, lines: tuple[str, ...]) -> None:
    radius = look.radius * 2
    plate(pen, box.grown(3).moved(0, 4), radius and radius + 3, mix(look.felt, "#000000", 0.7))
    plate(pen, box.grown(2), radius and radius + 2, look.accent)
    plate(pen, box, radius, look.bar)
    pen.text(title, (WIDTH / 2, box.y + 33), Type(25, look.accent, box.width - 40, True))
    for row, line in enumerate(lines):
        pen.text(line, (WIDTH / 2, box.y + 70 + 25 * row), Type(17, look.on_bar, box.width - 40))


def _draw_button(pen: Pen, box: Box, look: Look, words: str, suit: str, chosen: bool) -> None:
    if chosen:
        plate(pen, box.grown(4.5), look.radius and look.radius + 4, look.accent)
        plate(pen, box.grown(2), look.radius and look.radius + 2, look.bar)
    fill, ink = mix(look.bar, look.on_bar, 0.2), look.on_bar
    if suit:
        fill, ink = look.face, suit_colour(look, suit)
    elif chosen:
        fill, ink = look.accent, look.on_accent
    plate(pen, box, look.radius, fill)
    if suit:
        stamp(pen, suit, box.at(0.5, 0.38), 38, ink)
    pen.text(
        words,
        box.at(0.5, 0.8 if suit else 0.5),
        Type(14 if suit else 16, ink, box.width - 10, True),
    )
