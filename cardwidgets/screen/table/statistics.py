"""A person's wins, streaks and best against par, for each game and opponent."""

from typing import Any

from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.table import menus
from cardwidgets.table.table import Table

from ..page import Element, tag
from .sheets import Owner, notice, quiet

_COLUMNS = {"played": "Played", "won": "Won", "streak": "Streak", "longest": "Longest"}


def result_of(table: Table) -> dict[str, object] | None:
    """What a finished game adds. Only a real deal, played by one person, counts."""
    seating, game = table.seating, table.game
    if len(seating.people) != 1 or game.position:
        return None
    result: dict[str, object] = {
        "game": game.name + " match" * bool(table.match),
        "against": "+".join(sorted(filter(None, seating.computers))),
        "won": seating.people[0] in game.winners,
    }
    figures = None if seating.hints or seating.undos else table.layout.tries_and_par(table.current)
    if figures:
        result["overPar"] = round(figures[0] - figures[1], 1)
    return result


def statistics_sheet(owner: Owner) -> Element:
    rows = sorted(owner.memory.statistics, key=_title)
    head = tag("tr", *[tag("th", words) for words in ("Game", *_COLUMNS.values(), "Best")])
    note = (
        "Games with one person count, by how they last ended. Best is your tries less par, with "
        "no hint or undo: par is what a perfect memory needs on average."
    )
    table = tag("table", tag("tbody", head, *map(_row, rows)))
    body = [table, quiet(note)] if rows else [quiet("Finish a game, and it shows here.")]
    return notice(owner, "Statistics", body)


def _title(row: dict[str, Any]) -> str:
    name, _, kind = str(row.get("game")).partition(" ")
    box = GAMES.find(name)
    players = [name for name in str(row.get("against")).split("+") if name]
    against = ", ".join(say(menus.value_label("opponent", player)) for player in players)
    return f"{box.title if box else name} {kind}".strip() + (
        f" against {against}" if against else ""
    )


def _row(row: dict[str, Any]) -> Element:
    best = f"{row['best']:+g}" if isinstance(row.get("best"), int | float) else "–"
    figures = [str(row.get(column, 0)) for column in _COLUMNS]
    return tag("tr", *[tag("td", words) for words in (_title(row), *figures, best)])
