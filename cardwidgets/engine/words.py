"""Sentences, which stay in text files so that they take no room in the Pico's heap.

A message is a tuple: a code, then the values for the {0}, {1}... of that code's line. A value may
be a message too. A line is `code: the sentence`, then perhaps ` | words for a small screen`.
"""

from binascii import crc32

from .cards import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = tuple[Any, ...]

_files: "list[tuple[str, dict[int, int]]]" = []  # each path, and where its lines start
_remembered: "dict[bool, dict[str, str]]" = {False: {}, True: {}}  # in full, and in brief


class Refusal(ValueError):
    """An error whose `args` are a message. `rule` is its code."""

    @property
    def rule(self) -> str:
        return str(self.args[0])

    def __str__(self) -> str:
        return say(self.args, typed=True)


def beside(module_file: str, name: str) -> str:
    """The path of a file in the folder of a package's `__file__`."""
    return module_file[: module_file.rfind("__init__")] + name


def add_words(path: str) -> None:
    """A Pico reads its flash slowly, so note where each line starts, by a checksum of its code."""
    starts, start = {}, 0
    with open(path, "rb") as file:
        for line in file:
            starts[_checksum(line.split(b": ")[0])] = start
            start += len(line)
    _files.insert(0, (path, starts))
    _remembered.update({False: {}, True: {}})


def say(message: "Message", brief: bool = False, typed: bool = False) -> str:
    """The words for a message. A code with no line is taken to be the sentence itself.

    With `typed`, a card is spelt as a program gives it, 5D, and not as 5♦.
    """
    sentence = _sentence_for(message[0], brief) or str(message[0])
    if len(message) == 1:
        return sentence
    return sentence.format(*[_spell(value, brief, typed) for value in message[1:]])


def capitalised(text: str) -> str:
    """Only the first letter changes, so a name such as "LiMing" keeps its own."""
    return text[:1].upper() + text[1:]


def _sentence_for(code: str, brief: bool) -> str:
    """The words with this code, or "" if there are none."""
    known = _remembered[brief]
    if code not in known:
        if len(known) > 60:
            known.clear()
        known[code] = _search(code.encode()).split(" | ")[-1 if brief else 0]
    return known[code]


def has_words(code: str) -> bool:
    return bool(_sentence_for(code, brief=True))


def _search(code: bytes) -> str:
    checksum = _checksum(code)
    for path, starts in _files:
        if checksum in starts:
            with open(path, "rb") as file:
                file.seek(starts[checksum])
                found, _, line = file.readline().partition(b": ")
            if found == code:
                return line.decode().rstrip()
    return ""


def _checksum(code: bytes) -> int:
    return crc32(code) >> 2  # a Pico stores 30 bits for free


def _spell(value: object, brief: bool, typed: bool) -> str:
    if type(value) is tuple:
        return say(value, brief, typed)
    if type(value) is list:
        return ", ".join([_spell(one, brief, typed) for one in value])
    if isinstance(value, Card):
        return repr(value) if typed else value.shown()
    text = str(value)
    return text if len(text) <= 60 else text[:57] + "..."  # it may be anything that was typed
