"""Replaying a `User`'s presses on real MicroPython, with the files that `flash` would copy."""

import functools
import json
import shutil
import struct
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from support.handheld_user import User

import cardwidgets as cw
from cardwidgets.deploy import build, disk_image
from cardwidgets.notebook.handheld import machine
from cardwidgets.notebook.handheld.circuit import PROGRAM, Circuit
from cardwidgets.table.sitting import named_seating

PICO_HEAP, PICO_W_HEAP = 239_472, 198_752  # free at boot, under MicroPython 1.28
_PICO_W_DISK = 212 * 4096
_ENTRY = struct.Struct("<IHBBi")
_LOOKED = 255
BYTECODE = 6 | 3 << 8  # .mpy 6.3, for no particular processor


class Replay(NamedTuple):
    printed: str
    pictures: list[Image.Image]
    heap: list[int]  # bytes in use at each look, after a collection
    data: dict[str, bytes]  # the files in cardwidgets_data/

    @property
    def clean(self) -> bool:
        """Whether it ran until the script's Ctrl-C, with no error."""
        return self.printed.split() == ["interrupted"]


@functools.cache
def board_files() -> dict[str, bytes]:
    files = {**build.library(BYTECODE), "main.py": (PROGRAM / "main.py").read_bytes()}
    ours = [Path(__file__).with_name(f"handheld_{name}.py") for name in ("rig", "pilot")]
    for source in (Path(machine.__file__), *ours):
        path, content = build.module(f"lib/{source.name}", source.read_bytes(), BYTECODE)
        files[path] = content
    return files


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def micropython(
    folder: Path, *arguments: str, program: str = "micropython", path: str = "lib"
) -> str:
    """What MicroPython prints, run in `folder`."""
    found = shutil.which(program)
    if not found:
        raise RuntimeError(f"{program} is not installed. scripts/test installs it.")
    printed = ""
    with subprocess.Popen(
        [found, *arguments],
        cwd=folder,
        env={"MICROPYPATH": ":" + path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        for line in process.stdout or ():
            printed += line
            if line.startswith("MemoryError"):  # it would stumble on to the end of its script
                process.kill()
    return printed


def from_source(folder: Path, code: str) -> str:
    """Run code that imports the handheld's modules from the checkout."""
    shutil.copy(machine.__file__, folder)
    return micropython(folder, "-X", "heapsize=16M", "-c", code, path=f"{PROGRAM}:{PROGRAM.parent}")


def replay(
    user: User, heap: int = 2 * PICO_HEAP, program: str = "micropython", pixels: bool = True
) -> Replay:
    """The default heap is for 64-bit MicroPython, where a block of heap is twice the size."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(folder, {**board_files(), **user.files_at_start, "script.bin": user.script()})
        options = "-X", f"heapsize={heap + 40_000}", "-m", "handheld_rig", str(heap), str(+pixels)
        return outcome(user, folder, micropython(folder, *options, program=program))


def webassembly(folder: Path, module: str) -> str:
    """What 32-bit MicroPython prints as it exhausts `module.turns()`, collecting between turns."""
    command = ["node", str(Path(__file__).with_name("handheld_turns.mjs")), str(folder), module]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


class Flown(NamedTuple):
    """One game that the pilot played, and the bytes of heap in use after collections."""

    moves: int
    most: int
    at_menu: int
    shortages: int  # so far


def fly(
    games: list[Any],
    heap: int = 0,
    program: str = "micropython",
    files: dict[str, bytes] | None = None,
) -> list[Flown]:
    """See handheld_pilot.py. `program` may be "webassembly", which has no cap.

    `files` are on the board from the start.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        plan = json.dumps([heap, games]).encode()
        files = {**board_files(), **(files or {})}
        flash = disk_image.image(files, _PICO_W_DISK).ljust(_PICO_W_DISK, b"\xff")
        write_files(folder, {**files, "plan.json": plan, "flash.bin": flash})
        if program == "webassembly":
            printed = webassembly(folder, "handheld_pilot")
        else:
            options = "-X", f"heapsize={(heap or 1_000_000) + 60_000}", "-m", "handheld_pilot"
            printed = micropython(folder, *options, program=program)
    lines = [line.split() for line in printed.splitlines()]
    if lines[-1:] != [["finished"]] or len(lines) != len(games) + 1:
        raise MemoryError(printed) if "MemoryError" in printed else RuntimeError(printed)
    return [Flown(*map(int, line[1:])) for line in lines[:-1]]


def long_save() -> bytes:
    """A save that is ten moves from the end of three wins at Joker for six."""
    match = cw.Match(cw.Matatu(1, rules="joker", players=6), "wins")
    for _ in range(496):
        match.play(cw.bot("sharp")(match.view()))
    seating = named_seating([None] + ["sharp"] * 5)
    line = " ".join(match.words(seating)).encode() + b"\n"
    return line + b"%08x\n" % zlib.crc32(line)


def outcome(user: User, folder: Path, printed: str) -> Replay:
    data = {path.name: path.read_bytes() for path in folder.glob("cardwidgets_data/*")}
    result, circuit = Replay(printed, [], [], data), Circuit(user.board)
    for now, kind, pin, value, sent in _entries((folder / "log.bin").read_bytes()):
        if kind == _LOOKED:
            result.heap.append(value)
            if circuit.spi_bytes:
                result.pictures.append(circuit.picture())
        else:
            circuit.signal(now, kind, pin, value, sent)
    return result


def _entries(log: bytes) -> Iterator[tuple[float, int, int, int, bytes]]:
    at = 0
    while at + _ENTRY.size <= len(log):
        ms, us, kind, pin, value = _ENTRY.unpack_from(log, at)
        start = at + _ENTRY.size
        at = start + (value if kind == machine.SPI_DATA else 0)
        yield ms + us / 1000, kind, pin, value, log[start:at]
