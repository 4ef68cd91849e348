"""Checks for "Is my player better?"."""

from typing import Any

from cardwidgets.analysis.tournament import tournament
from cardwidgets.games.matatu.rules import Matatu

from .positions import beginners_positions
from .verdicts import Checks, Wrong, brief, move_of, number, result_of

_FIRST_DEAL = 500_001  # the lesson's final tournament must meet none of these deals
_GAMES = 2000

# low, high, what it shows, and why
_INTERVALS = [
    (55, 65, "better", "all of it is above 50"),
    (30, 45, "worse", "all of it is below 50"),
    (45, 75, "cannot tell", "50 is inside it, although most of it is above"),
    (20, 52, "cannot tell", "50 is inside it, although most of it is below"),
    (50.5, 51.5, "better", "all of it is above 50, if only just"),
    (48.5, 49.5, "worse", "all of it is below 50, if only just"),
]


def read_interval(function: Any) -> str:
    for low, high, wanted, reason in _INTERVALS:
        got = result_of(function, low, high)
        if str(got).strip().lower().replace("can't", "cannot") != wanted:
            raise Wrong(
                f'For {low} to {high} your function says {brief(got)}. It should say "{wanted}": '
                f"{reason}."
            )
    return '"Cannot tell" does not mean "equal". It means that you need more games.'


def games_needed(answer: Any) -> str:
    value = number(answer)
    if value == 100 * 10**2:
        return "Ten times the precision costs a hundred times the games."
    if value == 100 * 10:
        raise Wrong("Look at the widths again: four times the games only halves the interval.")
    raise Wrong("To halve the width takes 2 × 2 times the games. What does a tenth take?")


def beats_beginner(player: Any) -> str:
    for game in beginners_positions(10):
        move_of(player, game)
    faults: list[Wrong] = []

    def until_a_fault(view: Any) -> Any:
        """A rare endless loop must be waited for once, and not in every game that meets it."""
        if not faults:
            try:
                return result_of(player, view)
            except Wrong as fault:
                faults.append(Wrong(f"{fault}\n{view}"))
        return None

    players = {"yours": until_a_fault, "beginner": "beginner"}
    results = tournament(
        Matatu, players, _GAMES, first_deal=_FIRST_DEAL, move_seconds=None, progress=False
    )
    if faults:
        raise faults[0]
    if results.stopped:
        raise Wrong("The check was interrupted. Run it again.")
    if results.forfeits:
        forfeit = results.forfeits[0]
        raise Wrong(f"It forfeited deal {forfeit.deal}: {forfeit.reason}\n{forfeit.position}")
    score = results.score("yours")
    said = f"In {_GAMES:,} games, it scored {score} against the beginner."
    if not score or score.low <= 50:
        raise Wrong(f"{said} The whole interval must be above 50. Try another idea from the list.")
    return f"{said} The whole interval is above 50."


CHECKS: Checks = {"6a": read_interval, "6b": games_needed, "6c": beats_beginner}
