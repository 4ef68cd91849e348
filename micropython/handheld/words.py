"""Words. The pages have theirs in words.txt, and a game's come from the engine, in brief."""

from cardwidgets.engine import words as engine_words

from . import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.engine.words import Message

with open(FOLDER + "words.txt", "rb") as _file:
    _LINES = _file.read()


def say(code: str, *values: object) -> str:
    """The line of words.txt that has this code."""
    head = b"\n" + code.encode() + b": "
    start = _LINES.index(head) + len(head)
    line = _LINES[start : _LINES.index(b"\n", start)].rstrip().decode()
    return line.format(*values) if values else line


def spell(message: "Message | None") -> str:
    return engine_words.say(message, brief=True) if message else ""
