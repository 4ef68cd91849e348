"""The plate that tells of each player. It is gold for the one whose turn it is."""

from cardwidgets.table.cast import ANIMALS, ROBOT

from ..colours import BLUE, DARK_FELT, GOLD, GREY, NAVY, RED, SLATE, WHITE
from ..font import FIRST_FACE, SMALL
from ..shapes import centred, ending_at, rounded, text
from ..words import spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.table.scene import Panel

    from ..art import Place
    from ..shapes import Shape

PLATE_LINE = 13


def plate(panel: "Panel", place: "Place") -> "tuple[Shape, int]":
    """The blank plate, and the colour to write on it."""
    if panel.to_move or panel.won:
        return rounded(*place, GOLD), NAVY
    return (rounded(*place, DARK_FELT), GREY) if panel.out else (rounded(*place, SLATE), WHITE)


def accent(ink: int) -> int:
    """A second colour for the same plate, so that a figure does not run into a name."""
    return BLUE if ink == NAVY else GOLD


def one_line(panel: "Panel", place: "Place") -> "list[Shape]":
    """A name, and as many figures as fit beside it. In a narrow plate, a figure is its number."""
    x, y, width, _ = place
    blank, ink = plate(panel, place)
    room = width - min(SMALL.width(named(panel, 99)), 56) - 13
    said = [spell(figure) for figure in panel.figures]
    while said and SMALL.width("   ".join(said)) > room:
        said.pop()
    words = "   ".join(said) if said or not panel.figures else str(panel.figures[0][-1])
    figures = ending_at(x + width - 3, y + 2, words, accent(ink))
    return [blank, text(x + 3, y + 2, named(panel, figures[0] - x - 7), ink), figures]


def call(panel: "Panel", x: int, y: int, width: int) -> "list[Shape]":
    """Such as "Card!", on red."""
    if not panel.call:
        return []
    words = centred(x + width // 2, y + 1, spell(panel.call), WHITE, width)
    return [rounded(words[0] - 2, y, words[2] - words[0] + 4, PLATE_LINE, RED), words]


def face(panel: "Panel") -> str:
    """A computer player's face, which is a character of the font."""
    return chr(FIRST_FACE + (ANIMALS + (ROBOT,)).index(panel.animal)) if panel.animal else ""


def named(panel: "Panel", room: int) -> str:
    """The name, after the face if there is room for both."""
    both = f"{face(panel)} {panel.name}"
    return both if panel.animal and SMALL.width(both) <= room else short_name(panel.name, room)


def short_name(name: str, room: int) -> str:
    """It keeps the number that tells "Beginner 1" from "Beginner 2"."""
    if SMALL.width(name) <= room:
        return name
    stem, _, number = name.rpartition(" ")
    if not number.isdigit():
        return SMALL.cut(name, room)
    if SMALL.width(stem + number) <= room:
        return stem + number
    stem = stem[:4]
    while len(stem) > 1 and SMALL.width(f"{stem} {number}") > room:
        stem = stem[:-1]
    return f"{stem} {number}"
