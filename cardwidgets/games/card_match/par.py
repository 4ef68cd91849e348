"""Par for Card Match: the average tries that best play needs, alone and with a perfect memory.

Each pair takes one try, so best play is the play with the fewest misses. A known pair can always
wait until the end, and it does not matter which card lies where. So a position is just two numbers
for each group of matching cards: how many are unseen, and how many are known.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from ...engine.records import load
from .rules import CardMatch

Group = tuple[int, int]  # unseen, known
Groups = tuple[Group, ...]


def par(game: Any) -> float:
    """The average tries that best play needs to clear this Card Match game (or record) alone."""
    if isinstance(game, str):
        game = load(game)
    if not isinstance(game, CardMatch):
        given = f"the class {game.__name__}" if isinstance(game, type) else type(game).__name__
        raise TypeError(f"par needs a game of Card Match, such as CardMatch(level=2), not {given}.")
    sizes = Counter(map(game.view().key, game.cards)).values()
    return len(game.cards) / 2 + _fewest_misses(tuple(sorted(sizes)))


@lru_cache(maxsize=64)
def _fewest_misses(sizes: tuple[int, ...]) -> float:
    @cache
    def before_try(groups: Groups) -> float:
        misses = 0.0
        for chance, (unseen, known), others in _new_cards(groups, sum(g[0] for g in groups)):
            best = turn_another((unseen - 1, known), others)
            if known:  # taking the pair is usually best, but the known card could match later
                best = min(best, before_try(_with(others, (unseen - 1, known - 1))))
            misses += chance * best
        return misses

    def turn_another(first: Group, others: Groups) -> float:
        unseen, known = first
        total = unseen + sum(group[0] for group in others)
        if not total:
            return 1.0
        misses = unseen / total * before_try(_with(others, (unseen - 1, known))) if unseen else 0.0
        for chance, second, rest in _new_cards(others, total):
            after = _with(rest, (unseen, known + 1), (second[0] - 1, second[1] + 1))
            misses += chance * (1 + before_try(after))
        return misses

    try:
        return before_try(tuple((size, 0) for size in sizes))
    finally:
        before_try.cache_clear()


def _new_cards(groups: Groups, total: int) -> Iterator[tuple[float, Group, Groups]]:
    """For each kind of group, yield the chance that a new card is in it, itself, and the rest."""
    for group in dict.fromkeys(groups):
        at = groups.index(group)
        yield groups.count(group) * group[0] / total, group, groups[:at] + groups[at + 1 :]


def _with(groups: Groups, *more: Group) -> Groups:
    """Known cards beyond the number of unseen ones make no difference, so they are dropped."""
    return tuple(sorted([*groups, *[(u, min(u, k)) for u, k in more if u]]))
