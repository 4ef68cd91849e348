"""What a learner can be asked. The engine gives every answer, unless the teacher wrote them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.game import Game

_MOST_ANSWERS = 9  # each has a number key


class Question(NamedTuple):
    task: str
    choices: Sequence[str]
    answer: str | None = None  # None when the choices are moves to try
    working: str = ""


def own_question(answers: Iterable[object] | None, right: object) -> Question:
    if answers is None or right is None:
        raise ValueError('A question needs both, as in answers=["Yes", "No"], right="No".')
    if isinstance(answers, str) or not isinstance(answers, Iterable):
        raise ValueError('The answers must be a list, such as ["Yes", "No"].')
    choices, answer = [str(each).strip() for each in answers], str(right).strip()
    if not 2 <= len(choices) <= _MOST_ANSWERS:
        raise ValueError(f"A question has 2 to {_MOST_ANSWERS} answers, not {len(choices)}.")
    if not all(choices) or len(set(choices)) < len(choices):
        raise ValueError("The answers must all be different, and none may be empty.")
    if answer not in choices:
        listed = ", ".join(f'"{choice}"' for choice in choices)
        raise ValueError(f'The right answer must be one of {listed}, not "{answer}".')
    return Question("Choose an answer.", choices, answer)


def yes_or_no(task: str, yes: bool, working: str = "") -> Question:
    return Question(task, ["Yes", "No"], "Yes" if yes else "No", working)


def how_many(task: str, answer: int, others: Iterable[int], working: str = "") -> Question:
    choices = sorted({answer, *(other for other in others if other >= 0)})
    return Question(task, list(map(str, choices)), str(answer), working)


def what_happens(before: Game, after: Game, working: str) -> Question:
    choices = ["You win", "You lose", *["A draw"] * (before.players > 1), "Play goes on"]
    if not after.over:
        answer = "Play goes on"
    elif not after.winners and before.players > 1:
        answer = "A draw"
    else:
        answer = "You win" if before.turn in after.winners else "You lose"
    return Question("What happens?", choices, answer, working)


def who_moves(after: Game, names: Sequence[str], learner: int) -> Question:
    if after.over or after.players == 1:
        raise ValueError("Asking who moves next needs two players, and a game that goes on.")
    seats = sorted(after.seats, key=lambda seat: (seat - learner) % after.players)
    choices = ["You", "Your opponent"] if after.players == 2 else [names[at] for at in seats]
    return Question("Who moves next?", choices, choices[seats.index(after.turn)])
