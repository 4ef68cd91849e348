"""Players for the memory games that recall only the last few cards."""

from ..engine.game import choose
from . import Player
from .random_player import any_of

if False:
    from typing import Any

    from . import Advice


class Forgetful(Player):
    """Remembers the unmatched cards that were turned most recently, the open one included."""

    games = "matching-cards", "card-match"
    remembers = 8

    def __init__(self, remembers: "int | None" = None) -> None:
        if remembers is not None:
            self.remembers = choose("remembers", remembers, range(53))

    def recall(self, view: "Any") -> "list[int]":
        """The positions that it still knows, newest first."""
        known: list[int] = []
        match = view.kinds.index("match")
        for position, note in zip(view.played, view.notes):  # forwards: forgotten stays forgotten
            if position in known:
                known.remove(position)
            if note // 2 % 8 == match:
                del known[:1]  # its partner, turned just before
            else:
                known.insert(0, position)
                del known[self.remembers :]
        return known

    def decide(self, view: "Any") -> "Advice":
        known = self.recall(view)
        keys = [view.key(view.card(position)) for position in known]
        if view.open in known:
            wanted = keys[known.index(view.open)]
            for position, key in zip(known, keys):
                if key == wanted and position != view.open:
                    return position, ("why-partner",)
        # In Matching Cards any pick starts a pair; in Card Match only the first of a try does.
        if not view.open or view.name == "matching-cards":
            for position, key in zip(known, keys):
                if keys.count(key) > 1:
                    return position, ("why-known-pair",)
        unknown = [position for position in view.moves if position not in known]
        return any_of(unknown or view.moves, view), ("why-new-card",)


class Easy(Forgetful):
    remembers = 4


class Medium(Forgetful):
    remembers = 8


class Hard(Forgetful):
    remembers = 16
