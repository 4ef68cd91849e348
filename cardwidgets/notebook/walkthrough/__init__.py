"""`cw.walkthrough`: a game's rules, a teacher's own steps or a record, one step at a time."""

from collections.abc import Iterable
from typing import Any

from cardwidgets.engine.game import Game
from cardwidgets.engine.records import load
from cardwidgets.engine.words import Refusal
from cardwidgets.old_table.games import title_of

from . import card_match, matatu, matching_cards
from .record_steps import RecordSteps
from .step import Step
from .widget import Walkthrough

BUILT_IN = {
    "matching-cards": matching_cards.steps,
    "card-match": card_match.steps,
    "matatu": matatu.steps,
}


def walkthrough(subject: Any, *, look: str = "classic") -> Walkthrough:
    """A widget that teaches one step at a time, on the real table.

    subject: "matching-cards", "card-match" or "matatu"; a list of `cw.Step`; a game or a record.
    look: as for `cw.play`.
    """
    if isinstance(subject, str):
        name = "-".join(subject.lower().replace("_", " ").split())
        if name in BUILT_IN:
            return Walkthrough(BUILT_IN[name](), title_of(name), look)
        if "cardwidgets" not in name and "=" not in name:
            raise Refusal("bad-choice", "walkthrough", subject, [*BUILT_IN, "or a record"])
        subject = load(subject)
    if isinstance(subject, Game):
        return Walkthrough(RecordSteps(subject), title_of(subject.name), look)

    steps = list(subject) if isinstance(subject, Iterable) else [subject]
    if not steps:
        raise ValueError("A walkthrough needs at least one cw.Step.")
    for step in steps:
        if not isinstance(step, Step):
            given = f"the class {step.__name__}" if isinstance(step, type) else type(step).__name__
            raise TypeError(
                'walkthrough needs a name such as "matatu", a list of cw.Step, a game or a record, '
                f"not {given}."
            )
    return Walkthrough(steps, "Walkthrough", look)
