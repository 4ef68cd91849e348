"""Putting a user's add-on on a board, which must prove able to take it before the menu lists it."""

import re

from cardwidgets.deploy import addons, build, imports, transfer
from cardwidgets.deploy.addons import AddOn
from cardwidgets.deploy.board import Board
from cardwidgets.deploy.disk_image import SPARE_BYTES

_TRIALS = {addons.BOTS: "import_player", addons.GAMES: "import_game"}  # in on_board.py


def install(board: Board, extra: AddOn) -> str:
    """Why the board refuses it, or "". A refusal leaves an older one of that name alone."""
    return (
        _install_deck(board, extra) if extra.folder == addons.DECKS else _install_code(board, extra)
    )


def _install_deck(board: Board, deck: AddOn) -> str:
    changed = transfer.differing(board, {deck.path: deck.content})
    old = sum(board.call("sizes", [deck.path]).values())
    room = max(board.call("free_bytes") + old - SPARE_BYTES, 0)
    if changed and len(deck.content) > room:
        return (
            f"The deck {deck.title} takes {len(deck.content) // 1024 + 1} KB, and the Pico has "
            f"{room // 1024} KB to spare. Make it shorter, or remove another: "
            f"`mpremote tree -s` lists them, in {addons.DECKS}."
        )
    transfer.install(board, changed, [])
    return ""


def _install_code(board: Board, extra: AddOn) -> str:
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
    names = "|".join(imports.DESKTOP_ONLY)
    lacks = f"AttributeError: ({names})$"
    traceback = re.sub(lacks, rf"cw.\1 {imports.NEEDS_A_COMPUTER}", traceback)
    return f"The Pico cannot import {build.blame(f'{extra.name}.py', traceback, extra.origin)}"
