"""A player's panel: a face, a name and some figures."""

from typing import NamedTuple

from cardwidgets.engine.words import say
from cardwidgets.table.scene import Panel

from .animals import HAPPY, SAD, portrait
from .lettering import clipped, width_of
from .looks import Look, mix
from .pen import Pen, Piece, Rect, Type
from .shapes import plate, stamp

PANEL_HEIGHT = 44
DEEP_PANEL = 60  # a narrow panel needs this height, to put its figures under its face
_FACE = 38
_FLAT = 36  # a panel lower than this has one line, and no face


class _Wording(NamedTuple):
    name: str
    strength: str
    sign: str  # a pointer for the player to move, or a star for a winner
    figures: tuple[str, ...]


def team_colour(look: Look, panel: Panel) -> str | None:
    return None if panel.team is None else look.teams[panel.team % len(look.teams)]


def panel_pieces(look: Look, box: Rect, panels: list[Panel], seat: int) -> list[Piece]:
    """The face is a piece of its own, so that it is not drawn afresh as the figures change."""
    panel = panels[seat]
    indent = _FACE + 2 if panel.animal and box.height >= _FLAT else 0
    figures = ("Out",) if panel.out else tuple(map(say, panel.figures))
    room = box.width - 12 - indent * (box.height < DEEP_PANEL)
    if not _has_a_line_each(box, figures) and _as_many_as_fit(figures, room) != " · ".join(figures):
        figures = tuple(say(figure, brief=True) for figure in panel.figures)
    sign = "" if len(panels) == 1 else "star" if panel.won else "pointer" if panel.to_move else ""
    wording = _Wording(panel.name, panel.strength, sign, figures)
    details = look, wording, indent, panel.out, team_colour(look, panel)
    pieces = [Piece(_draw_panel, box, details, 3)]
    if indent:
        mood = HAPPY if panel.won else SAD if panel.out or any(one.won for one in panels) else ""
        face = Rect(box.x + 3, box.y + 3, _FACE, _FACE)
        pieces.append(portrait(face, panel.animal, mood, look.radius))
    return pieces


def figures_end(box: Rect, panel: Panel) -> float:
    """About how far to the right a panel's figures reach."""
    indent = _FACE + 2 if panel.animal and box.height < DEEP_PANEL else 0
    return box.x + 8 + indent + width_of(" · ".join(map(say, panel.figures)), 14)


def _draw_panel(
    pen: Pen, box: Rect, look: Look, wording: _Wording, indent: int, out: bool, team: str | None
) -> None:
    name, strength, sign, figures = wording
    fill = look.accent if sign else mix(look.bar, look.felt, 0.6 * out)
    ink = look.on_accent if sign else mix(look.on_bar, fill, 0.3 * out)
    if team:
        plate(pen, box.grown(2.5), look.radius and look.radius + 4, team)
    plate(pen, box, look.radius and look.radius + 2, fill)

    is_flat, is_deep = box.height < _FLAT, box.height >= DEEP_PANEL
    left, right = box.x + 8 + indent, box.right - 4
    x, y = left + 14 * bool(sign), box.y + (box.height / 2 if is_flat else 14)
    if sign:
        stamp(pen, sign, (left + 5, y), 11, ink)
    for_name = (box.at(0.45, 0)[0] if is_flat else right) - x
    name = clipped(name, 15, for_name)
    pen.text(name, (x, y), Type(15, ink, for_name, True, "left"))

    quiet = Type(12, mix(ink, fill, 0.2), right - left, align="left")
    if strength and is_deep:
        pen.text(clipped(strength, 12, quiet.width), (left, y + 17), quiet)
    elif strength and not is_flat and (spare := for_name - width_of(name, 19) - 10) > 32:
        style = quiet._replace(width=spare, align="right")
        pen.text(clipped(strength, 12, spare), (right - 3, y), style)

    if is_flat:
        room = (right - left) * 0.52
        pen.text(_as_many_as_fit(figures, room), (right - 4, y), Type(15, ink, room, align="right"))
    elif _has_a_line_each(box, figures):
        for row, figure in enumerate(reversed(figures)):
            at = box.x + 8, box.bottom - 20 - 26 * row
            pen.text(figure, at, Type(20, ink, box.width - 16, True, "left"))
    else:
        x = box.x + 7 if is_deep else left
        at = x, box.bottom - (10 if is_deep else 13)
        pen.text(_as_many_as_fit(figures, right - x), at, Type(14, ink, right - x, align="left"))


def height_for_a_line_each(count: int, has_face: bool) -> int:
    """The height of a panel whose figures are large, and each on a line of its own."""
    return (50 if has_face else 38) + 26 * count


def _has_a_line_each(box: Rect, figures: tuple[str, ...]) -> bool:
    return box.height >= height_for_a_line_each(len(figures), False)


def _as_many_as_fit(figures: tuple[str, ...], room: float) -> str:
    while len(figures) > 1 and width_of(" · ".join(figures), 10.5) > room:
        figures = figures[:-1]
    return " · ".join(figures)
