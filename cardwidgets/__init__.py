"""Matching Cards, Card Match and Matatu, for Jupyter notebooks and the Raspberry Pi Pico.

Start with `cardwidgets.play()`. Each name loads on first use, so a script pays only for what
it touches and the Pico holds one game at a time.
"""

import sys as _sys

from .engine import register as _register
from .games import register_built_in as _register_built_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from .analysis.checker import check_game
    from .analysis.tournament import tournament
    from .classroom.results import class_results
    from .classroom.walkthrough.step import Step
    from .decks import deck
    from .engine.game import Game
    from .engine.match import Match
    from .engine.playable import IllegalMove, Playable
    from .engine.records import BadRecord, load
    from .engine.view import View
    from .games.card_match.par import par
    from .games.card_match.rules import CardMatch
    from .games.matatu.rules import Matatu
    from .games.matching_cards.rules import MatchingCards
    from .games.own import game
    from .notebook.handheld import handheld
    from .notebook.play import play
    from .screen.review import review
    from .screen.walkthrough import walkthrough
    from .table.players import bot

__all__ = [
    "BadRecord",
    "CardMatch",
    "Game",
    "IllegalMove",
    "Matatu",
    "Match",
    "MatchingCards",
    "Step",
    "bot",
    "check_game",
    "class_results",
    "deck",
    "game",
    "handheld",
    "load",
    "par",
    "play",
    "review",
    "tournament",
    "walkthrough",
]


def __getattr__(name: str) -> object:
    home: ModuleType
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
    elif _sys.implementation.name != "micropython":
        from .desktop import home_of

        home = home_of(name)
    else:
        raise AttributeError("module 'cardwidgets' has no attribute " + repr(name))
    return getattr(home, name)


def __dir__() -> "list[str]":
    return __all__


def _as_text(shown: "Playable | View") -> str:
    from .table.text import as_text

    return as_text(shown)


def _as_picture(shown: "Playable | View") -> object:
    from .screen.stills import repr_png

    return repr_png(shown)


def _as_replay(record: str, seat: int, names: "tuple[str, ...]", coached: bool) -> object:
    from .screen.review import replay_of

    return replay_of(record, seat, names, coached)


_register_built_in()
_register.GAMES.display = _register.Display(_as_text, _as_picture, _as_replay)
