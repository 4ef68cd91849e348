"""Asking the computer player in a seat for its move."""

from ..engine.words import capitalised
from .players import Player, bot, player_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.playable import Playable
    from ..engine.seating import Seating
    from .players import Advice
    from .sitting import OwnPlayers

    Thoughts = Iterator[Advice | None]


def thoughts_of(
    game: "Playable", seating: "Seating", own: "OwnPlayers", adviser: str
) -> "Thoughts":
    """None for each slice of thought, and then the advice."""
    name = seating.computers[game.turn] or ""
    if name not in own and name not in player_names():  # a kept game names a player that has gone
        stand_in(seating, game.turn, adviser)
        name = adviser
    player = own[name] if name in own else bot(name)
    if isinstance(player, Player):
        yield from player.think(game.view())
    else:
        yield player(game.view()), ()


def stand_in(seating: "Seating", seat: int, name: str) -> None:
    seating.computers[seat] = name
    seating.names[seat] = capitalised(name)
