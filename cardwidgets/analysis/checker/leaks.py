"""Finding out whether a view tells of cards that its player has never seen."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator

from ...engine.game import Game


class Eyes:
    """What each seat has seen of a game so far."""

    def __init__(self, game: Game, dice: random.Random) -> None:
        self.game, self.dice = game, dice
        self.seen: list[set[str]] = [set() for _ in range(game.players)]
        self.ours = set(vars(_built_in_view(game)))
        self.watch()

    def watch(self) -> None:
        for seat, seen in enumerate(self.seen):
            seen.update(
                card for p in self.game.piles_and_hands if p.shows_to(seat) for card in p.cards
            )
            seen.update(transfer.card for transfer in self.game.transfers(seat))

    def leak(self) -> str | None:
        """It looks at the view of the player to move, and of one other."""
        for seat in self.game.turn, self.dice.choice(self.game.seats):
            if words := self._named(seat) or self._depends(seat):
                return f"The view of seat {seat} gives away a secret: {words}"
        return None

    def _unseen(self, seat: int) -> list[tuple[list[str], int]]:
        """Each place that holds a card which the seat has never seen."""
        piles: list[list[str]] = [pile.cards for pile in self.game.piles_and_hands]  # type: ignore[misc]
        seen = self.seen[seat]
        return [(pile, at) for pile in piles for at, card in enumerate(pile) if card not in seen]

    def _named(self, seat: int) -> str | None:
        secrets = {pile[at] for pile, at in self._unseen(seat) if len(pile[at]) > 1}
        for name, value in vars(self.game.view(seat)).items():
            for thing in _within(value) if name not in self.ours else ():
                if isinstance(thing, Game):
                    return f"view.{name} holds the whole game."
                words = re.findall(r"[\w-]+", thing) if isinstance(thing, str) else []
                if told := secrets.intersection(words):
                    return f"view.{name} names {min(told)}, which that player has not seen."
        return None

    def _depends(self, seat: int) -> str | None:
        """Swap the unseen cards about, look again, and put them back."""
        places = self._unseen(seat)
        cards = [pile[at] for pile, at in places]
        before = self._look(seat)
        try:
            for (pile, at), card in zip(places, self.dice.sample(cards, len(cards))):
                pile[at] = card
            after = self._look(seat)
        finally:
            for (pile, at), card in zip(places, cards):
                pile[at] = card
            self.game.look_again()
        for name in before:
            if before[name] != after.get(name):
                return f"view.{name} changes when cards that the player has not seen are swapped."
        return None

    def _look(self, seat: int) -> dict[str, list[object]]:
        self.game.look_again()
        facts = vars(self.game.view(seat))
        added = [name for name in facts if name not in self.ours or name in ("moves", "hand")]
        return {name: list(_within(facts[name])) for name in added}


def _built_in_view(game: Game) -> object:
    """The view as it would be without the author's own `show`."""
    ours = [kind for kind in type(game).__mro__ if kind.__module__.startswith("cardwidgets.")]
    return ours[0].show(game, game.turn)  # type: ignore[attr-defined]


def _within(value: object, depth: int = 6) -> Iterator[object]:
    """The plain values inside lists, dicts and objects."""
    if isinstance(value, dict):
        value = list(value.items())
    elif isinstance(value, (set, frozenset)):
        value = sorted(value, key=repr)
    elif hasattr(value, "__dict__") and not isinstance(value, (Game, str, type)):
        value = list(vars(value).values())
    if not isinstance(value, (list, tuple)):
        yield value
    elif depth:
        for part in value:
            yield from _within(part, depth - 1)
