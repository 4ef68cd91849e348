"""A dialog: a question over the table, a result beside it, or a score sheet."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardwidgets.engine.words import say
from cardwidgets.table.scene import WIN, Dialog, Scene, SheetRow

from ..art.animals import HAPPY, portrait
from ..art.cards import card_piece
from ..art.celebration import draw_cup
from ..art.furniture import button_piece, ground, quiet_ink
from ..art.lettering import Paragraph, clipped, height_of, label, set_lines, text_block, width_of
from ..art.looks import Look, mix
from ..art.pen import Pen, Piece, Rect, Type
from ..art.shapes import plate
from .fans import small_fan
from .laid_out import WIDE, LaidOut
from .status import status_height

if TYPE_CHECKING:
    from cardwidgets.engine.words import Message

_BUTTON, _GAP, _MARGIN = 44, 8, 12
_DOCK_WIDTH = 280
_BANNER = 52
_ROW = 66  # of a score sheet, at most


def docks(dialog: Dialog | None) -> bool:
    """A result stands beside the cards, so that they stay in view. A score sheet has its own."""
    return dialog is not None and dialog.kind == "result" and not dialog.rows


def split_for_dock(look: Look, dialog: Dialog, room: Rect) -> tuple[Rect, Rect]:
    """The room for the cards, and the room for the dialog."""
    if room.width > 1.15 * room.height:
        return room.split_across(room.width - min(_DOCK_WIDTH, room.width * 0.45))
    height = _height_wanted(look, dialog, room.width - 2 * _MARGIN)
    return room.split_down(room.height - min(height, room.height * 0.5))


def add_docked(laid_out: LaidOut, scene: Scene, dialog: Dialog, box: Rect) -> None:
    laid_out.pieces.append(ground(box, laid_out.look.bar))
    height = _height_wanted(laid_out.look, dialog, box.width - 2 * _MARGIN)
    _fill(laid_out, scene, dialog, box.centred(box.width, min(height, box.height)))


def add_floating(laid_out: LaidOut, scene: Scene, dialog: Dialog, room: Rect) -> None:
    """A question in play leaves the hand in view."""
    if dialog.kind in ("suit", "hand-over"):
        _add_at_foot(laid_out, scene, dialog, room)
        return
    room = room.grown(-8)
    width = min(room.width, 660 if dialog.rows else 480)
    height = _height_wanted(laid_out.look, dialog, width - 2 * _MARGIN)
    box = room.centred(width, min(round(height), room.height))
    if dialog.kind == "move":  # it may be a choice of player
        above_hand = room.at(0, 0.55)[1] - box.height if room.height > room.width else 0
        box = box._replace(y=round(max(room.y, above_hand)))
    laid_out.pieces.append(Piece(_draw_frame, box, (laid_out.look,), 8))
    _fill(laid_out, scene, dialog, box)


def _add_at_foot(laid_out: LaidOut, scene: Scene, dialog: Dialog, room: Rect) -> None:
    """In the status bar's place, the buttons are near the thumb, but never where a card has just
    been pressed. A hand-over repeats what the bar said of the last move."""
    look, is_suit = laid_out.look, dialog.kind == "suit"
    paragraphs = [Paragraph(say(dialog.title), 19, look.accent, True)]
    if scene.note and not is_suit:
        paragraphs.append(Paragraph(say(scene.note), 15, look.on_bar))

    height = status_height(room) + 8
    if room.width < WIDE:
        height = max(height, 82) if is_suit else 124  # the hand that it covers is face down
    box = laid_out.dialog = room.split_down(room.height - height)[1]
    laid_out.pieces += [ground(box.moved(0, -2), look.accent), ground(box, look.bar)]
    inside = box.centred(min(box.width - 16, 760), box.height - 12)
    words, buttons = inside.split_down(inside.height * 0.33 if is_suit else inside.height - 50)
    if room.width >= WIDE:
        words, buttons = inside.split_across(inside.width - (400 if is_suit else 220))
    lines = set_lines(paragraphs, words.width, words.height + 4)
    laid_out.pieces += text_block(words.centred(words.width, height_of(lines) + 4), lines)
    if not is_suit:
        buttons = buttons.centred(buttons.width, _BUTTON)
    shows_cursor = laid_out.shows_cursor or bool(scene.spotlight) or not is_suit
    _add_buttons(laid_out, dialog, buttons, shows_cursor)


def _draw_frame(pen: Pen, box: Rect, look: Look) -> None:
    radius = look.radius * 2
    plate(pen, box.grown(3).moved(0, 4), radius and radius + 3, mix(look.felt, "#000000", 0.7))
    plate(pen, box.grown(2), radius and radius + 2, look.accent)
    plate(pen, box, radius, look.bar)


def _paragraphs(look: Look, dialog: Dialog) -> list[Paragraph]:
    """A dialog with an outcome has its title on a banner instead."""
    lines = [Paragraph(say(line), 15, look.on_bar) for line in dialog.lines]
    return (
        lines if dialog.outcome else [Paragraph(say(dialog.title), 22, look.accent, True), *lines]
    )


def _height_wanted(look: Look, dialog: Dialog, width: float) -> float:
    words = height_of(set_lines(_paragraphs(look, dialog), width, 1000))
    banner = _BANNER + 4 if dialog.outcome else 0
    buttons = _buttons(dialog, Rect(0, 0, width, 0))[-1].bottom
    return 2 * _MARGIN + banner + words + 2 * _GAP + _ROW * len(dialog.rows) + buttons


def _fill(laid_out: LaidOut, scene: Scene, dialog: Dialog, box: Rect) -> None:
    look, room = laid_out.look, box.grown(-_MARGIN)
    laid_out.dialog = box
    rest, foot = room.split_down(room.height - _buttons(dialog, room._replace(y=0))[-1].bottom)
    if dialog.outcome:
        is_tight = rest.height - 36 * len(dialog.rows) < _BANNER + 16 * len(dialog.lines) + 12
        banner, rest = rest.split_down(40 if is_tight else _BANNER + 4)
        _add_banner(laid_out, scene, dialog, banner._replace(height=banner.height - 6))
    for_words = rest.height - _GAP - 36 * len(dialog.rows)
    lines = set_lines(_paragraphs(look, dialog), rest.width, max(for_words, 30))
    laid_out.pieces += text_block(rest, lines)
    sheet = rest.split_down(height_of(lines) + 4)[1]
    _add_sheet(laid_out, scene, dialog.rows, sheet._replace(height=sheet.height - _GAP))
    _add_buttons(laid_out, dialog, foot, True)


def _add_banner(laid_out: LaidOut, scene: Scene, dialog: Dialog, box: Rect) -> None:
    """A win has a cup on a bright banner. A loss has the winner's face on a dark one."""
    look, has_won = laid_out.look, dialog.outcome == WIN
    fill = look.accent if has_won else mix(look.bar, "#000000", 0.4)
    laid_out.pieces.append(Piece(plate, box, (look.radius and look.radius + 2, fill)))
    side = box.height - 6
    emblem, words = Rect(box.x + 4, box.y + 3, side, side), box.grown(-2)
    winners = [panel.animal for panel in scene.panels if panel.won and panel.animal]
    if dialog.rows and dialog.kind == "result":
        winners = []  # the panels tell of the last deal, and not of the match
    if has_won:
        laid_out.pieces.append(Piece(draw_cup, emblem, (look,)))
        laid_out.cup = emblem if dialog.kind == "result" else None  # not for each deal of a match
    elif winners:
        laid_out.pieces.append(portrait(emblem, winners[0], HAPPY, look.radius))
    if has_won or winners:
        words = words.split_across(side + 6)[1]
    title = Paragraph(say(dialog.title), 22, look.on_bar, True)
    if has_won:
        title = title._replace(size=26, colour=look.on_accent)
    lines = set_lines([title], words.width, words.height)
    laid_out.pieces += text_block(words.centred(words.width, height_of(lines)), lines)


