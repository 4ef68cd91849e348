"""Finding a line in the words.txt files, which are too big to keep in a Pico's memory.

A Pico also reads its flash too slowly to search it, so each file has an index. Its first half has
a two-byte checksum of each line's code, and its second half says where each of those lines starts.
"""

from binascii import crc32


def index_new_files(indexes: "dict[str, bytes]") -> None:
    """An index stays empty until it is first needed."""
    for path in [path for path in indexes if not indexes[path]]:
        checksums, starts, start = b"", b"", 0
        with open(path, "rb") as file:
            for line in file:
                if b": " in line and not line.startswith(b"#"):
                    checksums += _checksum(line.split(b": ")[0])
                    starts += start.to_bytes(2, "big")
                start += len(line)
        indexes[path] = checksums + starts


def line_for(code: bytes, indexes: "dict[str, bytes]") -> str:
    if not all(indexes.values()):
        index_new_files(indexes)
    checksum = _checksum(code)
    for path, index in list(indexes.items()):
        half = len(index) // 2
        at = index.find(checksum, 0, half)
        while at >= 0:  # another line may have the same checksum, so check its code
            if at % 2 == 0:
                with open(path, "rb") as file:
                    file.seek(index[half + at] * 256 + index[half + at + 1])
                    found, _, words = file.readline().partition(b": ")
                if found == code:
                    return words.decode().rstrip()
            at = index.find(checksum, at + 1, half)
    return ""


def _checksum(code: bytes) -> bytes:
    return (crc32(code) & 0xFFFF).to_bytes(2, "big")
