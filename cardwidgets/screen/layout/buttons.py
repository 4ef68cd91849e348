"""The buttons for moves that are no card. They go where no card has to make way, if they can."""

import math

from cardwidgets.engine.words import say
from cardwidgets.table.scene import Zone

from ..art.furniture import button_piece, move_button
from ..art.lettering import width_of
from ..art.pen import Rect
from .laid_out import LaidOut

_HEIGHT = 50  # of a button and its gap
_NARROWEST, _USUAL, _WIDEST = 50, 116, 170


def width_wanted(buttons: Zone) -> float:
    """For all of them in one row."""
    return buttons.count * _step_wanted(buttons)


def add_button_row(laid_out: LaidOut, buttons: Zone, room: Rect) -> None:
    """They end at the right of the room, so that Cancel stays put as other buttons come and go."""
    room = room.centred(room.width, _HEIGHT)
    step = int(room.width / buttons.count)
    for index in range(buttons.count):
        x = room.right - step * (buttons.count - index)
        _add_button(laid_out, buttons, index, Rect(x, room.y, step, _HEIGHT))


def add_button_tray(laid_out: LaidOut, buttons: Zone, room: Rect) -> float:
    """Many buttons take rows along the foot of the room. Returns the height that they fill."""
    rows = math.ceil(buttons.count / max(1, room.width // _step_wanted(buttons)))
    rows = min(rows, max(1, int(room.height * 0.7 // 30)))
    across = math.ceil(buttons.count / rows)
    width = int(min(room.width / across, _WIDEST))
    height = int(min(_HEIGHT, room.height * 0.7 / rows))
    left, top = room.centred(width * across, 0).x, room.bottom - rows * height
    for index in range(buttons.count):
        row, column = divmod(index, across)
        box = Rect(left + column * width, top + row * height, width, height)
        _add_button(laid_out, buttons, index, box)
    return rows * height


def _step_wanted(buttons: Zone) -> int:
    longest = max(width_of(say(words), 15) for words in buttons.labels)
    return int(min(max(longest + 22, _USUAL if buttons.count <= 2 else _NARROWEST), _WIDEST))


def _add_button(laid_out: LaidOut, buttons: Zone, index: int, cell: Rect) -> None:
    words, box = buttons.labels[index], cell.grown(-3)
    piece = button_piece if words == ("cancel",) else move_button
    laid_out.pieces.append(piece(laid_out.look, box, say(words)))
    laid_out.targets.append(((buttons.name, index), box))
