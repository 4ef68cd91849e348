"""Sharing names between compiled modules, to spare a Pico's heap.

MicroPython keeps each distinct name that it has ever loaded. A .mpy file lists its names in a
table at the start, so they can be changed there without touching the code. Each private name is
swapped for one that is there anyway, such as a card's. The rest are listed in one empty module,
so that they are stored together at power-on and do not break up the free space later.
"""

import ast
import builtins
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from cardwidgets.engine.cards import DECK, SUITS
from cardwidgets.engine.matatu import ace_moves
from cardwidgets.games import GAMES
from cardwidgets.players import BOTS

_LIST = "lib/handheld/names.mpy"
# Users' own code may use any name in these.
_PUBLIC = tuple(f"lib/cardwidgets/{start}" for start in ("engine/", "words/", "players/__init__"))
# The handheld never loads these.
_UNUSED = "public.mpy", "positions.mpy", "shortcuts.mpy", "text.mpy"
# Classes that are fetched by a name that is put together.
_FETCHED = {*(entry[3] + "Table" for entry in GAMES), *map(str.capitalize, BOTS)}

# Names that the firmware looks up, and that the handheld may happen to define too.
_FIRMWARE_NAMES = {
    *"blit duty_u16 fill fill_rect freq irq pixel rect".split(),
    *"collect dumps load loads modules".split(),
    *(name for owner in (builtins, bytes, dict, list, str, io.BytesIO, os) for name in dir(owner)),
}

_Table = list[str | int]  # a number stands for one of the names in every firmware


def is_private(path: str) -> bool:
    return not path.startswith(_PUBLIC)


def shared(
    compiled: dict[str, bytes], sources: dict[str, bytes], main: bytes, root: str
) -> dict[str, bytes]:
    """The same .mpy files, by path, with fewer names. On the board, `root` comes before a path."""
    ours = {path: mpy for path, mpy in compiled.items() if is_private(path)}
    private = _defined(map(sources.__getitem__, ours)) - _spelt(map(sources.__getitem__, compiled))
    private -= {*_names(compiled[path] for path in compiled if path not in ours)}
    private -= _FIRMWARE_NAMES | _FETCHED | {PurePosixPath(path).stem for path in compiled}
    private = {name for name in private if name.encode() not in main and name[:2] != "__"}

    used = [path for path in compiled if not path.endswith(_UNUSED)]
    kept = [str(card) for card in sum(map(ace_moves, SUITS), DECK)]
    kept += [name for name in _names(map(compiled.__getitem__, used)) if name not in private]
    kept += [path[4:-4].replace("/", ".").removesuffix(".__init__") for path in used]
    kept += [root + path for path in used]
    taken = {name for name in _names(ours.values()) if name.isidentifier()}
    spare = (name for name in dict.fromkeys(kept) if name not in taken and name[:2] != "__")
    swaps = dict(zip((name for name in _names(ours.values()) if name in private), spare))

    files = {path: renamed(mpy, swaps if path in ours else {}) for path, mpy in compiled.items()}
    if _LIST in files:
        files[_LIST] = renamed(files[_LIST], {}, kept)
    return files


def renamed(mpy: bytes, swaps: dict[str, str], more: Iterable[str] = ()) -> bytes:
    """The first name is the source file's. Without ".py" it is the module's, and costs nothing."""
    table, objects, code = _split(mpy)
    names = [str(table[0]).removesuffix(".py"), *(swaps.get(str(n), n) for n in table[1:]), *more]
    return b"".join([mpy[:4], _number(len(names)), _number(objects), *map(_packed, names), code])


def _nodes(sources: Iterable[bytes]) -> Iterator[ast.AST]:
    return (node for source in sources for node in ast.walk(ast.parse(source)))


def _defined(sources: Iterable[bytes]) -> set[str]:
    defined = set()
    for node in _nodes(sources):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                defined.add(name)
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                defined.add(name)
    return defined


def _spelt(sources: Iterable[bytes]) -> set[str]:
    """The names that matter as they are written: as text, as a keyword or in an import."""
    spelt = set()
    for node in _nodes(sources):
        match node:
            case ast.Constant(value=str(text)) | ast.keyword(arg=str(text)):
                spelt.add(text)
            case ast.ImportFrom(module=str(module)) if module.startswith("cardwidgets."):
                pass
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases, level=0):
                spelt.update(alias.name for alias in aliases)
    return spelt


def _names(files: Iterable[bytes]) -> dict[str, None]:
    """In order, each once."""
    return {name: None for mpy in files for name in _split(mpy)[0][1:] if isinstance(name, str)}


def _split(mpy: bytes) -> tuple[_Table, int, bytes]:
    """The table, the number of constants, and the rest, in format 6."""
    file = io.BytesIO(mpy)
    file.seek(4)
    count, objects = _read_number(file), _read_number(file)
    table: _Table = []
    for _ in range(count):
        size, is_built_in = divmod(_read_number(file), 2)
        table.append(size if is_built_in else file.read(size + 1)[:-1].decode())
    return table, objects, file.read()


def _packed(name: str | int) -> bytes:
    if isinstance(name, int):
        return _number(2 * name + 1)
    return _number(2 * len(name.encode())) + name.encode() + b"\0"


def _read_number(file: io.BytesIO) -> int:
    """Seven bits a byte, highest first. The top bit says that more follow."""
    number, byte = 0, 128
    while byte & 128:
        byte = file.read(1)[0]
        number = number << 7 | byte & 127
    return number


def _number(number: int, more: int = 0) -> bytes:
    return (_number(number >> 7, 128) if number > 127 else b"") + bytes([number & 127 | more])
