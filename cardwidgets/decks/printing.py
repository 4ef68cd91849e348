"""A deck as a web page: a sheet to cut out, and a glimpse for a notebook."""

import base64
from collections.abc import Sequence
from html import escape

from .faces import Face
from .fitting import LEADING, fit

# In millimetres. Three by five of these fit on A4 and on Letter.
_WIDTH, _HEIGHT, _MARGIN = 62, 48, 4
_ON_A_PAGE = 15
_PREVIEWED = 12
_STYLE = f"""
@page {{ margin: 10mm }}
body {{ margin: 0; font-family: "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif }}
section {{ width: {3 * _WIDTH}mm; margin: 0 auto; break-inside: avoid; break-after: page }}
section:last-child {{ break-after: auto }}
p {{ margin: 0; padding: 2mm 0; font-size: 3.2mm; color: #555 }}
.cards {{ display: flex; flex-wrap: wrap }}
.cards div {{ box-sizing: border-box; width: {_WIDTH}mm; height: {_HEIGHT}mm; padding: {_MARGIN}mm;
  display: flex; align-items: center; justify-content: center; border: 0.1mm dashed #888;
  text-align: center; line-height: {LEADING}; overflow-wrap: anywhere }}
img {{ width: 100%; height: 100%; object-fit: contain }}
"""


def sheet_html(title: str, faces: Sequence[Face]) -> str:
    """It needs no other file, and the browser's fonts draw the text."""
    pages = [faces[at : at + _ON_A_PAGE] for at in range(0, len(faces), _ON_A_PAGE)]
    sections = [
        f"<section><p><bdi>{escape(title)}</bdi>, page {number} of {len(pages)}. "
        "Print on thick paper, on one side, and cut along the lines.</p>"
        f'<div class="cards">{"".join(map(_card, page))}</div></section>'
        for number, page in enumerate(pages, 1)
    ]
    return (
        f'<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style>\n<body>{''.join(sections)}</body></html>\n"
    )


def preview_html(summary: str, faces: Sequence[Face]) -> str:
    def cell(face: Face) -> str:
        shown = _picture(face, 'style="height: 48px"') if face.picture else escape(face.text)
        return f'<td dir="auto" style="text-align: start">{shown}</td>'

    pairs = list(zip(faces[::2], faces[1::2]))
    rows = "".join(f"<tr>{cell(one)}{cell(other)}</tr>" for one, other in pairs[:_PREVIEWED])
    more = f"<p>And {len(pairs) - _PREVIEWED} more.</p>" if pairs[_PREVIEWED:] else ""
    lines = "".join(f"<p>{escape(line)}</p>" for line in summary.split("\n"))
    # Without these classes, Jupyter sets "$5 and $6" as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{lines}<table>{rows}</table>{more}</div>'


def picture_address(face: Face) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(face.picture).decode()


def _picture(face: Face, attributes: str = "") -> str:
    return f'<img src="{picture_address(face)}" alt="{escape(face.text)}" {attributes}>'


def _card(face: Face) -> str:
    if face.picture:
        return f"<div>{_picture(face)}</div>"
    size = fit(face.text, _WIDTH - 3 * _MARGIN, _HEIGHT - 3 * _MARGIN, largest=14, small=4).size
    return f'<div dir="auto" style="font-size: {size:.1f}mm">{escape(face.text)}</div>'
