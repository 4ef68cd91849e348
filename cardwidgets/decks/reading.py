"""Making a deck out of whatever someone has."""

import itertools
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from cardwidgets.classroom.sheets import Sheet, read_sheet

from ..engine.words import capitalised
from .columns import Columns
from .faces import BadDeck, Face, Pair, is_picture_name, picture_face, quoted, tidy
from .lists import find_pairs
from .model import MOST_PAIRS, Deck, check_size

File = Path | bytes | Face
Files = Mapping[str, File]  # by name
Finder = Callable[[str], File | None]  # from a picture's name, as a list gives it

_CLUTTER = (".", "~$", "Thumbs.db", "desktop.ini")


def read_deck(
    source: Any,
    title: str = "",
    heading: bool | None = None,
    columns: Columns | None = None,
    captions: bool = False,
    encoding: str | None = None,
) -> Deck:
    """`cw.deck`, but it neither registers the deck nor warns."""
    if heading not in (None, True, False):
        raise BadDeck(f"heading must be True or False, not {heading!r}.")
    if hasattr(source, "to_csv") and hasattr(source, "columns"):  # a table of pandas
        source, heading = source.to_csv(index=False, sep="\t"), True
    if isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source.strip()):
        path = _existing(source)
        title = title or title_from(path.resolve().name if path.is_dir() else path.stem)
        if path.is_dir():
            files = {file.name: file for file in path.iterdir() if file.is_file()}
            return from_pictures(title, files, captions)
        if is_picture_name(path.name):
            raise BadDeck(f"{path.name} is one picture. Give the folder that holds them all.")
        return from_list(title, read_sheet(path, encoding), _beside(path), heading, columns)
    if isinstance(source, (str, bytes, bytearray, memoryview)) or hasattr(source, "read"):
        return from_list(title, read_sheet(source, encoding), _beside(Path("_")), heading, columns)
    if isinstance(source, Mapping):
        return _from_items(title, source.items(), bool(heading))
    if isinstance(source, Iterable):
        items = sorted(source, key=str) if isinstance(source, Set) else source
        return _from_items(title, items, bool(heading))
    raise TypeError(
        "Give a dict of pairs, a list, or the path of a CSV file, a workbook or a folder of "
        f"pictures; not something of type {type(source).__name__}."
    )


def title_from(file_name: str) -> str:
    title = tidy(file_name.replace("_", " "))
    title = re.sub(r" ?\(\d+\)$", "", title)  # a second download is the same deck
    return capitalised(title)


def from_list(
    title: str,
    sheet: Sheet,
    find_picture: Finder,
    heading: bool | None = None,
    columns: Columns | None = None,
) -> Deck:
    """A cell such as cat.jpg stands for that picture."""
    rows, first_row, remarks, faults = find_pairs(sheet, heading, columns)
    names = {cell for row in rows for cell in row.cells if is_picture_name(cell)}
    files = {name: file for name in names if (file := find_picture(name)) is not None}
    check_size(len(rows), len(files))

    @cache
    def face(cell: str) -> Face:
        if cell in names and cell not in files:
            raise BadDeck(f"the picture {quoted(cell)} is not with the list.")
        return picture_face(cell, files[cell]) if cell in files else Face(cell)

    pairs = [
        _left_out(f"row {line}", faults[line])
        if line in faults
        else _pair(f"row {line}", two, face)
        for line, two in rows
    ]
    try:
        deck = Deck(title, pairs, remarks, first_row)
    except BadDeck as error:  # what was assumed may be the cause
        left_out = first_row and first_row.is_heading and len(pairs) < 2
        causes = [*remarks, first_row.assumption()] if first_row and left_out else remarks
        raise BadDeck("\n".join([str(error), *causes])) from None
    if first_row and first_row.titles_beside and not (first_row.sure or first_row.is_heading):
        # The first row is probably a heading. But a short and faultless list has always kept
        # that row, and the games that were stored with it need the same deck.
        faultless = deck.cards is deck.faces and not deck.left_out
        if not faultless and len(deck) > 2:
            return Deck(title, pairs[1:], remarks, first_row._replace(is_heading=True))
    return deck


def from_pictures(title: str, files: Files, captions: bool = False) -> Deck:
    """Each matches itself, or with `captions` the name of its file."""
    names = sorted((n for n in files if not n.startswith(_CLUTTER)), key=lambda n: tidy(n).lower())
    others = [name for name in names if not is_picture_name(name)]
    if len(others) == len(names):
        raise BadDeck("There are no pictures there. A deck can use JPEG, PNG, GIF and WebP files.")
    check_size(0, len(names) - len(others))

    @cache
    def face(name: str) -> Face:
        return picture_face(name, files[name])

    pairs = [_pair(tidy(name), [name], face) for name in names if is_picture_name(name)]
    if captions:
        pairs = [pair._replace(other=Face(pair.one.text)) for pair in pairs]
    listed = ", ".join(map(tidy, others[:5])) + (" and others" if others[5:] else "")
    return Deck(title, pairs, [f"Only pictures were used, and not {listed}."] if others else [])


def among(files: Files) -> Finder:
    """A list that was typed on Windows or a Mac may have a name in the wrong case."""
    by_name = {tidy(name).casefold(): file for name, file in files.items()}
    return lambda name: by_name.get(PurePath(name.replace("\\", "/")).name.casefold())


def _beside(path: Path) -> Finder:
    def find(name: str) -> File | None:
        folder = (path.parent / name.replace("\\", "/")).parent
        return among({f.name: f for f in folder.iterdir()})(name) if folder.is_dir() else None

    return find


def _existing(source: str | os.PathLike[str]) -> Path:
    path = os.path.expanduser(source)
    if not os.path.exists(path):
        raise BadDeck(
            f"There is no file or folder called “{path[:200]}”. "
            "If that is the list itself, put each pair on a line of its own."
        )
    return Path(path)


def _pair(origin: str, cells: Sequence[Any], face: Callable[[Any], Face]) -> Pair:
    """One cell goes with itself. If a picture cannot be had, the pair is left out."""
    try:
        return Pair(face(cells[0]), face(cells[-1]), origin)
    except BadDeck as error:
        return _left_out(origin, str(error))


def _left_out(origin: str, fault: str) -> Pair:
    return Pair(Face(""), Face(""), origin, fault)


def _from_items(title: str, items: Iterable[Any], heading: bool) -> Deck:
    listed = itertools.islice(items, heading, MOST_PAIRS + 2)
    rows = [_cells_of(item) for item in listed]
    check_size(len(rows), len({str(cell) for row in rows for cell in row if _is_picture(cell)}))

    @cache
    def picture(path: Path) -> Face:
        if not path.is_file():
            raise BadDeck(f"there is no picture called “{path}”.")
        return picture_face(path.name, path)

    def face(cell: Any) -> Face:
        if _is_several(cell):
            raise BadDeck(f"{quoted(repr(cell))} is not one card.")
        if _is_picture(cell):
            return picture(Path(cell).expanduser())
        return Face("" if cell is None or cell != cell else tidy(cell))  # NaN is an empty cell

    return Deck(title, [_pair(f"row {n}", row, face) for n, row in enumerate(rows, 1 + heading)])


def _cells_of(item: Any) -> list[Any]:
    """The two cards of a pair. Anything else counts as one card."""
    cells = list(item) if _is_several(item) and not isinstance(item, Mapping) else [item]
    return cells if len(cells) in (1, 2) else [cells]


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _is_picture(value: object) -> bool:
    return isinstance(value, os.PathLike) or (isinstance(value, str) and is_picture_name(value))
