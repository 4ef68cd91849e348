"""Fitting text of any script to a card: where its lines break, and how large it can be."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

LEADING = 1.2
Measure = Callable[[str], float]  # the width of some text, in ems

_NO_LINE_STARTS_WITH = "、。，．！？：；）」』】》”’ー々ゃゅょっャュョッ"
_JOINER = "\u200d"


class Fitted(NamedTuple):
    size: float
    lines: list[str]


def estimate(text: str) -> float:
    """For a browser, whose fonts are not known here. It errs on the wide side."""
    return sum(
        _ems(cluster[0]) + 0.3 * sum(map(_is_spacing, cluster)) for cluster in clusters(text)
    )


def fit(
    text: str, width: float, height: float, largest: float, small: float, ems: Measure = estimate
) -> Fitted:
    """The largest type that fits. Words are broken only once the type is `small`."""
    words, size = _words(text), largest
    while True:
        pieces = words
        if size <= small:
            pieces = [part for word in words for part in _broken(word, width / size, ems)]
        lines = _wrapped(pieces, width / size, ems)
        tall = size * LEADING * len(lines) > height
        if size < 3 or not (tall or size * max(map(ems, lines)) > width):
            return Fitted(size, lines)
        size *= 0.94


def directed(line: str, text: str) -> str:
    """A line marked to run the way that its whole text does, whatever it starts with."""
    ways = (unicodedata.bidirectional(letter) for letter in text)
    first = next((way for way in ways if way in ("L", "R", "AL")), "L")
    return line if first == "L" else f"\u202b{line}\u202c"


def clusters(text: str) -> list[str]:
    """Each letter with its marks, which no line may part."""
    found: list[str] = []
    for letter in text:
        mark = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
        skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
        if found and (mark or skin_tone or _joins_on(found[-1], letter)):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _joins_on(cluster: str, letter: str) -> bool:
    flag = len(cluster) == 1 and all("\U0001f1e6" <= x <= "\U0001f1ff" for x in (cluster, letter))
    conjunct = unicodedata.combining(cluster[-1]) == 9 and letter != " "  # after a virama
    return flag or conjunct or cluster[-1] == _JOINER


def _is_spacing(letter: str) -> bool:
    return unicodedata.category(letter) == "Mc"


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


def _ems(letter: str) -> float:
    if letter >= "\U0001f000":
        return 1.3
    if _is_wide(letter) or letter in "mwMW@%жшщюЖШЩЮ":
        return 1 if _is_wide(letter) else 0.9
    if letter in " ijlI.,:;'!|ftr()/-":
        return 0.32
    if letter.isupper() or letter >= "\u0900":
        return 0.74
    return 0.52 if unicodedata.bidirectional(letter) == "AL" else 0.6


def _words(text: str) -> list[str]:
    """The pieces between which a line may break, each with any space that follows it."""
    words: list[str] = []
    for cluster in clusters(text):
        last = words[-1] if words else " "
        after_hyphen = last[-1] in "-/" and last[-2:-1].isalpha() and cluster[0].isalpha()
        between_wide = _breaks_anywhere(cluster[0]) and _breaks_anywhere(last[-1])
        glued = cluster == " " or cluster in _NO_LINE_STARTS_WITH
        if not words or (not glued and (last[-1] == " " or after_hyphen or between_wide)):
            words.append(cluster)
        else:
            words[-1] += cluster
    # A word of two or three characters reads best whole.
    return [text] if len(text) <= 3 else words


def _breaks_anywhere(letter: str) -> bool:
    return _is_wide(letter) and not unicodedata.name(letter, "").startswith("HANGUL")


def _broken(word: str, room: float, ems: Measure) -> list[str]:
    """In parts of about the same length, with hyphens where the script has them."""
    letters = clusters(word)
    for count in range(1, len(letters) + 1):
        ends = [round(len(letters) * part / count) for part in range(count + 1)]
        parts = ["".join(letters[start:end]) for start, end in zip(ends, ends[1:])]
        parts = [part + "-" * (part[-1].lower() != part[-1].upper()) for part in parts[:-1]] + [
            parts[-1]
        ]
        if all(ems(part.rstrip()) <= room for part in parts):
            break
    return parts


def _wrapped(pieces: list[str], room: float, ems: Measure) -> list[str]:
    lines = pieces[:1]
    for piece in pieces[1:]:
        if ems((lines[-1] + piece).rstrip()) <= room:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip() for line in lines]
