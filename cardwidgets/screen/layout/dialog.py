"""A dialog: a question over the table, a result beside it, or a score sheet."""

from collections.abc import Sequence

from cardwidgets.engine.words import say
from cardwidgets.table.scene import Dialog, SheetRow

from ..art.cards import card_piece
from ..art.furniture import button_piece, ground, quiet_ink
from ..art.lettering import Paragraph, clipped, height_of, label, set_lines, text_block, width_of
from ..art.looks import Look, mix
from ..art.pen import Pen, Piece, Rect, Type
from ..art.shapes import plate
from .fans import small_fan
from .laid_out import LaidOut

_BUTTON, _SUIT_BUTTON, _GAP, _MARGIN = 44, 60, 8, 12
_DOCK_WIDTH = 280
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


def add_docked(laid_out: LaidOut, dialog: Dialog, box: Rect) -> None:
    laid_out.pieces.append(ground(box, laid_out.look.bar))
    height = _height_wanted(laid_out.look, dialog, box.width - 2 * _MARGIN)
    _fill(laid_out, dialog, box.centred(box.width, min(height, box.height)))


def add_floating(laid_out: LaidOut, dialog: Dialog, room: Rect) -> None:
    """A question in play goes at the top: clear of the hand, and of where the last press was."""
    room = room.grown(-8)
    width = min(room.width, 660 if dialog.rows else 340 if dialog.kind == "hand-over" else 480)
    height = _height_wanted(laid_out.look, dialog, width - 2 * _MARGIN)
    box = room.centred(width, min(round(height), room.height))
    if dialog.kind == "move" and room.height > room.width:  # it may be a choice of player
        box = box._replace(y=round(max(room.y, room.at(0, 0.55)[1] - box.height)))
    elif dialog.kind in ("suit", "move", "hand-over"):
        box = box._replace(y=room.y)
    laid_out.pieces.append(Piece(_draw_frame, box, (laid_out.look,), 8))
    _fill(laid_out, dialog, box)


def _draw_frame(pen: Pen, box: Rect, look: Look) -> None:
    radius = look.radius * 2
    plate(pen, box.grown(3).moved(0, 4), radius and radius + 3, mix(look.felt, "#000000", 0.7))
    plate(pen, box.grown(2), radius and radius + 2, look.accent)
    plate(pen, box, radius, look.bar)


def _paragraphs(look: Look, dialog: Dialog) -> list[Paragraph]:
    lines = [Paragraph(say(line), 15, look.on_bar) for line in dialog.lines]
    return [Paragraph(say(dialog.title), 22, look.accent, True), *lines]


def _height_wanted(look: Look, dialog: Dialog, width: float) -> float:
    words = height_of(set_lines(_paragraphs(look, dialog), width, 1000))
    buttons = _buttons(dialog, Rect(0, 0, width, 0))[-1].bottom
    return 2 * _MARGIN + words + 2 * _GAP + _ROW * len(dialog.rows) + buttons


def _fill(laid_out: LaidOut, dialog: Dialog, box: Rect) -> None:
    look, room = laid_out.look, box.grown(-_MARGIN)
    laid_out.dialog = box
    rest, foot = room.split_down(room.height - _buttons(dialog, room._replace(y=0))[-1].bottom)
    for_words = rest.height - _GAP - 36 * len(dialog.rows)
    lines = set_lines(_paragraphs(look, dialog), rest.width, max(for_words, 40))
    laid_out.pieces += text_block(rest, lines)
    sheet = rest.split_down(height_of(lines) + 4)[1]
    _add_sheet(laid_out, dialog.rows, sheet._replace(height=sheet.height - _GAP))

    for index, (choice, button) in enumerate(zip(dialog.choices, _buttons(dialog, foot))):
        suit = choice.value[-1] if dialog.kind == "suit" and choice.value else ""
        chosen = index == dialog.cursor
        words = say(choice.label)
        laid_out.pieces.append(button_piece(look, button, words, chosen, suit, dialog.ready))
        laid_out.choices.append((index, button))


def _buttons(dialog: Dialog, room: Rect) -> list[Rect]:
    """In rows from the top of the room. Each row is filled, and the first has the fewest."""
    count, suits = len(dialog.choices), dialog.kind == "suit"
    longest = max(width_of(say(choice.label), 15) for choice in dialog.choices)
    least = _BUTTON + _GAP if suits else min(longest + 14, 150) + _GAP
    rows = -(-count // max(1, int((room.width + _GAP) // least)))
    height = _SUIT_BUTTON if suits else _BUTTON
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


def _add_sheet(laid_out: LaidOut, rows: Sequence[SheetRow], room: Rect) -> None:
    look = laid_out.look
    for at, row in enumerate(rows):
        height = int(room.height / len(rows))
        box = Rect(room.x, room.y + at * height, room.width, height - 3)
        laid_out.pieces.append(Piece(plate, box, (look.radius, mix(look.bar, look.on_bar, 0.08))))
        words, rest = box.grown(-3).split_across(min(170, box.width * 0.34))
        cards, count = rest.split_across(rest.width - 56)
        _add_pair(laid_out, words.moved(5, 0), row.name, say(row.total) if row.total else "")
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


def _add_pair(laid_out: LaidOut, box: Rect, name: str, total: str) -> None:
    look, width = laid_out.look, box.width - 6
    upper, lower = box.centred(box.width, min(box.height, 38)).split_down(min(box.height, 38) / 2)
    laid_out.pieces += [
        label(upper, clipped(name, 15, width), Type(15, look.on_bar, width, True, "left")),
        label(lower, total, Type(12, quiet_ink(look), width, align="left")),
    ]
