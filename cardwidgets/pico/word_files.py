"""Finding a line in the words.txt files, which are too big to keep in a Pico's memory.

A Pico also reads its flash too slowly to search it. So each file has an index, with four bytes for
each line: two are a checksum of the line's code, and two say where the line starts.
"""

from binascii import crc32

INDEXES: "dict[str, bytes]" = {}  # by path. An index stays empty until it is first needed.
_recent: "tuple[dict[str, str], ...]" = {}, {}  # the words last asked for: in full, and in brief


def beside(module_file: str, name: str) -> str:
    """The path of a file in the same folder as a module's `__file__`."""
    return module_file[: module_file.replace("\\", "/").rfind("/") + 1] + name


def add_words(module_file: str) -> None:
    INDEXES.setdefault(beside(module_file, "words.txt"), b"")


def words_for(code: str, brief: bool) -> str:
    """The words with this code, or "" if there are none."""
    recent = _recent[brief]
    words = recent.get(code) or _line_for(code.encode()).split(" | ")[-1 if brief else 0]
    if len(recent) > 60:
        recent.clear()
    recent[code] = words
    return words


def index_new_files() -> None:
    for path in [path for path in INDEXES if not INDEXES[path]]:
        index, start = b"", 0
        with open(path, "rb") as file:
            for line in file:
                index += _checksum(line.split(b": ")[0]) + start.to_bytes(2, "big")
                start += len(line)
        INDEXES[path] = index


def _line_for(code: bytes) -> str:
    index_new_files()
    checksum = _checksum(code)
    for path, index in list(INDEXES.items()):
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
