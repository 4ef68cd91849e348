"""A deck's faces drawn for the handheld, which has no fonts for them and no decoders.

The file has three lines of ASCII: "cardwidgets deck 2", the deck's name and its title. Then comes
where each card's picture starts in the file, in four bytes. A picture is a byte each for its
width, its height and its bits a pixel (2 or 8); a palette of 4 or 256 colours in RGB565; and its
rows, each a whole number of bytes with the leftmost pixel in the lowest bits. Numbers and colours
are big-endian.
"""

import io
import struct

import numpy as np
from anyascii import anyascii
from PIL import Image, ImageOps

from .faces import BadDeck, Face, quoted
from .model import Deck
from .typesetting import NoFont, typeset

ROOM = 108, 68  # inside the edge of the handheld's large card
MOST_PAIRS = 2000  # more would not fit on the disk of any Pico
_GREYS = [255, 255, 255, 170, 170, 170, 85, 85, 85, 0, 0, 0]


def board_file(deck: Deck) -> bytes:
    if len(deck) > MOST_PAIRS:
        raise BadDeck(
            f"It has {len(deck):,} pairs, which no Pico has room for. Make a shorter list: "
            "100 pairs of words take about 150 KB."
        )
    title = " ".join(anyascii(deck.title).split())[:24] or "My deck"
    head = f"cardwidgets deck 2\n{deck.name}\n{title}\n".encode("ascii")
    starts: dict[Face, int] = {}
    pictures = bytearray()
    for at, face in enumerate(deck.faces):
        if face not in starts:
            starts[face] = len(head) + 4 * len(deck.cards) + len(pictures)
            try:
                pictures += _photo(face) if face.picture else _lettering(face)
            except NoFont as error:
                raise BadDeck(
                    f"{quoted(face.text)}, in pair {at // 2 + 1}, cannot be drawn for the "
                    f"handheld. {error}"
                ) from None
    return head + b"".join(struct.pack(">I", starts[face]) for face in deck.cards) + pictures


def _photo(face: Face) -> bytes:
    image = ImageOps.contain(Image.open(io.BytesIO(face.picture)), ROOM, Image.Resampling.LANCZOS)
    indexed = image.convert("RGB").quantize(256)
    colours = ((indexed.getpalette() or []) + [0] * 768)[:768]
    return bytes([*indexed.size, 8]) + _palette(colours) + indexed.tobytes()


def _lettering(face: Face) -> bytes:
    ink = typeset(face.text, ROOM, largest=34, small=11)
    ink = ink.crop(ink.getbbox() or (0, 0, 1, 1))
    levels = (np.asarray(ink, np.uint16) + 52) // 85  # a little heavy, which suits an LCD
    fours = np.pad(levels, ((0, 0), (0, -ink.width % 4))).reshape(ink.height, -1, 4)
    rows = (fours << [0, 2, 4, 6]).sum(axis=2).astype(np.uint8)
    return bytes([*ink.size, 2]) + _palette(_GREYS) + bytes(rows.tobytes())


def _palette(colours: list[int]) -> bytes:
    triples = zip(colours[::3], colours[1::3], colours[2::3])
    return b"".join(struct.pack(">H", r >> 3 << 11 | g >> 2 << 5 | b >> 3) for r, g, b in triples)
