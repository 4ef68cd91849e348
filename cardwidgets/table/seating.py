"""Sitting people and computer players down at the right table for a game."""

from ..games import table_of
from ..players import Player, bot
from ..words import Refusal, say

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
    if isinstance(opponent, str):
        opponent = bot(opponent)
    if opponent is not None:
        if not callable(opponent):
            raise Refusal("not-a-player", type(opponent).__name__)
        if game.players == 1:
            raise Refusal("solitaire")
        if isinstance(opponent, Player):
            opponent.check(game.name)

    seats = [None, opponent][: game.players]
    shown = default_names(game.players)
    if opponent:
        name = str(getattr(opponent, "name", None) or getattr(opponent, "__name__", "<"))
        shown = [default_names(1)[0], say(("computer",)) if name[:1] in "<" else name]
        shown[1] = shown[1][0].upper() + shown[1][1:_LONGEST_NAME]
    for index, name in zip(range(game.players), names):
        shown[index] = " ".join(str(name).split())[:_LONGEST_NAME] or shown[index]

    if seat is None:
        seat = game.turn if opponent and not game.over else 0
    if seat:
        seats.reverse()
        shown.reverse()
    return table_of(game.name)(game, seats, shown)


def default_names(players: int) -> "list[str]":
    return [say(("you",))] if players == 1 else [say(("player", 1)), say(("player", 2))]
