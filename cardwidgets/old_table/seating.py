"""Sitting people and computer players down at the right table for a game."""

from cardwidgets.engine.words import Refusal
from cardwidgets.old_table.games import table_of
from cardwidgets.words import say

if False:
    from collections.abc import Sequence
    from typing import Any

_LONGEST_NAME = 16


def open_table(
    game: "Any", opponent: "Any" = None, names: "Sequence[str]" = (), seat: "int | None" = None
) -> "Any":
    """`opponent` is a player, a built-in player's name, or None for a second person.

    `names` starts with the person's own. They sit as player `seat`: by default, the one to move.
    """
    from ..table.players import Player, bot

    if isinstance(opponent, str):
        opponent = bot(opponent)
    if opponent is not None:
        if not callable(opponent):
            raise Refusal("not-a-player", type(opponent).__name__)
        if game.players == 1:
            raise Refusal("solitaire")
        if isinstance(opponent, Player):
            opponent.check(game.name)
    if seat is None:
        seat = game.turn if opponent and not game.over else 0
    return sit_down(game, opponent, names, seat)


def sit_down(
    game: "Any", opponent: "Any", names: "Sequence[str]", seat: int, brief: bool = False
) -> "Any":
    """`open_table`, for an opponent that is known to suit the game."""
    seats = [None, opponent][: game.players]
    shown = default_names(1 if opponent else game.players, brief)
    if opponent:
        name = str(getattr(opponent, "name", None) or getattr(opponent, "__name__", "<"))
        name = say(("computer",), brief) if name[:1] in "<" else name
        shown.append(name[0].upper() + name[1:_LONGEST_NAME])
    for index, name in zip(range(game.players), names):
        shown[index] = " ".join(str(name).split())[:_LONGEST_NAME] or shown[index]
    if seat:
        seats.reverse()
        shown.reverse()
    return table_of(game.name)(game, seats, shown)


def default_names(players: int, brief: bool = False) -> "list[str]":
    messages = [("you",)] if players == 1 else [("player", n + 1) for n in range(players)]
    return [say(message, brief) for message in messages]
