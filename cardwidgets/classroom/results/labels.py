"""The names that are written beside records, where there is no table or chat to go by."""

import re

from ..sheets import SEPARATORS
from .finding import MARK
from .rows import QUOTES, tidy

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")
_JOINING_WORD = re.compile(r"^(?:and|or|then|also|&)(?: |$)")
_TIME_OR_DATE = re.compile(
    r"\d:\d\d|\d ?[h時时点시] ?\d\d|(?<![\w+./-])\d\d?[./-]\d\d?\b|\b\d{4}[./-]\d\d?[./-]\d"
)
_NEVER_IN_A_NAME = re.compile(r'[][{}<>=:;|?!\\]| [-–—] |^[^"]*"[^"]*$')
_NAMES_THE_RECORD = re.compile(r"(\w+ )?(name|record|game|hand-in|text|message)", re.IGNORECASE)
_PHONE_OR_ADDRESS = re.compile(r"\+[\d ()-]+|[\w.+-]+@[\w.-]+")
_MOST_WORDS = 6


def holds_a_time(text: str) -> bool:
    """With a time in their name, a student would be someone new in each message."""
    return bool(_TIME_OR_DATE.search(text)) and not _PHONE_OR_ADDRESS.fullmatch(text)


def is_plainly_a_name(text: str) -> bool:
    """For words that only stand near a record. "Student 1" is, and "here is mine" is not."""
    if _PHONE_OR_ADDRESS.fullmatch(text):
        return True
    if holds_a_time(text) or _NEVER_IN_A_NAME.search(text) or _NAMES_THE_RECORD.fullmatch(text):
        return False
    words = text.split()
    numbers = sum(any(map(str.isdigit, word)) for word in words)
    is_a_sentence = len(words) > 2 and any(map(str.islower, words if numbers else words[-1:]))
    return len(words) <= _MOST_WORDS and numbers <= 1 and not is_a_sentence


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
    """The words after each record, unless they are like "thanks"."""
    names = [name_in(text.lstrip(QUOTES + " -–—:")) for text in line.split(MARK)[1:]]
    return ["" if name.islower() and not holds_a_time(name) else name for name in names]
