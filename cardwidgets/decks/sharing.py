"""Keeping apart the pairs that share a card, as 2 + 2 and 1 + 3 share 4.

On one table, the two 4s would look alike and yet not match. So such pairs go in one heap, and a
deal takes at most one pair from each heap. See also games/memory/own_deck.py.

Never change how the heaps are made: the words of stored games depend on it.
"""

from collections import defaultdict
from collections.abc import Sequence

from .faces import Pair

MOST_HEAPS = 26  # as many pairs as a table holds


def families(pairs: Sequence[Pair]) -> list[list[Pair]]:
    """Each pair with all that share a card with it, and all that share one with those."""
    holders = defaultdict(list)
    for at, pair in enumerate(pairs):
        for look in pair.looks:
            holders[look].append(at)
    found, placed = [], set()
    for first in range(len(pairs)):
        family, waiting = [], [first]
        while waiting:
            at = waiting.pop()
            if at not in placed:
                placed.add(at)
                family.append(at)
                waiting += [other for look in pairs[at].looks for other in holders.pop(look, ())]
        if family:
            found.append([pairs[at] for at in sorted(family)])
    return found


def heaps_of(all_families: list[list[Pair]]) -> list[list[Pair]]:
    """Heaps of about the same size, with no family parted."""
    heaps: list[list[Pair]] = [[] for _ in all_families[:MOST_HEAPS]]
    for family in sorted(all_families, key=len, reverse=True):
        min(heaps, key=len).extend(family)
    return heaps


def layer_by_layer(heaps: list[list[Pair]]) -> list[Pair]:
    """The first pair of each heap, then the second of each, and so on. A short heap repeats."""
    depth = max(map(len, heaps))
    return [heap[layer % len(heap)] for layer in range(depth) for heap in heaps]
