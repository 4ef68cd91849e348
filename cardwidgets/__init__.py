"""Matching Cards, Card Match and Matatu, for Jupyter notebooks and the Raspberry Pi Pico.

Start with `cardwidgets.play()`. Each name loads on first use, so a script pays only for what
it touches and the Pico holds one game at a time.
"""

import sys as _sys

from .engine import game as _game

if False:
    from typing import Any

    from .analysis.par import par as par
    from .analysis.tournament import tournament as tournament
    from .classroom.results import class_results as class_results
    from .engine.card_match import CardMatch as CardMatch
    from .engine.game import IllegalMove as IllegalMove
    from .engine.matatu import Matatu as Matatu
    from .engine.matching_cards import MatchingCards as MatchingCards
    from .engine.records import BadRecord as BadRecord
    from .engine.records import load as load
    from .notebook.handheld import handheld as handheld
    from .notebook.play import play as play
    from .notebook.review import review as review
    from .notebook.walkthrough import walkthrough as walkthrough
    from .notebook.walkthrough.step import Step as Step
    from .players import bot as bot


def __getattr__(name: str) -> "Any":
    from .public import look_up  # not at the top: the handheld needs none of it

    value = globals()[name] = look_up(name)
    return value


def _as_text(shown: "Any") -> str:
    from .table.text import as_text

    return as_text(shown)


# Added here, so that the rules need know nothing of tables or notebooks.
_game.Game.__repr__ = _game.View.__repr__ = _as_text  # type: ignore[method-assign]
if _sys.implementation.name != "micropython":
    from .desktop import public_names as __dir__  # noqa: F401
