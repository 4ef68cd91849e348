"""The public names, and the module that each loads from."""

from .games import fetch

if False:
    from typing import Any

HOMES = {
    "MatchingCards": "engine.matching_cards",
    "CardMatch": "engine.card_match",
    "Matatu": "engine.matatu",
    "IllegalMove": "engine.game",
    "BadRecord": "engine.records",
    "load": "engine.records",
    "bot": "players",
    "play": "notebook.play",
    "walkthrough": "notebook.walkthrough",
    "Step": "notebook.walkthrough.step",
    "class_results": "classroom.results",
    "tournament": "analysis.tournament",
    "review": "notebook.review",
    "handheld": "notebook.handheld",
    "par": "analysis.par",
}


def look_up(name: str) -> "Any":
    if name == "__all__":
        return sorted(HOMES)
    if name not in HOMES:
        raise AttributeError("module 'cardwidgets' has no attribute " + repr(name))
    return fetch("cardwidgets." + HOMES[name], name)
