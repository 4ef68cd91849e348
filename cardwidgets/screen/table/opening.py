"""Opening a table for a game, a record or nothing yet."""

from collections.abc import Sequence

from cardwidgets.engine.playable import Playable

from ..arguments import game_from, names_from
from ..host import Host
from ..opponents import sit_down, usual_opponents
from ..surface import Surface
from .chooser import Chooser
from .records import WhoSatWhere
from .screen import TableScreen


def open_table(
    surface: Surface,
    host: Host,
    game: Playable | str | None = None,
    opponent: object = "auto",
    message: str = "",
    first: str | None = None,
    *,
    names: Sequence[str] = (),
    look: str | None = None,
    seat: int | None = None,
) -> TableScreen:
    """With no game, the chooser shows `message` and starts on the game called `first`.

    The person takes `seat`, or else the seat that is to move.
    """
    names = names_from(names)
    usual = isinstance(opponent, str) and opponent == "auto"
    if game is None:
        if not usual:
            raise TypeError('An opponent needs a game: cw.play(cw.Matatu(), opponent="sharp").')
        screen = TableScreen(surface, host, look)
        screen.open_sheet(Chooser(screen, names, first or "", message))
        return screen

    chosen = game_from(game, "play")
    seating, own = sit_down(chosen, usual_opponents(chosen) if usual else opponent, names, seat)
    unsure = (isinstance(game, str) and usual) or (chosen.over and any(seating.computers))
    screen = TableScreen(surface, host, look)
    if chosen.seating and (usual or chosen.over):
        screen.sit_at(chosen, chosen.seating)
    elif unsure and chosen.move_number and chosen.players > 1:
        screen.open_sheet(WhoSatWhere(screen, chosen, names))
    else:
        screen.sit_at(chosen, seating, own)
    return screen
