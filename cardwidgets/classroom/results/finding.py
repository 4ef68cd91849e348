"""Cutting records out of a paste, however they are wrapped and whatever lies around them.

A record says how many moves it has, so its end can be counted to. Each is replaced by one MARK,
which leaves plain lines for the rest of the reading.
"""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple
from urllib.parse import unquote

from ...engine.game import Game
from ...engine.match import Match
from ...engine.records import BadRecord, load

MARK = "\ufffc"
_GLUE = "\0"  # in place of a line break that fell inside a word
_START = re.compile("\n?".join("cardwidgets") + r"\s+\d+\s+[\w\n-]{1,60}\s+[\w\n]{1,60}=", re.I)
_NEVER_INSIDE = re.compile(r'[\t"“”«»`]')
_SEPARATOR = re.compile("[,;|]")  # it ends a cell, but a move such as 8S:yes,_please has one too
_QUOTING = re.compile(r"^(?:>+ ?)+", re.MULTILINE)
_LONGEST = 200_000  # characters; twice what `load` takes


class Found(NamedTuple):
    """A game, or else why its record does not load."""

    game: Game | Match | None
    name: str  # that a hand-in gives
    error: str = ""


class Line(NamedTuple):
    number: int
    text: str
    records: list[Found]  # one for each MARK


# Whether the break between two lines fell inside a word, given the width of a full line.
_WRAPPINGS: tuple[Callable[[str, str, int], bool], ...] = (
    lambda above, below, width: False,
    # An editor breaks a word only at a hyphen, or when it is longer than a line.
    lambda above, below, width: (
        above.endswith("-")
        or len(above) >= width < len(above.rpartition(" ")[2] + below.partition(" ")[0])
    ),
    # A terminal breaks anywhere, and a space at the end of its line may be lost.
    lambda above, below, width: len(above) >= width,
    lambda above, below, width: True,
)


def lines_in(text: str) -> list[Line]:
    text = _QUOTING.sub("", text.replace(MARK, "").replace("\xa0", " "))
    starts = [found.start() for found in _START.finditer(text)]
    lines = [Line(1, "", [])]
    number, done = 1, 0
    for start, limit in pairwise([*starts, len(text), len(text)]):
        first, *more = text[done:start].split("\n")
        lines[-1] = lines[-1]._replace(text=lines[-1].text + first)
        lines += [Line(number + count, line, []) for count, line in enumerate(more, 1)]
        number += len(more)
        if start < len(text):
            stretch = _NEVER_INSIDE.split(text[start : min(limit, start + _LONGEST)], 1)[0]
            found, length = _read(stretch, column=start - text.rfind("\n", 0, start) - 1)
            lines[-1].records.append(found)
            lines[-1] = lines[-1]._replace(text=lines[-1].text + MARK)
            number += stretch.count("\n", 0, length)
            done = start + length
    return lines


def _read(stretch: str, column: int) -> tuple[Found, int]:
    """The record that starts the stretch, and its length.

    A finished game is preferred: 1 and 2 at the ends of two lines may be two moves, or one.
    """
    tried, unfinished = set(), None
    for glued in _readings(stretch, column):
        for record, length in _endings(glued):
            if record in tried:
                continue
            tried.add(record)
            try:
                game = load(record)
            except BadRecord:
                continue
            if game.over:
                return _found(game), length
            unfinished = unfinished or (_found(game), length)
    return unfinished or _as_it_stands(_SEPARATOR.split(stretch, 1)[0])


def _readings(stretch: str, column: int) -> Iterator[str]:
    """The stretch, of the same length, under each way of wrapping."""
    lines = ("." * column + stretch).split("\n")
    width = max(map(len, lines[:2]))
    for inside_a_word in _WRAPPINGS:
        joints = [_GLUE if inside_a_word(*pair, width) else " " for pair in pairwise(lines)]
        yield "".join(line + joint for line, joint in zip(lines, [*joints, ""]))[column:]


def _endings(glued: str) -> Iterator[tuple[str, int]]:
    """The record up to its last move, cut at each place where that word might end."""
    words = list(re.finditer(r"\S+", glued))
    for at, word in enumerate(words):
        if count := re.match(r"moves=(\d{1,6})", word[0].replace(_GLUE, ""), re.IGNORECASE):
            last = words[min(at + int(count[1]), len(words) - 1)]
            break
    else:
        return
    for size in list(accumulate(len(part) + 1 for part in last[0].split(_GLUE)))[:3]:
        for ending in _shortenings(last[0][: size - 1][:200]):
            end = last.start() + len(ending)
            yield " ".join(glued[:end].replace(_GLUE, "").split()), end


def _shortenings(word: str) -> Iterator[str]:
    """The last move may run into the next cells, or into the full stop of a sentence."""
    ends = [found.start() for found in _SEPARATOR.finditer(word)][:3]
    for end in [len(word), *reversed(ends)]:
        yield re.sub(r"[^\w♠♥♦♣]+$", "", word[:end]).rstrip("_")
        yield word[:end]


def _as_it_stands(stretch: str) -> tuple[Found, int]:
    """The first line and those after it that look like moves, with what `load` makes of them."""
    record, *lines = stretch.split("\n")
    for line in lines:
        words = line.split()
        moves = [w for w in words if re.fullmatch(r"\d+|\w\w?[SHDC](:\w)?|draw|pass|\w+=\S*", w)]
        if 2 * len(moves) <= len(words):
            break
        record += "\n" + line
    try:
        return _found(load(record)), len(record)
    except BadRecord as error:
        signed = re.search(r"\bname=(\S+)", record)
        name = unquote(signed[1].replace("_", " ")) if signed else ""
        return Found(None, name, str(error)), len(record)


def _found(game: Game | Match) -> Found:
    return Found(game, game.seating.name if game.seating else "")
