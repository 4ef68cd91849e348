"""Text of any script as pixels, in this computer's fonts, for where there is no browser."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

from .fitting import LEADING, directed, fit

_USUAL = "DejaVu Sans"  # it comes with Matplotlib
_SHAPES_TEXT = matplotlib.__version_info__ >= (3, 11)  # it joins letters, and writes right to left
_FINE = 3  # text is drawn this much larger, and then reduced


class NoFont(ValueError):
    pass


def typeset(text: str, room: tuple[int, int], largest: float, small: float) -> Image.Image:
    """The ink, from 0 to 255, of text fitted to the middle of the room."""
    if not _SHAPES_TEXT and any(map(_needs_shaping, text)):
        raise NoFont("Its script needs Matplotlib 3.11 or later: pip install -U matplotlib")
    families = list(dict.fromkeys(font_with(letter).name for letter in text if _shows(letter)))
    font = font_manager.FontProperties(family=families or _USUAL, size=100)
    width, height = room[0] * _FINE, room[1] * _FINE
    page = RendererAgg(width, 2 * height, 72)  # with room for tall marks

    @cache
    def ems(line: str) -> float:
        font.set_size(100)
        return float(page.get_text_width_height_descent(line, font, False)[0]) / 100 + 0.1

    size, lines = fit(text, *room, largest, small, ems)
    size *= _FINE
    lefts = [(width - (ems(line) - 0.1) * size) / 2 for line in lines]
    font.set_size(size)
    for row, (line, left) in enumerate(zip(lines, lefts)):
        baseline = height + size * (LEADING * (row - (len(lines) - 1) / 2) + 0.35)
        page.draw_text(page.new_gc(), left, baseline, directed(line, text), font, 0)
    ink = Image.fromarray(np.asarray(page.buffer_rgba())[:, :, 3])
    ink = ink.crop(ink.getbbox() or (0, 0, 1, 1))
    ink.thumbnail((width, height))
    whole = Image.new("L", (width, height))
    whole.paste(ink, ((width - ink.width) // 2, (height - ink.height) // 2))
    return whole.reduce(_FINE)


def _shows(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cf", "Zs") and letter not in "\ufe0e\ufe0f"


def _needs_shaping(letter: str) -> bool:
    return "\u0590" <= letter <= "\u109f" or "\u1780" <= letter <= "\u17ff"


@lru_cache(maxsize=4096)
def font_with(letter: str) -> font_manager.FontEntry:
    usual = font_manager.FontEntry(font_manager.findfont(_USUAL), name=_USUAL)
    if _has(usual.fname, letter):
        return usual
    for font in _plain_fonts():
        if _has(font.fname, letter):
            return font
    called = unicodedata.name(letter, "an unknown character").lower()
    raise NoFont(
        f"No font on this computer has {letter} ({called}) in black and white. "
        "Install one that does, such as one of the free Noto fonts, and try again."
    )


def _has(path: str, letter: str) -> bool:
    try:
        font = font_manager.get_font(path)
    except (OSError, RuntimeError):  # it has been removed
        return False
    return font.scalable and font.get_char_index(ord(letter)) > 0


@cache
def _plain_fonts() -> list[font_manager.FontEntry]:
    """Matplotlib lists the computer's fonts once, so look for any that were installed since."""
    manager = font_manager.fontManager
    for path in sorted(set(font_manager.findSystemFonts()) - {f.fname for f in manager.ttflist}):
        with suppress(OSError, RuntimeError):  # not a kind of font that it can use
            manager.addfont(path)
    plain = [f for f in manager.ttflist if f.weight == 400 and f.style == "normal"]
    # A font of last resort has a box for every character.
    real = [font for font in plain if "lastresort" not in font.name.lower().replace(" ", "")]
    return sorted(real, key=lambda font: ("Sans" not in font.name, font.name))
