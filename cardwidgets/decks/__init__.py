"""Decks that people make for the memory games, out of words, sums or pictures."""

import warnings

from .columns import Columns
from .faces import BadDeck
from .model import Deck, register, restore
from .reading import read_deck

__all__ = ["BadDeck", "Deck", "deck", "read_deck", "register", "restore"]


def deck(
    source: object,
    *,
    title: str = "",
    heading: bool | None = None,
    columns: Columns | None = None,
    captions: bool = False,
    encoding: str | None = None,
) -> Deck:
    """A deck for either memory game: `CardMatch(deck=deck({"cat": "kkapa", "dog": "mbwa"}))`.

    `source` is a dict of pairs, a list (each matches itself), lines of text, or the path of a CSV
    file, a workbook or a folder of pictures. A cell such as "cat.jpg" is that picture.

    `heading` says whether the first row is one. `columns` picks two of many, by heading or by
    letter. With `captions`, each picture of a folder goes with the name of its file.

    It warns of each row that it had to leave out, and of whatever it had to assume.
    """
    made = read_deck(source, title, heading, columns, captions, encoding)
    for doubt in made.doubts():
        warnings.warn(doubt, stacklevel=2)
    return register(made)
