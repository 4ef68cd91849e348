"""Putting a user's add-on on a board, which must import it before the menu can list it."""

import re

from cardwidgets.deploy import addons, build, imports, transfer
from cardwidgets.deploy.addons import AddOn
from cardwidgets.deploy.board import Board

_TRIALS = {addons.BOTS: "import_player", addons.GAMES: "import_game"}  # in on_board.py


def install(board: Board, extra: AddOn) -> str:
    """Why the board refuses it, or "". A refusal leaves an older one of that name alone."""
    target, content = build.module(extra.path, extra.content, board.firmware.mpy)
    waiting = target.replace(extra.folder, transfer.STAGING, 1)
    with transfer.staged(board, {waiting: content}, [target]):
        traceback = board.try_import(_TRIALS[extra.folder], f"{transfer.STAGING}.{extra.name}")
        if not traceback:
            unwanted = transfer.present(board, [build.other_form(target)])
            board.call("swap_in", unwanted, [(waiting, target)])
            return ""
    traceback = re.sub(r"KeyboardInterrupt:?$", "importing it never finishes", traceback)
    traceback = re.sub(r"SystemExit:.*$", "it exits while being imported", traceback)
    traceback = re.sub(
        r"ImportError: no module named 'cardwidgets\..*$",
        f"this {imports.NEEDS_A_COMPUTER}",
        traceback,
    )
    return f"The Pico cannot import {build.blame(f'{extra.name}.py', traceback, extra.origin)}"
