"""A report is a list of blocks, shown as HTML in a notebook and as plain text elsewhere."""

import unicodedata
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import NamedTuple, Protocol

NAME_LIMIT = 40
_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# JupyterLab would typeset whatever lies between two dollar signs.
_NO_MATHS = "tex2jax_ignore mathjax_ignore"


class Block(Protocol):
    def html(self) -> str: ...
    def text(self) -> str: ...


def shorten(text: str, limit: int = NAME_LIMIT) -> str:
    """A user's text on one short line, with nothing that could disturb the text around it."""
    kept = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
        if letter not in _DIRECTION_MARKS
    )
    line = " ".join("".join(kept).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _html(text: str) -> str:
    return escape(text.encode(errors="replace").decode()).replace("$", "<span>$</span>")


class Paragraph(NamedTuple):
    words: str
    style: str = ""

    def html(self) -> str:
        return f'<p style="max-width:52em;margin:.5em 0;{self.style}">{_html(self.words)}</p>'

    def text(self) -> str:
        return self.words


def heading(words: str) -> Paragraph:
    return Paragraph(words, "font-weight:bold;font-size:1.1em;margin-top:.9em")


def footnote(words: str) -> Paragraph:
    return Paragraph(words, "opacity:.75;font-size:.9em")


def warning(words: str) -> Paragraph:
    return Paragraph(words, "border-left:4px solid #d9822b;padding:.1em .7em")


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str  # "<" or ">" for each column

    def html(self) -> str:
        def line(cells: Sequence[str], tag: str) -> str:
            sides = ["left" if side == "<" else "right" for side in self.align]
            return "".join(
                f'<{tag} dir="auto" style="text-align:{side};padding:.3em .7em">{_html(c)}</{tag}>'
                for c, side in zip(cells, sides)
            )

        body = "".join(f"<tr>{line(row, 'td')}</tr>" for row in self.rows)
        return (
            '<table style="margin:.5em 0;font-size:1em;table-layout:auto">'
            f"<thead><tr>{line(self.columns, 'th')}</tr></thead><tbody>{body}</tbody></table>"
        )

    def text(self) -> str:
        lines = [self.columns, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines)]
        return "\n".join(
            "  ".join(map("{:{}{}}".format, line, self.align, widths)).rstrip() for line in lines
        )


class Listing(NamedTuple):
    """Lines that keep their layout, folded away under a summary."""

    summary: str
    lines: str
    unfolded: bool = False

    def html(self) -> str:
        return (
            f'<details{" open" * self.unfolded} style="margin:.4em 0">'
            f'<summary style="cursor:pointer">{_html(self.summary)}</summary>'
            '<pre style="white-space:pre-wrap;word-break:normal;margin:.5em 1.2em">'
            f"{_html(self.lines)}</pre></details>"
        )

    def text(self) -> str:
        return "\n    ".join([self.summary, *self.lines.splitlines()])


class Picture(NamedTuple):
    png: bytes
    width: int
    description: str

    def html(self) -> str:
        return (
            f'<img alt="{escape(self.description)}" width="{self.width}" '
            'style="max-width:100%;height:auto;display:block;margin:.5em 0" '
            f'src="data:image/png;base64,{b64encode(self.png).decode()}">'
        )

    def text(self) -> str:
        return self.description


def as_html(blocks: Sequence[Block]) -> str:
    return f'<div class="{_NO_MATHS}">{"".join(block.html() for block in blocks)}</div>'


def as_plain_text(blocks: Sequence[Block]) -> str:
    return "\n".join(block.text() for block in blocks).encode(errors="replace").decode()
