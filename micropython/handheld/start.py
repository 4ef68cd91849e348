"""Seating the players for a new or a resumed game."""

import os

from cardwidgets.table.seating import open_table

from . import forget, load

if False:
    from typing import Any

    from .app import App

BOTS = "cardwidgets_bots"


def own_bots() -> "list[str]":
    """A user's players. Their names start with "*", so that none hides a built-in one."""
    try:
        files = [name.rpartition(".") for name in os.listdir(BOTS)]
    except OSError:
        return []
    return sorted({"*" + name for name, _, kind in files if kind in ("py", "mpy") and name[0] != "_"})


def _player(opponent: str) -> "Any":
    if opponent[:1] != "*":
        return opponent or None
    try:
        player = load(opponent[1:], BOTS + ".").player
    except (Exception, SystemExit) as error:
        fault = error

        def player(view: "Any") -> None:  # the table shows the fault, and offers a stand-in
            raise fault

    return lambda view: player(view)


def new(app: "App", game: "Any", opponent: str, seat: int = 0, names: "Any" = None) -> None:
    names = names or [app.settings["names"][0], opponent.lstrip("*") or app.settings["names"][1]]
    if opponent:
        names[1] = names[1][:1].upper() + names[1][1:]
    table = open_table(game, _player(opponent), names, seat)
    forget("cardwidgets.table.seating")
    app.session = load("session").Session(app, table, opponent)
    app.session.show()


def resumed(app: "App", game: "Any", *fields: "Any") -> None:
    try:
        new(app, game, *fields[:3])
    except ValueError:  # its opponent does not play this game, or is gone
        new(app, game, "random" if game.players > 1 else "", *fields[1:3])
    table = app.session.table
    table.used_undo, table.used_hint = fields[3:]
    app.session.saved = app.session.state()
    app.open("pause", "Pause", "resumed")
