"""Finding a line in the words.txt files, which are too big to keep in a Pico's memory.

A Pico also reads its flash too slowly to search it. So each file has an index, with four bytes for
each line: two are a checksum of the line's code, and two say where the line starts.
"""

from binascii import crc32


def index_new_files(indexes: "dict[str, bytes]") -> None:
    """An index stays empty until it is first needed."""
    for path in [path for path in indexes if not indexes[path]]:
        index, start = b"", 0
        with open(path, "rb") as file:
            for line in file:
                index += _checksum(line.split(b": ")[0]) + start.to_bytes(2, "big")
                start += len(line)
        indexes[path] = index


def line_for(code: bytes, indexes: "dict[str, bytes]") -> str:
    index_new_files(indexes)
    checksum = _checksum(code)
    for path, index in list(indexes.items()):
        at = index.find(checksum)
        while at >= 0:  # another line may have the same checksum, so check its code
            if at % 4 == 0:
                with open(path, "rb") as file:
                    file.seek(int.from_bytes(index[at + 2 : at + 4], "big"))
                    found, _, words = file.readline().partition(b": ")
                if found == code:
                    return words.decode().rstrip()
            at = index.find(checksum, at + 1)
    return ""


def _checksum(code: bytes) -> bytes:
    return (crc32(code) & 0xFFFF).to_bytes(2, "big")
