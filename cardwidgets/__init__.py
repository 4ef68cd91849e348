"""Matching Cards, Card Match and Matatu, for Jupyter notebooks and the Raspberry Pi Pico.

Start with `cardwidgets.play()`. Each name loads on first use, so a script pays only for what
it touches and the Pico holds one game at a time.
"""

import sys as _sys

from . import games as games  # which puts the built-in games in the register

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .desktop import *  # noqa: F403

_ON_A_DESKTOP = _sys.implementation.name != "micropython"
if _ON_A_DESKTOP:
    from . import desktop as _desktop

    globals().update(__all__=_desktop.__all__, __dir__=_desktop.__all__.copy)
    _desktop.teach_ipython()


def __getattr__(name: str) -> object:
    home: object
    if name == "MatchingCards":
        from .games.matching_cards import rules as home
    elif name == "CardMatch":
        from .games.card_match import rules as home
    elif name == "Matatu":
        from .games.matatu import rules as home
    elif name == "Game":
        from .engine import game as home
    elif name == "game":
        from .games import own as home
    elif name == "Match":
        from .engine import match as home
    elif name == "IllegalMove":
        from .engine import playable as home
    elif name in ("load", "BadRecord"):
        from .engine import records as home
    elif name == "bot":
        from .table import players as home
    elif _ON_A_DESKTOP:
        home = _desktop.home_of(name)
    else:
        raise AttributeError(name)
    return getattr(home, name)
