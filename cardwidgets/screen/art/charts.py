"""The coach's charts. Each lies under the table, and runs from the deal to the last step."""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardwidgets.analysis.coaching import Chances, Lanes

from .lettering import label
from .looks import Look, mix
from .pen import Pen, Piece, Point, Rect, Type
from .shapes import plate, stamp

HEIGHT = 136
_MARKERS = ("disc", "D", "S", "C")  # by seat, so that colour is not the only cue
_TITLES = 108  # the width of a lane's title
_COUNT = 24  # and of each seat's count beside it


def plot_in(area: Rect, chart: Chances | Lanes, seats: int) -> Rect:
    """Where the steps are."""
    left = 58 if isinstance(chart, Chances) else _TITLES + _COUNT * seats + 14
    return Rect(area.x + left, area.y + 28, area.width - left - 20, area.height - 54)


def draw(
    chart: Chances | Lanes, look: Look, area: Rect, seats: int, step: int, last: int
) -> list[Piece]:
    plot = plot_in(area, chart, seats)
    band = Rect(_across(plot, step, last) - 5, plot.y - 4, 10, plot.height + 8)
    pieces = [
        Piece(plate, area, (0, _ground(look)), 0),
        Piece(plate, band, (3, mix(_ground(look), look.cursor, 0.45))),
    ]
    if isinstance(chart, Chances):
        return pieces + _axis(look, plot, "Move", last, 1) + _chances(chart, look, plot, last)
    return pieces + _axis(look, plot, "Try", last, 0) + _lanes(chart, look, plot, seats)


def _across(plot: Rect, step: float, last: int) -> float:
    return plot.x + plot.width * step / max(last, 1)


def _ground(look: Look) -> str:
    return mix(look.bar, "#000000", 0.3)


def _quiet(look: Look) -> str:
    return mix(look.on_bar, look.bar, 0.25)


def _axis(look: Look, plot: Rect, unit: str, last: int, first: int) -> list[Piece]:
    """Numbers that count step 0 as `first`."""
    y = plot.bottom + 7
    pieces = [label(Rect(plot.x - 54, y, 42, 16), unit, Type(13, _quiet(look), 42, align="right"))]
    gaps = (round_number * 10**power for power in range(6) for round_number in (1, 2, 5))
    gap = next(gap for gap in gaps if last * 44 <= gap * plot.width)
    for tick in sorted({first, *range(gap, last + 1, gap)}):
        box = Rect(_across(plot, tick - first, last) - 20, y, 40, 16)
        pieces.append(label(box, str(tick), Type(13, _quiet(look), 40)))
    return pieces


def _rule(look: Look, plot: Rect, y: float, strength: float = 0.14) -> Piece:
    colour = mix(_ground(look), look.on_bar, strength)
    return Piece(plate, Rect(plot.x, y - 0.5, plot.width, 1), (0, colour))


def _marker(shape: str, at: Point, size: float, colour: str) -> Piece:
    return Piece(
        _draw_marker, Rect(at[0] - size / 2, at[1] - size / 2, size, size), (shape, colour)
    )


def _draw_marker(pen: Pen, box: Rect, shape: str, colour: str) -> None:
    stamp(pen, shape, box.at(0.5, 0.5), box.width * (1 if shape == "disc" else 1.2), colour)


def _lanes(chart: Lanes, look: Look, plot: Rect, seats: int) -> list[Piece]:
    """A mark for each try, and each seat's count for each lane."""
    titles, marks = chart
    pieces = []
    colours = look.accent, look.cursor, look.on_bar, look.alert
    rows = [plot.y + plot.height * (lane + 0.5) / len(titles) for lane in range(len(titles))]
    for lane, (title, y) in enumerate(zip(titles, rows)):
        style = Type(14, look.on_bar, _TITLES - 14, align="left")
        pieces += [_rule(look, plot, y), label(Rect(12, y - 9, style.width, 18), title, style)]
        for seat in range(seats):
            box, count = Rect(_TITLES + _COUNT * seat, y - 9, _COUNT, 18), marks.count((seat, lane))
            pieces.append(label(box, str(count), Type(15, colours[seat], _COUNT - 2, True)))
    for seat in range(seats) if seats > 1 else ():
        at = _TITLES + _COUNT * (seat + 0.5), plot.y - 10
        pieces.append(_marker(_MARKERS[seat], at, 10, colours[seat]))

    size = max(4, min(12, plot.width / max(len(marks), 1) + 1))
    places = {}  # a very long game has more tries than the chart has room for
    for number, (seat, lane) in enumerate(marks, 1):
        places[round(_across(plot, number, len(marks)) / 2) * 2, rows[lane]] = seat
    return pieces + [_marker(_MARKERS[who], at, size, colours[who]) for at, who in places.items()]


def _chances(chart: Chances, look: Look, plot: Rect, last: int) -> list[Piece]:
    """A line with a band for its margin, and a numbered flag at each costly move."""

    def point(at: int, chance: float) -> Point:
        return _across(plot, at, last), plot.bottom - plot.height * max(0, min(1, chance))

    title = Type(14, look.on_bar, 200, True, "left")
    pieces = [label(Rect(plot.x, plot.y - 24, 200, 18), "Chance of winning", title)]
    for chance in (0, 0.5, 1):
        y, style = point(0, chance)[1], Type(13, _quiet(look), 40, align="right")
        pieces.append(_rule(look, plot, y, 0.4 if chance == 0.5 else 0.14))
        pieces.append(label(Rect(plot.x - 52, y - 8, 40, 16), f"{chance:.0%}", style))

    line = tuple(point(at, chance) for at, chance, _ in chart.line)
    if len(line) > 1:
        upper = [point(at, chance + margin) for at, chance, margin in chart.line]
        lower = [point(at, chance - margin) for at, chance, margin in reversed(chart.line)]
        details = line, (*upper, *lower), look.accent, mix(_ground(look), look.accent, 0.22)
        pieces.append(Piece(_draw_line, plot, details, 3))
    pieces += [_marker("disc", at, 7, look.accent) for at in line if 8 * len(line) < plot.width]
    for number, (at, chance, better) in enumerate(chart.flags, 1):
        (x, foot), (_, top) = point(at, chance), point(at, better)
        top = max(plot.y + 2, min(top, foot - 14))
        pieces.append(Piece(plate, Rect(x - 1, top, 2, max(foot - top, 1)), (0, look.alert)))
        style = Type(13, "#000000", 14, True)
        pieces.append(label(Rect(x - 9, top - 9, 18, 18), str(number), style, look.alert, 9))
    return pieces


def _draw_line(
    pen: Pen, box: Rect, line: Sequence[Point], band: Sequence[Point], colour: str, shade: str
) -> None:
    pen.polygon(band, shade)
    for (x, y), (to_x, to_y) in pairwise(line):
        length = math.hypot(to_x - x, to_y - y)
        dx, dy = 1.2 * (y - to_y) / length, 1.2 * (to_x - x) / length
        corners = (x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)
        pen.polygon(corners, colour)
