"""The computer players that a user's game brings, as in `opponents = [careful, bold]`."""

from ...engine.register import GAMES
from ...table.players import Player, Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ...engine.view import View
    from ...table.players import Advice


class OwnOpponent(Player):
    """Two games may each have a player called "easy", so the view says which is meant."""

    def __init__(self, **options: object) -> None:
        self._options = options

    def decide(self, view: "View") -> "Advice":
        return next(filter(None, self.think(view)))

    def think(self, view: "View") -> "Iterator[Advice | None]":
        self.check(view.name)
        box: Any = GAMES.box(view.name)
        name = self.name.split(" ")[0]
        if not box.built_in and name in box.functions:
            yield box.functions[name](view), ("why-own-opponent", name)
            return
        kind = (box if box.built_in else box.parent).player(name) if name != "random" else Random
        yield from kind(**self._options).think(view)
