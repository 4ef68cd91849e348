"""Making a deck out of whatever someone has."""

import itertools
import os
import re
from collections.abc import Callable, Iterable, Mapping, Set
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from cardwidgets.classroom.sheets import Sheet, read_sheet

from ..engine.words import capitalised
from .faces import BadDeck, Face, is_picture_name, picture_face, quoted, tidy
from .lists import Columns, find_pairs
from .model import MOST_PAIRS, Deck, Pair, check_size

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
    rows, first_row, remarks = find_pairs(sheet, heading, columns)
    names = {cell: row.line for row in rows for cell in row.cells if is_picture_name(cell)}
    check_size(len(rows), len(names))
    files = {}
    for name, line in names.items():
        if (file := find_picture(name)) is None:
            raise BadDeck(
                f"Row {line} names the picture {quoted(name)}, which is not with the list."
            )
        files[name] = file

    @cache
    def face(cell: str) -> Face:
        return picture_face(cell, files[cell]) if cell in files else Face(cell)

    pairs = [Pair(face(cells[0]), face(cells[-1]), f"row {line}") for line, cells in rows]
    try:
        return Deck(title, pairs, remarks, first_row)
    except BadDeck as error:  # what was assumed may be the cause
        left_out = first_row and first_row.is_heading and len(pairs) < 2
        causes = [*remarks, first_row.assumption()] if first_row and left_out else remarks
        raise BadDeck("\n".join([str(error), *causes])) from None


def from_pictures(title: str, files: Files, captions: bool = False) -> Deck:
    """Each matches itself, or with `captions` the name of its file."""
    names = sorted((n for n in files if not n.startswith(_CLUTTER)), key=lambda n: tidy(n).lower())
    others = [name for name in names if not is_picture_name(name)]
    if len(others) == len(names):
        raise BadDeck("There are no pictures there. A deck can use JPEG, PNG, GIF and WebP files.")
    check_size(0, len(names) - len(others))
    pairs = []
    for name in filter(is_picture_name, names):
        face = picture_face(name, files[name])
        pairs.append(Pair(face, Face(face.text) if captions else face, tidy(name)))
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


def _from_items(title: str, items: Iterable[Any], heading: bool) -> Deck:
    listed = list(itertools.islice(items, heading, MOST_PAIRS + 2))
    sides = [_sides(item, number) for number, item in enumerate(listed, 1 + heading)]
    paths = {path for two in sides for value in two if (path := _picture_path(value))}
    check_size(len(sides), len(paths))
    pictures = {path: picture_face(path.name, path) for path in paths}

    def face(value: object) -> Face:
        if path := _picture_path(value):
            return pictures[path]
        return Face("" if value is None or value != value else tidy(value))  # NaN is an empty cell

    numbered = enumerate(sides, 1 + heading)
    return Deck(title, [Pair(face(one), face(other), f"row {n}") for n, (one, other) in numbered])


def _sides(item: object, number: int) -> tuple[object, object]:
    sides = list(item) if _is_several(item) and isinstance(item, Iterable) else [item]
    if len(sides) not in (1, 2) or isinstance(item, Mapping) or any(map(_is_several, sides)):
        raise BadDeck(f"Row {number} should be one card or a pair, but is {quoted(repr(item))}.")
    return sides[0], sides[-1]


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _picture_path(value: object) -> Path | None:
    if isinstance(value, os.PathLike) or (isinstance(value, str) and is_picture_name(value)):
        if not Path(value).expanduser().is_file():
            raise BadDeck(f"There is no picture called “{value}”.")
        return Path(value).expanduser()
    return None
