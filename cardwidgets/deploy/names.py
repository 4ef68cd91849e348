"""Sharing names between compiled modules, to spare a Pico's heap.

MicroPython keeps each distinct name that it has ever loaded. A .mpy file lists its names in a
table at the start, so they can be changed there without touching the code. Each name that only
the handheld package knows is swapped for one that the games bring in anyway.
"""

import ast
import builtins
import io
import os
from collections.abc import Iterable
from pathlib import PurePosixPath

# Names that the firmware looks up, and that the handheld may happen to define too.
_FIRMWARE_NAMES = {
    *"blit duty_u16 fill fill_rect freq irq pixel rect".split(),
    *"collect dumps load loads modules".split(),
    *(name for owner in (builtins, bytes, dict, list, str, io.BytesIO, os) for name in dir(owner)),
}

_Table = list[str | int]  # a number stands for one of the names in every firmware


def shared(compiled: dict[str, bytes], sources: dict[str, bytes], main: bytes) -> dict[str, bytes]:
    """The same .mpy files, by path, with fewer names. `sources` has the same keys."""
    ours = [path for path in compiled if path.startswith("lib/handheld/")]
    theirs = sorted(compiled.keys() - ours, key=lambda path: (-len(compiled[path]), path))
    our_names, their_names = (_names(compiled[path] for path in side) for side in (ours, theirs))

    private = _renameable(sources[path] for path in ours) - their_names.keys()
    private -= {PurePosixPath(path).stem for path in compiled}
    private = {name for name in private if name.encode() not in main}
    spare = (n for n in their_names if n not in our_names and n.isidentifier() and n[:2] != "__")
    swaps = dict(zip((name for name in our_names if name in private), spare))
    return {path: renamed(compiled[path], swaps if path in ours else {}) for path in compiled}


def renamed(mpy: bytes, swaps: dict[str, str]) -> bytes:
    """The first name is the source file's. Without ".py" it is the module's, and costs nothing."""
    head, table, code = _split(mpy)
    names = [str(table[0]).removesuffix(".py"), *(swaps.get(str(n), n) for n in table[1:])]
    return head + b"".join(map(_packed, names)) + code


def _renameable(sources: Iterable[bytes]) -> set[str]:
    """The names that these sources define, and never spell as text or as a keyword."""
    defined, spelt = set(), set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                defined.add(name)
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Constant(value=str(text)) | ast.keyword(arg=str(text)):
                spelt.add(text)
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases, level=0):
                spelt.update(alias.name for alias in aliases)
    return {name for name in defined - spelt - _FIRMWARE_NAMES if not name.startswith("__")}


def _names(files: Iterable[bytes]) -> dict[str, None]:
    """In order, each once."""
    return {name: None for mpy in files for name in _split(mpy)[1][1:] if isinstance(name, str)}


def _split(mpy: bytes) -> tuple[bytes, _Table, bytes]:
    """The header, the table and the rest, in format 6."""
    file = io.BytesIO(mpy)
    file.seek(4)
    count, _ = _read_number(file), _read_number(file)
    head = mpy[: file.tell()]
    table: _Table = []
    for _ in range(count):
        size, is_built_in = divmod(_read_number(file), 2)
        table.append(size if is_built_in else file.read(size + 1)[:-1].decode())
    return head, table, file.read()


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
