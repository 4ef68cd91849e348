"""Every sentence of the games, kept in text files so that none takes room in the Pico's heap.

A message is a tuple: a code, then the values for the {0}, {1}... of that code's line. A value
may be a message too. `full.txt` has the sentences; `brief.txt` has shorter ones for small screens.
"""

if False:
    from typing import Any

    Message = tuple[Any, ...]

_BLOCK = 143  # bytes; every line is shorter
_brief: "list[Any]" = []


def say(message: "Message", brief: bool = False) -> str:
    """The words for a message. A code with no line is taken to be the sentence itself."""
    return _line(message[0], brief).format(*[_spell(value, brief) for value in message[1:]])


def _line(code: str, brief: bool) -> str:
    if brief:
        if not _brief:  # it stays open: on a Pico, opening takes longer than searching
            _brief.append(_open("brief.txt"))
        return _look_up(_brief[0], code) or _line(code, False)
    with _open("full.txt") as file:
        return _look_up(file, code) or code


def _spell(value: "Any", brief: bool) -> str:
    if type(value) is tuple:
        return say(value, brief)
    if type(value) is list:
        return ", ".join(map(str, value))
    text = str(value)
    return text if len(text) <= 60 else text[:57] + "..."  # it may be anything that was typed


def _open(name: str) -> "Any":
    return open(__file__[: __file__.rfind("__init__")] + name, "rb")


def _look_up(file: "Any", code: str) -> str:
    """It looks first where the last line was found, since related lines stand together."""
    start = b"\n" + code.encode() + b": "
    offset, retry = file.tell(), True
    while True:  # in blocks: MicroPython's readline goes to the flash for every byte
        file.seek(offset)
        block: bytes = file.read(_BLOCK)
        at = block.find(start)
        if at >= 0:
            end = block.find(b"\n", at + 1)
            if end > 0:
                file.seek(offset + at)
                return block[at + len(start) : end].decode().rstrip()
        if at > 0:
            offset += at
        elif retry and offset:
            offset, retry = 0, False
        elif len(block) < _BLOCK or len(start) >= _BLOCK or not at:
            return ""
        else:
            offset, retry = offset + _BLOCK - len(start), False
        del block
