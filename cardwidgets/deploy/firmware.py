"""A MicroPython firmware file, and what it says of itself in the Pico SDK's "binary info"."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from cardwidgets.deploy import blocks, models
from cardwidgets.deploy.errors import DeployError
from cardwidgets.deploy.models import FLASH_START, Model

OLDEST = (1, 23)
LARGEST_BYTES = 32 * 1024 * 1024  # a UF2 that fills the largest flash chip, of 16 MB

_FLASH = range(FLASH_START, FLASH_START + LARGEST_BYTES // 2)
_FAMILIES = (blocks.RP2040, blocks.RP2350_ARM, blocks.RP2350_RISCV)
_DOWNLOAD = "Download the UF2 file for your Pico from https://micropython.org/download/"

# Between two marks near the start of a program: where its list of entries starts and ends.
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_STRING, _BLOCK_DEVICE = 6, 7  # kinds of entry
_VERSION, _BOARD = 0x11A9BC3A, 0xB63CFFBB  # which string


class FirmwareFile(NamedTuple):
    model: Model
    version: tuple[int, ...]
    family: int
    disk: range  # the addresses of its file system
    lead: bytes  # a block that an RP2350 needs before the rest (erratum E10), or nothing
    pages: dict[int, bytes]  # by address; without any files that came with it


class _Facts(NamedTuple):
    strings: dict[int, str]
    disks: dict[str, range]


def read(content: bytes, name: str) -> FirmwareFile:
    """Raises DeployError unless this is a whole MicroPython for one of the four models."""
    lead, series = _whole_series(content, name)
    pages = {block.address: block.data for block in series}
    facts = _facts(pages)
    if "MicroPython" not in facts.disks:
        raise DeployError(f"{name} is a program for a Pico, but not MicroPython. {_DOWNLOAD}")
    board = facts.strings.get(_BOARD, "")
    model = models.find(board)
    if not model:
        raise DeployError(
            f"{name} is MicroPython for another board ({board!r}), not for a Pico, Pico W, Pico 2 "
            "or Pico 2 W. Put it on that board, then use `cardwidgets flash`."
        )
    stated = facts.strings.get(_VERSION, "")
    version = tuple(map(int, re.findall(r"\d+", stated)[:2])) if "." in stated else ()
    if version and version < OLDEST:
        raise DeployError(
            f"{name} is MicroPython {dotted(version)}, and the handheld needs {dotted(OLDEST)} "
            f"or newer. Download it from {model.firmware_page}"
        )
    disk = facts.disks["MicroPython"]
    in_sectors = disk.start % blocks.SECTOR_BYTES == disk.stop % blocks.SECTOR_BYTES == 0
    if not (in_sectors and _FLASH.start < disk.start < disk.stop <= _FLASH.stop):
        raise _damaged(name)
    program = {address: page for address, page in pages.items() if address not in disk}
    return FirmwareFile(model, version, series[0].family, disk, lead, program)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _damaged(name: str) -> DeployError:
    return DeployError(f"{name} is damaged or cut short. Download it again.")


def _whole_series(content: bytes, name: str) -> tuple[bytes, list[blocks.Block]]:
    if len(content) > LARGEST_BYTES:
        raise DeployError(f"{name} is over 32 MB, too large to be a Pico's firmware. {_DOWNLOAD}")
    if not content.startswith(blocks.MAGIC_START):
        raise DeployError(f"{name} is not a UF2 file. {_DOWNLOAD}")
    try:
        series = list(blocks.read(content))
    except ValueError:
        raise _damaged(name) from None
    lead = series.pop(0).raw if series[0].family == blocks.ABSOLUTE and series[1:] else b""
    families = {block.family for block in series}
    if len(families) > 1 or families.isdisjoint(_FAMILIES):
        raise DeployError(f"{name} is not firmware for one kind of Pico. {_DOWNLOAD}")
    addresses = {block.address for block in series}
    for block in series:
        is_page = len(block.data) == blocks.PAGE_BYTES and block.address % blocks.PAGE_BYTES == 0
        if not is_page or block.series != len(addresses):
            raise _damaged(name)
    return lead, series


def _facts(pages: dict[int, bytes]) -> _Facts:
    """Empty if the program has no binary info that can be read."""
    end = max((address + blocks.PAGE_BYTES for address in pages if address in _FLASH), default=0)
    flash = b"".join(
        pages.get(address, blocks.BLANK_PAGE)
        for address in range(FLASH_START, end, blocks.PAGE_BYTES)
    )

    def text(address: int) -> str:
        start = address - FLASH_START
        return flash[start : start + 80].partition(b"\0")[0].decode(errors="replace")

    facts = _Facts({}, {})
    for kind, first, second, third in _entries(flash):
        if kind == _STRING:
            facts.strings[first] = text(second)
        elif kind == _BLOCK_DEVICE:
            facts.disks[text(first)] = range(second, second + third)
    return facts


def _entries(flash: bytes) -> Iterator[tuple[int, ...]]:
    """The kind and the first three words of each entry."""
    header = _HEADER.search(flash, 0, blocks.SECTOR_BYTES)
    if not header:
        return
    start, end = (address - FLASH_START for address in struct.unpack("<II", header[1]))
    for at in range(max(start, 0), min(end, len(flash) - 3), 4):
        entry = int.from_bytes(flash[at : at + 4], "little") - FLASH_START
        if 0 <= entry <= len(flash) - 16:
            yield struct.unpack_from("<H2x3I", flash, entry)
