"""Where to find the public names that need a full Python. The Pico is spared this file."""

from types import ModuleType


def home_of(name: str) -> ModuleType:
    home: ModuleType
    if name == "par":
        from .games.card_match import par as home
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
    elif name == "walkthrough":
        from .screen import walkthrough as home
    elif name == "play":
        from .notebook import play as home
    elif name == "review":
        from .screen import review as home
    elif name == "handheld":
        from .notebook import handheld as home
    else:
        raise AttributeError(f"module 'cardwidgets' has no attribute {name!r}")
    return home
