"""Ways of saving room on a Pico. The engine uses them, but no game needs to know of them.

The sentences stay in words.txt files, and only those that were lately asked for are in memory.
"""

INDEXES: "dict[str, bytes]" = {}  # of each words.txt, by its path: see word_files.py
_recent: "tuple[dict[str, str], ...]" = {}, {}  # in full, and in brief


def beside(module_file: str, name: str) -> str:
    """The path of a file in the same folder as a module's `__file__`."""
    return module_file[: module_file.replace("\\", "/").rfind("/") + 1] + name


def add_words(module_file: str) -> None:
    INDEXES.setdefault(beside(module_file, "words.txt"), b"")


def words_for(code: str, brief: bool) -> str:
    """The words with this code, or "" if there are none."""
    recent = _recent[brief]
    words = recent.get(code)
    if not words:
        from .word_files import line_for

        if len(recent) > 60:
            recent.clear()
        words = recent[code] = line_for(code.encode(), INDEXES).split(" | ")[-1 if brief else 0]
    return words
