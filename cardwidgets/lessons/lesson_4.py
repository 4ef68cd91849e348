"""Checks for "What is memory worth?"."""

from typing import Any

from cardwidgets.games.card_match.rules import CardMatch

from .verdicts import Checks, Wrong, brief, number, result_of


def fewest_tries(answer: Any) -> str:
    value, cards = number(answer), len(CardMatch(1).cards)
    if value == cards // 2:
        return "One try for each pair. It would take luck, not memory: no card is ever seen twice."
    if value == cards:
        raise Wrong("That is how many cards are turned. A try turns two of them.")
    raise Wrong("Suppose that every try finds a pair. How many pairs are there?")


def tries_saved(function: Any, average: dict[int, float]) -> str:
    sizes = sorted(average)
    for small, large in [*zip(sizes, sizes[1:]), (sizes[0], sizes[-1])]:
        got = float(number(result_of(function, small, large)))
        saved = average[small] - average[large]
        wanted = saved / (large - small)
        if abs(got - wanted) <= 0.051:
            continue
        lead = f"From {small} cards to {large}, your function gives {got:.2f}."
        if abs(got + wanted) <= 0.051:
            raise Wrong(f"{lead} The sign is wrong: more memory means fewer tries.")
        if abs(got - average[small] + average[large] / (large - small)) <= 0.051:
            raise Wrong(f"{lead} Python divides before it subtracts, so you need brackets.")
        if abs(got - saved) <= 0.051:
            raise Wrong(f"{lead} That is the whole saving. Share it among the extra cards.")
        raise Wrong(
            f"{lead} The tries go from {average[small]:.1f} to {average[large]:.1f}, "
            f"and the memory grows by {large - small}."
        )
    first, last = (result_of(function, *pair) for pair in (sizes[:2], sizes[-2:]))
    return (
        f"One more card saves {float(first):.1f} tries for a player who remembers {sizes[0]}, "
        f"and {float(last):.1f} for one who remembers {sizes[-2]}."
    )


def memory_like(function: Any, average: dict[int, float]) -> str:
    for tries in range(30, 300, 7):
        got = result_of(function, tries)
        if not isinstance(got, int) or got not in average:
            raise Wrong(f"Return one of the memory sizes, {list(average)}; not {brief(got)}.")
        best = min(average, key=lambda size: abs(average[size] - tries))
        if abs(average[got] - tries) > abs(average[best] - tries):
            raise Wrong(
                f"For {tries} tries your function gives {got}, whose average is "
                f"{average[got]:.1f}. Another size comes closer, with {average[best]:.1f}."
            )
    return "Now try it on your own score."


CHECKS: Checks = {"4a": fewest_tries, "4b": tries_saved, "4c": memory_like}
