"""Opening what a link asks for."""

from cardwidgets.engine.register import GAMES
from cardwidgets.screen.host import Host
from cardwidgets.screen.surface import Screen, Surface
from cardwidgets.screen.table.opening import open_table

from .links import read_query, wanted_by


def open_link(surface: Surface, host: Host, query: str, usual: str = "") -> Screen:
    """A link that names no game opens the `usual` one. A bad link opens the chooser."""
    fields: dict[str, str] = {}
    try:
        fields = read_query(query, usual)
        wanted = wanted_by(fields)
    except ValueError as refusal:
        box = GAMES.find(fields.get("game", ""))
        message = f"That link did not work. {refusal}"
        return open_table(surface, host, message=message, first=box.name if box else None)
    if wanted.walkthrough:
        from cardwidgets.screen.walkthrough import open_walkthrough  # few visitors need it

        return open_walkthrough(surface, wanted.walkthrough, host=host)
    opponents = "auto" if wanted.opponents is None else wanted.opponents
    return open_table(surface, host, wanted.game, opponents, seat=wanted.seat)
