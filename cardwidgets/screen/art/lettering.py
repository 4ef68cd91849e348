"""Fitting words into a space. Fonts differ between machines, so widths are estimates."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .pen import Align, Pen, Piece, Rect, Type
from .shapes import plate

_LEADING = 1.25
_SQUEEZE = 1.2  # a line may be this much too long, and the pen narrows it


class Paragraph(NamedTuple):
    text: str
    size: float
    colour: str
    bold: bool = False


@lru_cache(maxsize=1024)
def _ems(text: str) -> float:
    return sum(1 if unicodedata.east_asian_width(letter) in "WF" else 0.52 for letter in text)


def width_of(text: str, size: float) -> float:
    return _ems(text) * size


def clipped(text: str, size: float, width: float) -> str:
    """As much as fits, with a sign that there is more."""
    if width_of(text, size) <= width * _SQUEEZE:
        return text
    while text and width_of(text + "…", size) > width * _SQUEEZE:
        text = text[:-1]
    return text.rstrip() + "…"


def wrap(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def set_lines(paragraphs: Sequence[Paragraph], width: float, height: float) -> list[Paragraph]:
    """One for each line. The type shrinks until they fit, and after that the last lines go."""
    for scale in (1, 0.92, 0.84, 0.76, 0.68):
        lines = [
            paragraph._replace(text=line, size=paragraph.size * scale)
            for paragraph in paragraphs
            for line in wrap(paragraph.text, paragraph.size * scale, width)
        ]
        if height_of(lines) <= height:
            break
    while len(lines) > 1 and height_of(lines) > height:
        lines[-2:] = [lines[-2]._replace(text=lines[-2].text + " …")]
    return lines


def height_of(lines: Sequence[Paragraph]) -> float:
    return _LEADING * sum(line.size for line in lines)


def text_block(box: Rect, lines: Sequence[Paragraph], align: Align = "center") -> list[Piece]:
    """Lines from `set_lines`, from the top of the box down."""
    pieces = []
    for line in lines:
        row, box = box.split_down(_LEADING * line.size)
        style = Type(line.size, line.colour, row.width, line.bold, align)
        pieces.append(label(row, line.text, style))
    return pieces


def label(box: Rect, text: str, style: Type, colour: str | None = None, radius: float = 0) -> Piece:
    """A line of text, on a plate if it has a colour."""
    return Piece(_draw_label, box, (text, style, colour, radius), 2)


def _draw_label(
    pen: Pen, box: Rect, text: str, style: Type, colour: str | None, radius: float
) -> None:
    if colour:
        plate(pen, box, radius, colour)
    pen.text(text, box.at({"left": 0, "center": 0.5, "right": 1}[style.align], 0.5), style)
