"""Making sense of the game and the players that a tournament is given."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from cardwidgets.engine.game import Game
from cardwidgets.engine.reading import choose
from cardwidgets.engine.register import GAMES
from cardwidgets.table.players import Player, bot

Dealer = Callable[..., Any]
Players = dict[str, Callable[[Any], Any]]


def dealer_for(game: Any, options: dict[str, Any]) -> Dealer:
    """A function that takes `deal=` and returns a new game."""
    if "deal" in options:
        raise TypeError("A tournament plays many deals. Say where to start with first_deal=.")
    if isinstance(game, str):
        game = GAMES.box(choose("game", game, [box.name for box in GAMES.boxes])).rules()
    if isinstance(game, Game):
        rules: Any = type(game)
        options = {**game.options, **game.position, **options}
        game = rules.setup if game.position else rules
    if not callable(game) or isinstance(game, Player):
        raise TypeError(f"Give the game first, such as cw.Matatu, not a {type(game).__name__}.")
    return partial(game, **options)


def name_players(players: Any, game: Game) -> Players:
    """Each player under a name of its own."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        players = [players]
    given = players.items() if isinstance(players, Mapping) else [(None, p) for p in players]
    named: Players = {}
    for number, (name, player) in enumerate(given, 1):
        if isinstance(player, str):
            player = bot(player)
        if not callable(player):
            raise TypeError(
                f"Player {number} is of type {type(player).__name__}. A player is a function from "
                'a view to a move, given without brackets, or a name such as "random".'
            )
        if isinstance(player, Player):
            player.check(game.name)
        name = unique = name_of(player) if name is None else str(name)
        copies = 1
        while unique in named:
            copies += 1
            unique = f"{name} ({copies})"
        named[unique] = player
    if len(named) < game.players:
        raise ValueError(
            f"This game needs at least {game.players} in its list of players, and has "
            f'{len(named)}. You can add a built-in player, such as "random".'
        )
    return named


def name_of(player: Any) -> str:
    player = player.func if isinstance(player, partial) else player
    name = getattr(player, "name", "") or getattr(player, "__name__", type(player).__name__)
    return str(name).strip("<>")
