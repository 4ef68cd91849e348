"""The UF2 format: 512-byte blocks, each of which carries one page of flash and its address."""

import struct
from collections.abc import Iterator, Mapping
from typing import NamedTuple

BLOCK_BYTES = 512
PAGE_BYTES = 256
SECTOR_BYTES = 4096  # the least that flash can erase
BLANK_PAGE = b"\xff" * PAGE_BYTES

# Families: which chip a block is for.
RP2040 = 0xE48BFF56
ABSOLUTE = 0xE48BFF57  # either processor of an RP2350
RP2350_ARM = 0xE48BFF59
RP2350_RISCV = 0xE48BFF5A

# Two magic words, flags, address, size, number, count, family, data, and a last magic word.
_LAYOUT = struct.Struct("<8s6I476s4s")
MAGIC_START = b"UF2\nWQ]\x9e"
_MAGIC_END = b"0o\xb1\n"
_HAS_FAMILY = 0x2000


class Block(NamedTuple):
    family: int  # 0 if it names none
    address: int
    data: bytes
    series: int  # how many blocks its series has
    raw: bytes


def read(content: bytes) -> Iterator[Block]:
    """Raises ValueError at the first block that is not whole."""
    for at in range(0, len(content), BLOCK_BYTES):
        raw = content[at : at + BLOCK_BYTES]
        if len(raw) < BLOCK_BYTES or not (raw.startswith(MAGIC_START) and raw.endswith(_MAGIC_END)):
            raise ValueError(f"no block at byte {at}")
        _, flags, address, size, _, count, family, data, _ = _LAYOUT.unpack(raw)
        yield Block(family if flags & _HAS_FAMILY else 0, address, data[:size], count, raw)


def write(pages: Mapping[int, bytes], family: int) -> bytes:
    """`pages` go by address. They become one series, since a Pico restarts at the end of one.

    Each sector that is touched is filled, because an RP2040 tells when to erase by counting
    blocks (erratum E14).
    """
    sectors = sorted({address - address % SECTOR_BYTES for address in pages})
    addresses = [at for start in sectors for at in range(start, start + SECTOR_BYTES, PAGE_BYTES)]
    return b"".join(
        _LAYOUT.pack(
            *(MAGIC_START, _HAS_FAMILY, address, PAGE_BYTES, number, len(addresses), family),
            *(pages.get(address, BLANK_PAGE), _MAGIC_END),
        )
        for number, address in enumerate(addresses)
    )


def paged(start: int, content: bytes) -> dict[int, bytes]:
    return {start + at: content[at : at + PAGE_BYTES] for at in range(0, len(content), PAGE_BYTES)}
