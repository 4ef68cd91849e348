"""Checks for "A game in one line"."""

from math import factorial
from typing import Any

from .verdicts import Checks, Wrong, brief, number, result_of

_MODULUS = 65537


def orders(answer: Any) -> str:
    value, wanted = number(answer), factorial(52)
    if abs(value / wanted - 1) < 0.01:
        return f"That is about {wanted:.1e}, a number with {len(str(wanted))} digits."
    if value == 52**52:
        raise Wrong("That lets a card be used again. Once the first is placed, only 51 are left.")
    if value == 0:
        raise Wrong("Anything times 0 is 0. Start the product at 1, and count from 1.")
    if value == sum(range(53)):
        raise Wrong("Each choice goes with every one of the others, so multiply and do not add.")
    raise Wrong("Three cards have 3 × 2 × 1 orders, and four have 4 × 3 × 2 × 1. Carry on to 52.")


def period(answer: Any) -> str:
    # A step multiplies seed + 1 by 75.
    wanted = next(steps for steps in range(1, _MODULUS) if pow(75, steps, _MODULUS) == 1)
    value = number(answer)
    if value == wanted:
        return f"It visits all {wanted:,} seeds, and then goes round the same loop for ever."
    if abs(value - wanted) == 1:
        raise Wrong("You are out by one. Count each call of next_seed once, the last one too.")
    raise Wrong(
        "Start with seed = next_seed(1) and steps = 1. While the seed is not 1, "
        "take the next seed and add one to steps."
    )


def suspects(function: Any, deals: dict[int, Any]) -> str:
    numbers = list(deals)
    for deal, length in zip(numbers[:: len(numbers) // 4 or 1], (3, 1, 5, 2)):
        seen = deals[deal][:length]
        got = result_of(function, seen[:])
        if not isinstance(got, (list, tuple, set)) or not all(type(n) is int for n in got):
            raise Wrong(f"Return a list of deal numbers. Your function returned {brief(got)}.")
        wanted = {n for n, cards in deals.items() if cards[:length] == seen}
        lead = f"For seen = {seen}, your list"
        if extra := sorted(set(got) - wanted):
            start = f"starts {deals[extra[0]][:length]}" if extra[0] in deals else "does not exist"
            raise Wrong(f"{lead} includes deal {extra[0]}, which {start}.")
        if missing := sorted(wanted - set(got)):
            raise Wrong(f"{lead} leaves out deal {missing[0]}, which starts with those cards.")
    return "Now run the next cell, and read the Spectrum's mind."


CHECKS: Checks = {"3a": orders, "3b": period, "3c": suspects}
