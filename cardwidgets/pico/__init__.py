"""Ways of saving room on a Pico. The engine uses them, but no game needs to know of them.

The sentences stay in words.txt files, and only those that were lately asked for are in memory.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

INDEXES: "dict[str, bytes]" = {}  # of each words.txt, by its path: see word_files.py
_recent: "tuple[dict[str, str], ...]" = {}, {}  # in full, and in brief
_line_for: "Any" = None  # imported when the first word is asked for


def beside(module_file: str, name: str) -> str:
    """The path of a file in the same folder as a module's `__file__`."""
    return module_file[: module_file.replace("\\", "/").rfind("/") + 1] + name


def add_words(module_file: str) -> None:
    INDEXES.setdefault(beside(module_file, "words.txt"), b"")


def words_for(code: str, brief: bool) -> str:
    """The words with this code, or "" if there are none."""
    global _line_for
    recent = _recent[brief]
    words = recent.get(code)
    if not words:
        if not _line_for:  # on a Pico, even importing it a second time is slow
            from .word_files import line_for as _line_for
        if len(recent) > 60:
            recent.clear()
        words = recent[code] = _line_for(code.encode(), INDEXES).split(" | ")[-1 if brief else 0]
    return words
