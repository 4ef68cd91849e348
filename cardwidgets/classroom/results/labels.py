"""The names that are written beside records, where there is no table or chat to go by."""

import re

from ..sheets import SEPARATORS
from .finding import MARK
from .rows import QUOTES, tidy

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")
_JOINING_WORD = re.compile(r"^(?:and|or|then|also|&)(?: |$)")


def name_in(text: str) -> str:
    """Student 1, from `- **Student 1**: here is mine "`."""
    name = re.split(r"[:：](?!\d)", _BULLET.sub("", tidy(text)))[0]
    name = name.rstrip(QUOTES).rstrip(" -–—=([<").strip("*").lstrip(QUOTES * (name.count('"') % 2))
    name = re.sub(r"^<([^<>=]+)>$", r"\1", name)
    return _JOINING_WORD.sub("", name.lstrip(" .")).strip()


def later_names(line: str) -> list[str]:
    """The name before each record but the first; "" where that is the same student's again."""
    first, *between, _ = line.split(MARK)
    names = []
    for text in between:
        last_words = re.split(f"[{SEPARATORS}!?]", text.rstrip(SEPARATORS + QUOTES + " "))[-1]
        written_alike = first.strip() and (":" in text or ":" not in first)
        names.append(name_in(last_words) if written_alike else "")
    return names


def names_after(line: str) -> list[str]:
    """The words after each record."""
    return [name_in(text.lstrip(QUOTES + " -–—:")) for text in line.split(MARK)[1:]]
