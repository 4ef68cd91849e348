"""UF2 files for tests, from the format's description. Nothing here comes from cardwidgets."""

import random
import struct

FLASH = 0x10000000
RP2040, ABSOLUTE, ARM, RISCV = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
# By --model: its name in the SDK, its family, and the start and the blocks of its disk.
PICOS = {
    "pico": ("pico", RP2040, 0x100A0000, 352),
    "pico-w": ("pico_w", RP2040, 0x1012C000, 212),
    "pico2": ("pico2", ARM, 0x10100000, 768),
    "pico2-w": ("pico2_w", ARM, 0x10180000, 640),
}


def block(address, data, number, count, family, flags=0x2000):
    head = struct.pack("<8I", *MAGIC[:2], flags, address, 256, number, count, family)
    return head + data.ljust(476, b"\0") + struct.pack("<I", MAGIC[2])


E10_BLOCK = block(0x10FFFF00, b"\xef" * 256 + b"\x04\xe3\x57\x99", 0, 2, ABSOLUTE, flags=0xA000)


def program(board, start, blocks, version="v1.26.1", disk_name="MicroPython"):
    """Noise with the SDK's binary info in it. It ends partway through a sector."""
    code = bytearray(random.Random(1).randbytes(37 * 256))
    texts, entries, table = FLASH + 5000, FLASH + 6000, FLASH + 7000
    struct.pack_into("<5I", code, 0x1D4, 0x7188EBF2, table, table + 12, FLASH, 0xE71AA390)
    struct.pack_into("32s32s32s", code, 5000, *map(str.encode, (board, version, disk_name)))
    struct.pack_into("<H2sII", code, 6000, 6, b"RP", 0xB63CFFBB, texts)
    struct.pack_into("<H2sII", code, 6012, 6, b"RP", 0x11A9BC3A, texts + 32)
    struct.pack_into("<H2sIIIIH", code, 6024, 7, b"MP", texts + 64, start, blocks * 4096, 0, 3)
    struct.pack_into("<3I", code, 7000, entries, entries + 12, entries + 24)
    return bytes(code)


def as_uf2(code, family):
    count = len(code) // 256
    series = (block(FLASH + 256 * n, code[256 * n :][:256], n, count, family) for n in range(count))
    return (E10_BLOCK if family in (ARM, RISCV) else b"") + b"".join(series)


def firmware(model, **changes):
    board, family, start, blocks = PICOS[model]
    family = changes.pop("family", family)
    return as_uf2(program(**{"board": board, "start": start, "blocks": blocks} | changes), family)


def dragged(content, family, flash):
    """The chip's `flash` after its boot ROM has taken the file, which must be one whole series."""
    flash, erased = bytearray(flash), set()
    blocks = [content[at : at + 512] for at in range(0, len(content), 512)]
    if family != RP2040 and struct.unpack_from("<I", blocks[0], 28) == (ABSOLUTE,):
        del blocks[0]
    for place, one in enumerate(blocks):
        *magic, flags, address, size, number, count, named = struct.unpack_from("<8I", one)
        assert (*magic, *struct.unpack_from("<I", one, 508)) == MAGIC
        assert (flags, size, number, count, named) == (0x2000, 256, place, len(blocks), family)
        at = address - FLASH
        assert at % 256 == 0 and 0 <= at < len(flash)
        if number // 16 not in erased:  # erratum E14: by the block's number, not by its address
            erased.add(number // 16)
            flash[at - at % 4096 : at - at % 4096 + 4096] = b"\xff" * 4096
        flash[at : at + 256] = bytes(old & new for old, new in zip(flash[at : at + 256], one[32:]))
    return bytes(flash)
