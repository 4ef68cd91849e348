"""What goes round a page: its heading, and the line that says what the buttons do."""

from .buttons import ARROWS
from .colours import FELT, GREY, NAVY, SLATE, WHITE
from .font import LARGE, SMALL
from .shapes import box, centred, moved, text
from .words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from framebuf import FrameBuffer

    from .console import Console
    from .screen import Screen
    from .shapes import Shape

LEGEND = 14  # the height of the line at the foot
_TRIANGLES = "◀▲▶▼"  # in the order of ARROWS


def heading_height(screen: "Screen") -> int:
    return 32 if screen.tall else 16


def heading(screen: "Screen", title: str) -> "list[Shape]":
    """An empty page with a title."""
    width, height = screen.width, heading_height(screen)
    font = LARGE if screen.tall and LARGE.width(title) <= width - 8 else SMALL
    return [
        box(0, 0, width, height, FELT),
        box(0, height, width, screen.height - height, NAVY),
        centred(width // 2, (height - font.height) // 2 + 1, title, WHITE, width - 8, font),
    ]


def legend(console: "Console", uses: "Sequence[tuple[str, str]]", room: int = 0) -> "list[Shape]":
    """What the buttons do, at the foot of the screen. `uses` pairs jobs with words.

    They are laid from the right, and as many as fit in `room`, so the first matter most.
    """
    screen, buttons = console.screen, console.buttons
    entries = []
    for job, code in uses:
        label = buttons.label(job)
        if job == "back" and not label:
            label = say("hold", buttons.label("choose"))
        if label.lower() in ARROWS:
            label = _TRIANGLES[ARROWS.index(job)]
        if label:
            entries.append((label, say(code)))
    for job, arrow in zip(ARROWS, _TRIANGLES):
        if buttons.label(job).lower() not in ("", job):  # a joystick needs no explaining
            entries.append((buttons.label(job), arrow))

    shapes, y = [], screen.height - LEGEND + 1
    x, limit = screen.width - 12, screen.width - (room or screen.width)
    for label, meaning in entries:
        words, cap = text(0, 0, meaning, GREY), SMALL.width(label) + 6
        x -= cap + 3 + words[2]
        if x < limit:
            break
        shapes += [
            (x, y - 1, x + cap, y + 13, _draw_cap, (label,)),
            moved(words, x + cap + 3, y + 1),
        ]
        x -= 7
    return shapes


def _draw_cap(canvas: "FrameBuffer", x: int, y: int, width: int, height: int, label: str) -> None:
    canvas.fill_rect(x, y + 1, width, height - 2, SLATE)
    SMALL.draw(canvas, x + 3, y + 2, label, WHITE)
