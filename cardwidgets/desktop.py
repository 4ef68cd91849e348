"""The public names, and what only a full Python needs of them. A Pico is not given this file."""

import sys
from types import ModuleType

TYPE_CHECKING = False  # importing it from `typing` would double the time that a start takes
if TYPE_CHECKING:
    from .analysis.checker import check_game
    from .analysis.tournament import tournament
    from .analysis.tournament.tally import Showing
    from .classroom.results import class_results
    from .classroom.walkthrough.step import Step
    from .decks import deck
    from .engine.cards import Card
    from .engine.match import Match
    from .engine.playable import IllegalMove, Playable
    from .engine.records import BadRecord, load
    from .engine.view import View
    from .games.card_match.par import par
    from .games.card_match.rules import CardMatch
    from .games.matatu.rules import Matatu
    from .games.matching_cards.rules import MatchingCards
    from .games.own import game
    from .games.own.extras import Extras as Game  # what it is once @cw.game has added to it
    from .notebook.handheld import handheld
    from .notebook.play import play, review, walkthrough
    from .serve.notebook_room import room
    from .table.players import bot

__all__ = [
    "BadRecord",
    "Card",
    "CardMatch",
    "Game",
    "IllegalMove",
    "Matatu",
    "Match",
    "MatchingCards",
    "Step",
    "View",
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
    "room",
    "tournament",
    "walkthrough",
]


def home_of(name: str) -> ModuleType:
    home: ModuleType
    if name == "par":
        from .games.card_match import par as home
    elif name == "Card":
        from .engine import cards as home
    elif name == "View":
        from .engine import view as home
    elif name == "tournament":
        from .analysis import tournament as home
    elif name == "check_game":
        from .analysis import checker as home
    elif name == "class_results":
        from .classroom import results as home
    elif name == "deck":
        from . import decks as home
    elif name == "Step":
        from .classroom.walkthrough import step as home
    elif name in ("play", "review", "walkthrough"):
        from .notebook import play as home
    elif name == "room":
        from .serve import notebook_room as home
    elif name == "handheld":
        from .notebook import handheld as home
    else:
        raise AttributeError(f"module 'cardwidgets' has no attribute {name!r}")
    return home


def teach_ipython() -> None:
    """In a notebook, a game or a view is shown as a picture, and a Showing as a replay."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell:
        pictures = shell.display_formatter.formatters["image/png"]
        pictures.for_type_by_name("cardwidgets.engine.playable", "Playable", _picture)
        pictures.for_type_by_name("cardwidgets.engine.view", "View", _picture)
        widgets = shell.display_formatter.ipython_display_formatter
        widgets.for_type_by_name("cardwidgets.analysis.tournament.tally", "Showing", _show_replay)


def _picture(shown: "Playable | View") -> object:
    from .screen.stills import repr_png

    return repr_png(shown)


def _show_replay(showing: "Showing") -> None:
    from IPython.display import display

    from .notebook.play import replay_of

    display(replay_of(*showing))
