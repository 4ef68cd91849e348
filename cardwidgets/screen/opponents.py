"""Turning the opponents that a program asks for into a Seating."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.seating import Seating
from cardwidgets.engine.words import Refusal, say
from cardwidgets.table.cast import PLAYERS
from cardwidgets.table.players import Player, bot, player_names
from cardwidgets.table.sitting import named_seating, tidy_name

if TYPE_CHECKING:
    from cardwidgets.table.sitting import Computer, OwnPlayers


def usual_opponents(game: Playable) -> list[object]:
    box = GAMES.find(game.name)
    return [box.opponents[0] if box else "random"] * (game.players - 1)


def weakest_first(players: Sequence[object]) -> list[object]:
    """A person, and any player that someone wrote, come after the built-in players."""
    return sorted(players, key=lambda one: PLAYERS.index(one) if one in PLAYERS else len(PLAYERS))


def harder_opponent(game: Playable, seating: Seating) -> str | None:
    """If one person has beaten built-in players, the next one up from the strongest of them."""
    beaten = [computer for computer in seating.computers if computer]
    won = len(seating.people) == 1 and seating.people[0] in game.winners
    if not (won and beaten and set(beaten) <= set(PLAYERS)) or game.position:
        return None
    stronger = PLAYERS[max(map(PLAYERS.index, beaten)) + 1 :]
    return next((name for name in stronger if name in GAMES.box(game.name).opponents), None)


def sit_down(
    game: Playable, opponents: object, names: Sequence[str] = (), seat: int | None = None
) -> tuple[Seating, "OwnPlayers"]:
    """Seat a person, and the others after them in turn.

    `opponents` is a list with one for each other seat, or one for them all. Each is a built-in
    player's name, a function from a view to a move, or None for a person. `names` go round the
    same way, starting with the person's own. They take `seat`: by default, the one to move.
    """
    if not isinstance(opponents, (list, tuple)):
        if game.players == 1 and opponents is not None:
            _checked(opponents, "")
            raise Refusal("solitaire")
        opponents = [opponents] * (game.players - 1)
    if len(opponents) != game.players - 1:
        raise Refusal("opponent-count", game.players, game.players - 1, len(opponents))

    own: OwnPlayers = {}
    computers: list[str | None] = [None]
    for opponent in opponents:
        computers.append(None if opponent is None else _enter(_checked(opponent, game.name), own))
    if seat is None:
        seat = game.turn if any(computers) and not game.over else 0
    return named_seating(computers, names).turned(-seat), own


def _checked(opponent: object, game_name: str) -> "Computer":
    if isinstance(opponent, str):
        opponent = bot(opponent)
    if not callable(opponent):
        raise Refusal("not-a-player", type(opponent).__name__)
    if isinstance(opponent, Player) and game_name:
        opponent.check(game_name)
    return opponent


def _enter(player: "Computer", own: "OwnPlayers") -> str:
    """The player's name for a Seating. One that is not built in is added to `own`."""
    if isinstance(player, Player) and player.name in player_names():
        return player.name
    name = str(getattr(player, "name", None) or getattr(player, "__name__", "<"))
    name = "*" + tidy_name(say(("computer",)) if name.startswith("<") else name)
    while own.get(name, player) is not player:
        name += "'"
    own[name] = player
    return name
