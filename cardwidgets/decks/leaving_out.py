"""Leaving out the rows that cannot be in a deck, and saying which and why."""

from collections.abc import Sequence

from .faces import LONGEST_TEXT, Pair, quoted
from .sharing import families

_MOST_EXPLAINED = 20
_MOST_LISTED = 100


def with_faults(pairs: Sequence[Pair]) -> list[Pair]:
    """The same pairs, with a `fault` on each that has to be left out."""
    checked = []
    first_seen: dict[frozenset[str | bytes], Pair] = {}
    for pair in pairs:
        fault = pair.fault or _fault_in(pair)
        if not fault and (first := first_seen.setdefault(pair.looks, pair)) is not pair:
            fault = f"{quoted(pair.one.text)} repeats {first.origin}."
        checked.append(pair._replace(fault=fault))
    if len(families([pair for pair in checked if not pair.fault])) == 1:
        return _unchained(checked)
    return checked


def sentences(left_out: Sequence[Pair]) -> list[str]:
    """One for each of the first few. The others are only listed."""
    lines = [sentence(pair) for pair in left_out[:_MOST_EXPLAINED]]
    if others := [pair.origin for pair in left_out[_MOST_EXPLAINED:]]:
        listed = ", ".join(others[:_MOST_LISTED])
        lines.append(f"Also left out: {listed}{', and others' * (len(others) > _MOST_LISTED)}.")
        lines.append(f"That is {len(left_out):,} in all. In Python, deck.left_out has each reason.")
    return lines


def sentence(pair: Pair) -> str:
    return f"Left out {pair.origin}: {pair.fault}"


def _fault_in(pair: Pair) -> str:
    shorter, longer = sorted([pair.one.text, pair.other.text], key=len)
    if not longer:
        return "it is empty."
    if not shorter:
        return f"{quoted(longer)} has nothing to go with it."
    if len(longer) > LONGEST_TEXT:
        return (
            f"{quoted(longer)} has {len(longer):,} characters. A card holds up to {LONGEST_TEXT}."
        )
    return ""


def _unchained(pairs: list[Pair]) -> list[Pair]:
    """With "Monday, Tuesday", "Tuesday, Wednesday" and so on, every pair would be in one heap."""
    holders: dict[str | bytes, Pair] = {}
    checked = []
    for pair in pairs:
        shared = [face for face in (pair.one, pair.other) if face.look in holders]
        if shared and not pair.fault:
            earlier = holders[shared[0].look].origin
            pair = pair._replace(fault=f"{quoted(shared[0].text)} is also in {earlier}.")
        elif not pair.fault:
            holders |= dict.fromkeys(pair.looks, pair)
        checked.append(pair)
    return checked
