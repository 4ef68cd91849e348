"""The coach's charts. Each lies under the table, and runs from the deal to the last step."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ..old.art.furniture import HEIGHT, WIDTH, label
from .looks import Look, mix
from .pen import Box, Pen, Piece, Point, Type
from .shapes import plate, stamp

AREA = Box(0, HEIGHT, WIDTH, 150)
_PLOT = Box(204, AREA.y + 16, WIDTH - 226, AREA.height - 44)
_MARKERS = ("disc", "D")  # by player, so that colour is not the only cue


def step_at(x: float, last: int) -> int:
    return round((x - _PLOT.x) / _PLOT.width * last)


def _across(step: float, last: int) -> float:
    return _PLOT.x + _PLOT.width * step / max(last, 1)


def _ground(look: Look) -> str:
    return mix(look.bar, "#000000", 0.3)


def _frame(look: Look, unit: str, step: int, last: int, first: int = 0) -> list[Piece]:
    """The ground, a band at the current step, and numbers that count step 0 as `first`."""
    band = Box(_across(step, last) - 5, _PLOT.y - 8, 10, _PLOT.height + 14)
    pieces = [
        Piece(plate, AREA, (0, _ground(look)), 0),
        Piece(plate, band, (3, mix(_ground(look), look.cursor, 0.45))),
    ]
    quiet, y = mix(look.on_bar, look.bar, 0.25), _PLOT.bottom + 8
    pieces.append(label(Box(100, y, 86, 16), unit, Type(13, quiet, 86, align="right")))
    gap = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if last <= 12 * gap)
    for tick in sorted({first, *range(gap, last + 1, gap)}):
        box = Box(_across(tick - first, last) - 20, y, 40, 16)
        pieces.append(label(box, str(tick), Type(13, quiet, 40)))
    return pieces


def _rule(look: Look, y: float, strength: float = 0.14) -> Piece:
    colour = mix(_ground(look), look.on_bar, strength)
    return Piece(plate, Box(_PLOT.x, y - 0.5, _PLOT.width, 1), (0, colour))


def _marker(shape: str, at: Point, size: float, colour: str) -> Piece:
    return Piece(_draw_marker, Box(at[0] - size / 2, at[1] - size / 2, size, size), (shape, colour))


def _draw_marker(pen: Pen, box: Box, shape: str, colour: str) -> None:
    stamp(pen, shape, box.at(0.5, 0.5), box.width * (1.2 if shape == "D" else 1), colour)


def lane_chart(
    look: Look,
    lanes: Sequence[str],
    tries: Sequence[tuple[int, int]],
    names: Sequence[str],
    step: int,
) -> list[Piece]:
    """A mark for each try, given as (player, lane), and each player's count for each lane."""
    pieces = _frame(look, "Try", step, len(tries))
    colours = look.accent, look.cursor
    rows = [_PLOT.y + _PLOT.height * (lane + 0.5) / len(lanes) for lane in range(len(lanes))]
    for lane, (title, y) in enumerate(zip(lanes, rows)):
        style = Type(14, look.on_bar, 172 - 28 * len(names), align="left")
        pieces += [_rule(look, y), label(Box(16, y - 9, style.width, 18), title, style)]
        for player in range(len(names)):
            box = Box(192 - 26 * (len(names) - player), y - 9, 24, 18)
            count = str(tries.count((player, lane)))
            pieces.append(label(box, count, Type(15, colours[player], 24, True)))
    if len(names) > 1:
        for player in (0, 1):
            at = 152 + 26 * player, AREA.y + 11
            pieces.append(_marker(_MARKERS[player], at, 9, colours[player]))

    size = max(4, min(12, _PLOT.width / max(len(tries), 1) + 1))
    places = {}  # a very long game has more tries than the chart has room for
    for number, (player, lane) in enumerate(tries, 1):
        places[round(_across(number, len(tries)) / 2) * 2, rows[lane]] = player
    return pieces + [_marker(_MARKERS[who], at, size, colours[who]) for at, who in places.items()]


def chance_chart(
    look: Look,
    name: str,
    chances: Sequence[tuple[int, float, float]],
    flags: Sequence[tuple[int, float, float]],
    step: int,
    last: int,
) -> list[Piece]:
    """A line through (step, chance, margin), and a numbered flag at each (step, chance, better)."""

    def point(at: int, chance: float) -> Point:
        return _across(at, last), _PLOT.bottom - _PLOT.height * max(0, min(1, chance))

    pieces = _frame(look, "Move", step, last, first=1)
    quiet = mix(look.on_bar, look.bar, 0.25)
    for row, words in enumerate(("Chance of winning", name)):
        style = Type(14, quiet if row else look.on_bar, 128, not row, "left")
        pieces.append(label(Box(16, _PLOT.y + 34 + 20 * row, 128, 18), words, style))
    for chance in (0, 0.5, 1):
        y = point(0, chance)[1]
        words, style = f"{chance:.0%}", Type(13, quiet, 40, align="right")
        pieces.append(_rule(look, y, 0.4 if chance == 0.5 else 0.14))
        pieces.append(label(Box(152, y - 8, 40, 16), words, style))

    line = tuple(point(at, chance) for at, chance, _ in chances)
    if len(line) > 1:
        upper = [point(at, chance + margin) for at, chance, margin in chances]
        lower = [point(at, chance - margin) for at, chance, margin in reversed(chances)]
        details = line, (*upper, *lower), look.accent, mix(_ground(look), look.accent, 0.22)
        pieces.append(Piece(_draw_line, _PLOT, details, 3))
    pieces += [_marker("disc", at, 7, look.accent) for at in line if len(line) < 100]
    for number, (at, chance, better) in enumerate(flags, 1):
        (x, foot), (_, top) = point(at, chance), point(at, better)
        top = max(AREA.y + 10, min(top, foot - 14))
        pieces.append(Piece(plate, Box(x - 1, top, 2, max(foot - top, 1)), (0, look.alert)))
        style = Type(12, "#000000", 14, True)
        pieces.append(label(Box(x - 8, top - 8, 16, 16), str(number), style, look.alert, 8))
    return pieces


def _draw_line(
    pen: Pen, box: Box, line: Sequence[Point], band: Sequence[Point], colour: str, shade: str
) -> None:
    pen.polygon(band, shade)
    for (x, y), (to_x, to_y) in pairwise(line):
        length = math.hypot(to_x - x, to_y - y)
        dx, dy = 1.2 * (y - to_y) / length, 1.2 * (to_x - x) / length
        corners = (x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)
        pen.polygon(corners, colour)
