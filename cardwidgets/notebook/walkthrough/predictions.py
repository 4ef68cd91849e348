"""What a learner can be asked to predict. The engine gives every answer."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from cardwidgets.engine.playable import IllegalMove
from cardwidgets.old_table.matatu import in_order, points
from cardwidgets.old_table.text import still_of
from cardwidgets.words import say


class Question(NamedTuple):
    task: str
    choices: Sequence[str]
    answer: str | None = None  # None when the choices are moves to try
    working: str = ""


def question_for(name: str, before: Any, after: Any, refusal: IllegalMove | None) -> Question:
    needs, ask = PREDICTIONS[name]
    if not hasattr(before, needs):
        raise ValueError(f'This game has no "{name}" to predict.')
    return _yes_or_no("Is the move allowed?", not refusal) if ask is None else ask(before, after)


def _yes_or_no(task: str, yes: bool) -> Question:
    return Question(task, ["Yes", "No"], "Yes" if yes else "No")


def _number(task: str, answer: int, others: Iterable[int], working: str = "") -> Question:
    choices = sorted({answer, *(other for other in others if other >= 0)})
    return Question(task, list(map(str, choices)), str(answer), working)


def _result(before: Any, after: Any) -> Question:
    choices = ["You win", "You lose", *["A draw"] * (before.players > 1), "Play goes on"]
    if not after.over:
        answer = "Play goes on"
    elif after.winner is None and before.players > 1:
        answer = "A draw"
    else:
        answer = "You win" if after.winner == before.turn else "You lose"
    working = ""
    if hasattr(after, "cutter") and after.ending != "went-out":
        mine, theirs = (points(after.hands[seat]) for seat in (before.turn, 1 - before.turn))
        working = f"You hold {mine} points" + (f" against {theirs}." if after.over else ".")
    elif after.players > 1 and hasattr(after, "pairs"):
        working = f"Pairs: {after.pairs[before.turn]} against {after.pairs[1 - before.turn]}."
    return Question("What happens?", choices, answer, working)


def _turn(before: Any, after: Any) -> Question:
    if after.over or before.players == 1:
        raise ValueError("Asking who moves next needs two players, and a game that goes on.")
    choices = ["You", "Your opponent"]
    return Question("Who moves next?", choices, choices[after.turn != before.turn])


def _pair(before: Any, after: Any) -> Question:
    kind = after.view().history[-1].kind
    if kind == "first":
        raise ValueError('Asking about a pair needs its second card too, as in "1 2".')
    goal = say(still_of(after).goal)
    return _yes_or_no("Are they a pair?", kind == "match")._replace(working=goal)


def _lives(before: Any, after: Any) -> Question:
    working = f"Your lives went from {before.lives} to {after.lives}."
    near = range(before.lives - 1, before.lives + 2)
    return _number("How many lives will you have?", after.lives, near, working)


def _penalty(before: Any, after: Any) -> Question:
    working = f"The penalty went from {before.penalty} to {after.penalty}."
    return _number("How many cards are owed then?", after.penalty, (0, 2, 4, 6), working)


def _points(before: Any, after: Any) -> Question:
    hand = in_order(after.view(before.turn).hand)
    total = points(hand)
    twos_low = sum(2 if card.rank == "2" else card.points for card in hand)
    none_over_ten = sum(min(card.points, 10) for card in hand)
    working = " + ".join(str(card.points) for card in hand) + f" = {total}." if hand else ""
    slips = twos_low, none_over_ten, total + 4, total - 4
    wrong = [slip for slip in dict.fromkeys(slips) if slip != total][:3]
    return _number("How many points are in your hand?", total, wrong, working)


# name: (an attribute that the game must have, what makes the question)
PREDICTIONS: dict[str, tuple[str, Callable[[Any, Any], Question] | None]] = {
    "allowed": ("play", None),
    "result": ("winner", _result),
    "turn": ("turn", _turn),
    "pair": ("unmatched", _pair),
    "lives": ("lives", _lives),
    "points": ("cutter", _points),
    "penalty": ("penalty", _penalty),
}
