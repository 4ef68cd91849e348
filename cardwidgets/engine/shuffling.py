"""Shuffling, so that a deal number gives the same cards on every Python.

Never change the arithmetic: every stored record depends on it. No value reaches 2**30, where the
Pico would start to allocate.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeVar

    Thing = TypeVar("Thing")

DEALS = range(1, 1_000_000_000)


def scramble(value: int, key: int) -> int:
    """Map 30-bit numbers one to one, so that neighbours end up unrelated (a Feistel network)."""
    left, right = value >> 15, value & 32767
    for step in range(1, 7):
        product = (right + 7919 * step + key & 32767) * 27109
        left, right = right, left ^ (product >> 15 ^ product) & 32767
    return left << 15 | right


def shuffled(cards: "Iterable[Thing]", deal: int, key: int = 0) -> "list[Thing]":
    """A Fisher-Yates shuffle, driven by two multiply-with-carry generators of full period."""
    order = list(cards)
    x = scramble(deal, 2 * key) % 1073479678 + 1
    y = scramble(deal, 2 * key + 1) % 1072496638 + 1
    for last in range(len(order) - 1, 0, -1):
        x = 32760 * (x & 32767) + (x >> 15)
        y = 32730 * (y & 32767) + (y >> 15)
        other = (x ^ y) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order
