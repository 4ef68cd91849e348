"""Making sense of the game and the players that a tournament is given."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, cast

from ...engine.game import Game
from ...engine.match import Match
from ...engine.playable import Playable
from ...engine.reading import choose
from ...engine.register import GAMES
from ...engine.words import Refusal
from ...table.players import Player, bot, player_names
from ..league.files import NoPlayer, PlayerFile, Problem, files_in
from ..league.runners import Runner
from ..report import counted

Dealer = Callable[..., Playable]  # it takes `deal=`
Players = dict[str, Callable[[Any], object] | PlayerFile]


def dealer_for(game: object, options: dict[str, object]) -> Dealer:
    if "deal" in options:
        raise TypeError("A tournament plays many deals. Say where to start with first_deal=.")
    if isinstance(game, Match):
        return partial(_match, dealer_for(game.same_deal().game, options), game.style, game.to)
    if isinstance(game, str):
        game = GAMES.box(choose("game", game, [box.name for box in GAMES.boxes])).rules()
    if isinstance(game, Game):
        options = {**game.options, **game.position, **options}
        game = getattr(type(game), "setup", None) if game.position else type(game)
    if game is Match:
        raise TypeError('Give a match to copy, such as cw.Match(cw.Matatu(), style="wins").')
    if not callable(game) or isinstance(game, Player):
        raise TypeError(f"Give the game first, such as cw.Matatu, not a {type(game).__name__}.")
    return partial(game, **options)


def _match(first_game: Dealer, style: str, to: int, deal: int) -> Match:
    return Match(cast(Game, first_game(deal=deal)), style, to or None)


def name_players(players: object, game: Playable, runner: Runner) -> tuple[Players, list[Problem]]:
    """Each player under a name of its own, and the files that gave none."""
    named: Players = {}
    problems: list[Problem] = []
    for number, (name, player) in enumerate(_entered(players, problems, runner), 1):
        if isinstance(player, str):
            player = _built_in(player)
        if not (callable(player) or isinstance(player, PlayerFile)):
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
        broken = "".join(f"\n{problem.file}: {problem.reason}" for problem in problems[:20])
        raise ValueError(
            f"This game needs at least {counted(game.players, 'player')}, and the list has "
            f'{len(named)}. Add a built-in player, such as "random", as often as you like.' + broken
        )
    return named, problems


def _built_in(name: str) -> object:
    try:
        return bot(name)
    except Refusal as error:
        raise ValueError(f"{error} There is no folder {Path(name).absolute()} either.") from None


def _entered(
    players: object, problems: list[Problem], runner: Runner
) -> Iterator[tuple[object, object]]:
    """Any name that was given, and the player. A folder stands for the players in it."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        players = [players]
    given = players.items() if isinstance(players, Mapping) else [(None, p) for p in players]
    for name, player in given:
        if not (place := _place_of(player)):
            yield name, player
            continue
        for student, path in files_in(place):
            title = path.name if path == place else path.relative_to(place).as_posix()
            try:
                file = PlayerFile(path, title)
                runner.load(file)
            except NoPlayer as error:
                problems.append(Problem(title, str(error)))
            else:
                yield name if name and path == place else student, file


def _place_of(player: object) -> Path | None:
    """A built-in player's name is never taken for a folder's."""
    if isinstance(player, PathLike):
        return Path(player).expanduser()
    if not isinstance(player, str) or player.strip().lower() in ("", *player_names()):
        return None
    place = Path(player).expanduser()
    return place if place.exists() or place.suffix or {"/", "\\"} & set(player) else None


def name_of(player: object) -> str:
    player = player.func if isinstance(player, partial) else player
    name = getattr(player, "name", "") or getattr(player, "__name__", type(player).__name__)
    return str(name).strip("<>")
