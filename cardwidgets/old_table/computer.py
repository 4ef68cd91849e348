"""The computer's part at a table: its moves and its hints.

A table imports this when it needs it, so that the Pico can drop it along with the players.
"""

from cardwidgets.table.players import Player, bot

if False:
    from collections.abc import Iterator
    from typing import Any

    from .table import Table


def think(table: "Table", thoughts: "Iterator[Any] | None" = None) -> None:
    game = table.game
    player = table.seats[game.turn]
    try:
        if type(player) is str:
            player = bot(player)
        if isinstance(player, Player):
            # Ours change nothing, so they need no copy of the log.
            thoughts = thoughts or player.think(game.show(game.turn))
            advice = next(thoughts)
            if not advice:
                table.pause(1, lambda: think(table, thoughts))
                return
            game.play(advice[0])
        else:
            game.play(player(game.view()))
    except (Exception, SystemExit) as error:  # a student's player may do anything
        from .asides import show_fault

        show_fault(table, error)
    else:
        table.moved()


def hint(table: "Table") -> None:
    move, reason = bot(table.adviser).advise(table.view())
    table.used_hint = True
    table.tell(("hint", move, reason))
    table.cursor = table.target_of(move)
    table.spotlight = (table.cursor,)
