"""What games gain on a full Python, and the Pico need not carry: pictures, pickling, caching."""

import functools

from . import words
from .engine import cards
from .engine.cards import Card, make
from .engine.game import Game, View
from .games import fetch
from .public import HOMES


def public_names() -> list[str]:
    return sorted(HOMES)


def _as_picture(shown: object) -> object:
    return fetch("cardwidgets.notebook.stills", "repr_png")(shown)


def _pickle_card(card: Card) -> tuple[object, ...]:
    return make, (str(card), card.rank, card.suit)


cards.cached = functools.cache  # type: ignore[assignment]
words._line = functools.lru_cache(maxsize=1024)(words._line)
Game._repr_png_ = View._repr_png_ = _as_picture  # type: ignore[attr-defined]
Card.__reduce__ = _pickle_card  # type: ignore[assignment, method-assign]
