"""Checks for "Rules as code"."""

import re
from collections.abc import Callable
from copy import copy
from typing import Any

from cardwidgets.engine.cards import DECK
from cardwidgets.engine.playable import IllegalMove
from cardwidgets.engine.reading import find
from cardwidgets.engine.words import say
from cardwidgets.games.matatu.view import MatatuView
from cardwidgets.table.layout import SUIT_NAMES

from .positions import beginners_positions
from .verdicts import Checks, Wrong, brief, line_of, run, yes_or_no


def _legal(card: Any, view: Any) -> bool:
    return card in map(view.card, view.moves)


def _why_not(card: Any, game: Any) -> str:
    try:
        copy(game).play(f"{card}:S" if card.rank == "A" else card)
    except IllegalMove as refusal:
        return str(refusal)
    raise ValueError(f"{card} can be played")


def _why(card: Any, view: Any) -> str:
    if view.penalty:
        return "a 2 answers a 2"
    if card.rank == "A":
        return "an Ace goes on anything"
    if card.suit == view.suit:
        return f"the suit to follow is {say(SUIT_NAMES[view.suit])}"
    return "it has the same rank as the top card"


def playable_cards(answer: Any, game: Any) -> str:
    parts = [answer] if isinstance(answer, str) else answer
    if not isinstance(parts, (list, tuple, set)):
        raise Wrong(f'Write the cards as text, such as "3D QS". This is {brief(answer)}.')
    view, named = game.view(), set()
    for word in re.findall(r"[^\s,;]+", " ".join(map(str, parts))):
        if word.lower() in ("draw", "and"):
            continue
        card = find(word.partition(":")[0], DECK)
        if not card:
            raise Wrong(f'"{word}" is not a card. Write its rank and then S, H, D or C, as in 10D.')
        if not _legal(card, view):
            raise Wrong(_why_not(card, game))
        named.add(card)
    legal = [card for card in view.hand if _legal(card, view)]
    if missing := len(legal) - len(named):
        lead = "Those can be played, and so can" if named else "You can play"
        raise Wrong(f"{lead} {missing} more. Think of the suit, the rank and the special cards.")
    return " ".join(f"{card}: {_why(card, view)}." for card in legal)


def can_play(function: Any) -> str:
    count = 0
    for game in beginners_positions(40):
        view = game.view()
        for card in view.hand:
            count += 1
            said = yes_or_no(function, card, game.view())
            if said != _legal(card, view):
                reason = _why_not(card, game) if said else f"It can be: {_why(card, view)}."
                reason += f' This card has rank "{card.rank}" and suit "{card.suit}".'
                raise Wrong(
                    f"With view.top = {view.top}, view.suit = {view.suit} and view.penalty = "
                    f"{view.penalty}, your function says that {card} "
                    f"{'can' if said else 'cannot'} be played.\n{reason}"
                )
    return f"Your function agrees with the engine on all {count:,} cards that were tried."


# Each is right except while a penalty is owed.
_BUGS: dict[str, Callable[[Any, Any], bool]] = {
    "lets a card of the same suit escape the penalty": lambda card, view: (
        card.rank == "2" or (card.suit == view.suit and card.rank != "A")
    ),
    "lets an Ace escape the penalty": lambda card, view: card.rank in ("2", "A"),
    "refuses even a 2": lambda card, view: False,
}


def penalty_test(test: Any) -> str:
    def passes(under_penalty: Callable[[Any, Any], bool]) -> bool:
        def rule(card: Any = None, view: Any = None) -> bool:
            if not isinstance(view, MatatuView):
                raise TypeError("write rule(card, view), with the card first and then the view")
            card = find(card, view.hand)
            if not card:
                raise ValueError("test only cards that are in the hand of the player to move")
            return (under_penalty if view.penalty else _legal)(card, view)

        try:
            run(test, rule, allow=(AssertionError,))
        except AssertionError as failure:
            if under_penalty is _legal:
                said = "Your test fails a rule that is correct, so one of its asserts is wrong."
                raise Wrong(said + line_of(failure)) from None
            return False
        return True

    passes(_legal)
    if missed := [bug for bug, rule in _BUGS.items() if passes(rule)]:
        caught = len(_BUGS) - len(missed)
        raise Wrong(
            f"Your test catches {caught} of {len(_BUGS)} faulty rules. "
            f"It passes one that {missed[0]}. Add an assert that would catch it."
        )
    return f"Your test passes the correct rule, and catches all {len(_BUGS)} faulty ones."


CHECKS: Checks = {
    "1a": playable_cards,
    "1b": playable_cards,
    "1c": playable_cards,
    "1d": can_play,
    "1e": penalty_test,
}
