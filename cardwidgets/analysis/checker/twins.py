"""A twin is the same deal of the same game, but with some of its cards in each other's places."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from ...engine.cards import DECK
from ...engine.game import Game


def deal_twin(
    game: Game, options: dict[str, Any], mixed: Collection[str], dice: random.Random
) -> tuple[Game, Counter[str]]:
    """Returns the twin, and the most copies of each card that it has shuffled together."""
    rules: Any = type(game)
    shuffled_together: Counter[str] = Counter()

    def shuffled(self: Game, cards: Iterable[Any] = DECK) -> list[Any]:
        order: list[Any] = rules.shuffled(self, cards)
        copies = Counter(card for card in order if isinstance(card, str))
        shuffled_together.update(copies - shuffled_together)
        places = [at for at, card in enumerate(order) if str(card) in mixed]
        dice.shuffle(places)
        moved = [order[at] for at in places]
        for at, card in zip(places, moved[1:] + moved[:1]):
            order[at] = card
        return order

    twin_rules = type(rules.__name__, (rules,), {"built_in": rules.built_in, "shuffled": shuffled})
    return twin_rules(game.deal, **options), shuffled_together
