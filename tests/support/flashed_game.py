"""A short game against a student's player, to be played again on a board that was flashed."""

import functools

from support.handheld_user import User

import cardwidgets as cw
from cardwidgets.notebook.handheld.disk import Disk

BOT = """\
import cardwidgets as cw

def high_first(view):
    assert isinstance(view.hand[0].points, int) and cw.Matatu
    return max(view.moves, key=lambda move: move.points)
"""


def _length(deal):
    names = {}
    exec(BOT, names)
    game, players = cw.Matatu(deal), (cw.bot("sharp"), names["high_first"])
    while not game.over:
        game.play(players[game.turn](game.view()))
    opponents_moves = sum(event.player for event in game.view().history)
    return len(game.played) if opponents_moves >= 3 else game.move_limit


def disk_with_bot():
    disk = Disk()
    disk.files["cardwidgets_bots/high_first.py"] = f"{BOT}player = high_first".encode()
    return disk


def record_of_a_game(user):
    user.start("matatu", min(range(1, 100), key=_length), Opponent="High first")
    user.play()
    assert user.table.game.over
    return user.table.game.record()


@functools.cache
def rehearsal(board):
    """Someone who has played it on the virtual handheld, and its record."""
    user = User(board, disk_with_bot())
    return user, record_of_a_game(user)
