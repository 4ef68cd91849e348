"""What a learner can be asked to predict. The engine gives every answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.game import Game


class Question(NamedTuple):
    task: str
    choices: Sequence[str]
    answer: str | None = None  # None when the choices are moves to try
    working: str = ""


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
