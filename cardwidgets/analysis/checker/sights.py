"""Writing down all that a seat is given, as text that can be compared and searched for cards."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from types import FunctionType, MethodType, ModuleType
from typing import NamedTuple

from ...engine.cards import PIPS, RANKS
from ...engine.game import Game

WHOLE_GAME = "<the whole game>"
# The parts of a sight that are not fields of the view.
MOVE, WORDS, REFUSAL = (
    "the move in view.history",
    "the text from apply()",
    "the text from why_not()",
)

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()
_RANK_CALLED = dict(zip(_RANK_WORDS, RANKS))
_IN_FULL = re.compile(r"(\w+) of (spades|hearts|diamonds|clubs|[SHDC])\b", re.IGNORECASE)
_PIPS_AS_LETTERS = str.maketrans({pip: suit for suit, pip in PIPS.items()})


class Sight(NamedTuple):
    """One seat's share of one moment."""

    table: object  # what it would see at a real table: cards, their journeys, and whose turn it is
    given: dict[str, str]  # each thing that the game gives it
    refused: Sequence[object]  # the moves that it tried, to hear them refused


def sight_of(game: Game, seat: int, refused: Sequence[object]) -> Sight:
    view = game.view(seat)
    given = {
        f"view.{name}": as_text(value) for name, value in vars(view).items() if name != "_told"
    }
    for event in view.history[-1:]:  # the earlier ones were in earlier sights
        given[MOVE], given[WORDS] = as_text(event._replace(kind="")), as_text(event.kind)
    if refused:
        given[REFUSAL] = as_text([_refusal(game, move) for move in refused])
    faces = [
        [card if pile.shows_to(seat, card) else None for card in pile.cards]
        for pile in game.piles_and_hands
    ]
    return Sight((faces, game.transfers(seat), game.turn, game.over), given, refused)


def _refusal(game: Game, move: object) -> object:
    with suppress(Exception):  # it need not understand every move that we make up
        return game.why_not(move)
    return None


def as_text(value: object, depth: int = 6) -> str:
    """All the plain values inside lists, dicts, objects and functions."""
    if value is None or isinstance(value, (str, int, float, bytes, range)):
        return str(value)
    if isinstance(value, Game):
        return WHOLE_GAME
    if not depth:
        return "..."
    parts = [
        part if isinstance(part, str) else "None" if part is None else as_text(part, depth - 1)
        for part in _parts_of(value)
    ]
    return f"[{', '.join(sorted(parts) if isinstance(value, (set, frozenset)) else parts)}]"


def _parts_of(value: object) -> Iterable[object]:
    if isinstance(value, (list, tuple, set, frozenset, deque)):
        return value
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, MethodType):
        return [value.__self__]
    if isinstance(value, FunctionType):
        return [cell.cell_contents for cell in value.__closure__ or ()]
    if isinstance(value, (type, ModuleType)):
        return [value.__name__]
    return getattr(value, "__dict__", {}).values()


@lru_cache(maxsize=256)
def names_in(text: str) -> tuple[str, ...]:
    """Its words, with "7♥" and "seven of hearts" both spelt as the card "7H" is."""

    def shortened(found: re.Match[str]) -> str:
        return _RANK_CALLED.get(found[1].lower(), found[1]) + found[2][0].upper()

    text = _IN_FULL.sub(shortened, text.translate(_PIPS_AS_LETTERS)).replace(" joker", "-joker")
    words = re.findall(r"\w+-joker|\w\w+", text)
    return tuple(word for word in words if not word.isdigit())
