"""Rows to choose from, as menus and dialogs have them."""

from .colours import GOLD, GREY, NAVY, WHITE
from .shapes import ending_at, rounded, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .screen import Screen
    from .shapes import Shape


class Row:
    """Choosing it calls `action`. `about` is shown while the cursor is on it."""

    def __init__(
        self,
        label: str,
        action: "Callable[[], object] | None" = None,
        value: str = "",
        about: str = "",
    ) -> None:
        self.label, self.action, self.value, self.about = label, action, value, about


class Dial(Row):
    """A row that goes round its values: `turn(1)` to the next, and `turn(-1)` to the one before."""

    def __init__(
        self, label: str, turn: "Callable[[int], object]", value: str, about: str = ""
    ) -> None:
        super().__init__(label, lambda: turn(1), value, about)
        self.turn = turn


def row_shapes(
    screen: "Screen",
    rows: "list[Row]",
    cursor: int,
    top: int,
    bottom: int,
    width: int,
    ready: bool = True,
) -> "list[Shape]":
    """The rows that fit, a pageful at a time, with arrows if there are more."""
    pitch = row_pitch(screen)
    count = min(len(rows), (bottom - top) // pitch)
    first = min(cursor // count * count, len(rows) - count)
    right = width - (3 if count == len(rows) else 13)
    shapes = []
    for index in range(first, first + count):
        row, chosen, y = rows[index], index == cursor, top + (index - first) * pitch
        if chosen:
            shapes.append(rounded(3, y, right - 3, pitch, GOLD if ready else GREY))
        y += pitch // 2 - 5
        label = text(8, y, row.label, NAVY if chosen else WHITE, right - 13)
        shapes.append(label)
        if row.value:
            room = max(right - label[2] - 13, 20)
            shapes.append(ending_at(right - 5, y, row.value, NAVY if chosen else GREY, room))
    if first:
        shapes.append(text(right + 2, top + 2, "▲", GREY))
    if first + count < len(rows):
        shapes.append(text(right + 2, top + count * pitch - 13, "▼", GREY))
    return shapes


def row_pitch(screen: "Screen") -> int:
    return 20 if screen.tall else 16