def _add_buttons(laid_out: LaidOut, dialog: Dialog, room: Rect, shows_cursor: bool) -> None:
    for index, (choice, box) in enumerate(zip(dialog.choices, _buttons(dialog, room))):
        suit = choice.value[-1] if dialog.kind == "suit" and choice.value else ""
        chosen, words = shows_cursor and index == dialog.cursor, say(choice.label)
        laid_out.pieces.append(button_piece(laid_out.look, box, words, chosen, suit, dialog.ready))
        laid_out.choices.append((index, box))


def _buttons(dialog: Dialog, room: Rect) -> list[Rect]:
    """In rows from the top of the room. Each row is filled, and the first has the fewest."""
    count, suits = len(dialog.choices), dialog.kind == "suit"
    longest = max(width_of(say(choice.label), 15) for choice in dialog.choices)
    least = _BUTTON + _GAP if suits else min(longest + 14, 150) + _GAP
    rows = -(-count // max(1, int((room.width + _GAP) // least)))
    height = int(room.height) if suits else _BUTTON
    boxes = []
    for row in range(rows):
        across = (count + row) // rows
        step = min((room.width + _GAP) / across, 280)
        left = room.centred(step * across - _GAP, 0).x
        y = room.y + row * (height + _GAP)
        boxes += [
            Rect(round(left + step * at), y, int(step - _GAP), height) for at in range(across)
        ]
    return boxes


def _add_sheet(laid_out: LaidOut, scene: Scene, rows: Sequence[SheetRow], room: Rect) -> None:
    look = laid_out.look
    for at, row in enumerate(rows):
        height = int(room.height / len(rows))
        box = Rect(room.x, room.y + at * height, room.width, height - 3)
        laid_out.pieces.append(Piece(plate, box, (look.radius, mix(look.bar, look.on_bar, 0.08))))
        words, rest = box.grown(-3).split_across(min(170, box.width * 0.34))
        cards, count = rest.split_across(rest.width - 56)
        if animal := scene.panels[at].animal:
            side = min(words.height, 34)
            face, words = words.split_across(side + 2)
            laid_out.pieces.append(portrait(face.centred(side, side), animal, "", look.radius))
        _add_pair(laid_out, words.moved(5, 0), row.name, row.total or "")
        boxes, strip, _ = small_fan(cards.split_across(8)[1], len(row.faces), True)
        shift = cards.x + 8 - boxes[0].x if boxes else 0
        for face, place in zip(row.faces, boxes):
            laid_out.pieces.append(card_piece(look, place.moved(shift, 0), face, strip=strip))

        upper, lower = count.split_down(count.height / 2)
        if row.count is not None:
            style = Type(19, look.on_bar, count.width, True)
            laid_out.pieces.append(label(upper if row.remark else count, str(row.count), style))
        if row.remark:
            style = Type(13, look.alert, count.width - 4, True)
            laid_out.pieces.append(
                label(count if row.count is None else lower, say(row.remark), style)
            )


def _add_pair(laid_out: LaidOut, box: Rect, name: str, total: "Message") -> None:
    look, width = laid_out.look, box.width - 6
    figure = say(total, brief=width_of(say(total), 10) > width)
    upper, lower = box.centred(box.width, min(box.height, 38)).split_down(min(box.height, 38) / 2)
    laid_out.pieces += [
        label(upper, clipped(name, 15, width), Type(15, look.on_bar, width, True, "left")),
        label(lower, figure, Type(12, quiet_ink(look), width, align="left")),
    ]
