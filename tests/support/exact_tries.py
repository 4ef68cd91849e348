"""The exact expected tries of a Card Match player that has no favourite cards or places."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

Groups = tuple[tuple[int, int], ...]  # for each set of matching cards: how many unseen, and known


def exact_tries(player: Callable[[Any], int], game: Any) -> float:
    """Asks the player itself what it does in every position that solitaire play can reach."""
    view = game.view()
    examples = list({view.key(card): card for card in game.cards}.values())

    def picks(groups: Groups, first: int | None) -> Iterator[tuple[float, int, Groups]]:
        """Each way that the player's pick may go: its chance, its group, and what is left."""
        known = [at for at, (_, count) in enumerate(groups) for _ in range(count)]
        unseen = sum(count for count, _ in groups)
        view.faces = [examples[at] for at in known] + [None] * unseen
        view.moves = list(range(1, len(view.faces) + 1))
        view.open = None if first is None else len(view.faces) + 1
        view.faces += [] if first is None else [examples[first]]
        pick = player(view)
        if pick <= len(known):
            yield 1.0, known[pick - 1], changed(groups, known[pick - 1], 0, -1)
            return
        alike = [(*group, at == first) for at, group in enumerate(groups)]
        for kind, count in Counter(alike).items():
            if kind[0]:
                at = alike.index(kind)
                yield count * kind[0] / unseen, at, changed(groups, at, -1, 0)

    def changed(groups: Groups, at: int, unseen: int, known: int) -> Groups:
        return (*groups[:at], (groups[at][0] + unseen, groups[at][1] + known), *groups[at + 1 :])

    @cache
    def tries(groups: Groups) -> float:
        total = 0.0
        for chance, first, rest in picks(groups, None) if groups else ():
            for second_chance, second, after in picks(rest, first):
                if second != first:
                    after = changed(changed(after, first, 0, 1), second, 0, 1)
                total += chance * second_chance * (1 + tries(tuple(sorted(filter(any, after)))))
        return total

    return tries(tuple((size, 0) for size in Counter(map(view.key, game.cards)).values()))
