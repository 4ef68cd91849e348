"""Players for the memory games that recall only the last few cards."""

from ...engine.reading import choose
from ...table.players import Player, any_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table.players import Advice
    from .rules import MemoryView


class Forgetful(Player):
    """Remembers the unmatched cards that were turned most recently, the open one included."""

    remembers = 8

    def __init__(self, remembers: "int | None" = None) -> None:
        if remembers is not None:
            self.remembers = choose("remembers", remembers, range(53))

    def recall(self, view: "MemoryView") -> "list[int]":
        """The positions that it still knows, newest first."""
        known: list[int] = []
        for event in view.history:  # forwards, so that what is forgotten stays forgotten
            position = event.move
            if position in known:
                known.remove(position)
            if event.kind == "match":
                del known[:1]  # its partner, turned just before
            else:
                known.insert(0, position)
                del known[self.remembers :]
        return known

    def decide(self, view: "MemoryView") -> "Advice":
        known = self.recall(view)
        keys = [view.key_at(position) for position in known]
        if view.open in known:
            wanted = keys[known.index(view.open)]
            for position, key in zip(known, keys):
                if key == wanted and position != view.open:
                    return position, ("why-partner",)
        if not (view.open and view.in_tries):  # so this pick can start a pair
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
