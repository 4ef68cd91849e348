"""`cw.play`."""

from collections.abc import Sequence

from cardwidgets.engine.playable import Playable
from cardwidgets.screen.arguments import game_from, names_from
from cardwidgets.screen.host import Host
from cardwidgets.screen.table.chooser import Chooser
from cardwidgets.screen.table.records import WhoSatWhere
from cardwidgets.screen.table.widget import TableWidget
from cardwidgets.table.opponents import sit_down, usual_opponents


def play(
    game: Playable | str | None = None,
    opponent: object = "auto",
    *,
    names: Sequence[str] = (),
    look: str | None = None,
) -> TableWidget:
    """A table to play at, as a widget whose `.game` is its current game.

    game: a game, a match or a record. With none, the widget offers a choice.
    opponent: a built-in player's name, any function from a view to a move, or None for another
        person; or a list of those, one for each other seat in order. By default it is the game's
        usual opponent, or whoever a hand-in says.
    names: yours, then the others' in order.
    look: "classic", "high-contrast", "spectrum", "dos" or "c64". By default, the last one chosen
        in this browser.
    """
    return hosted_table(Host(), game, opponent, names=names, look=look)


def hosted_table(
    host: Host,
    game: Playable | str | None = None,
    opponent: object = "auto",
    message: str = "",
    first: str | None = None,
    *,
    names: Sequence[str] = (),
    look: str | None = None,
) -> TableWidget:
    """With no game, the chooser shows `message` and starts on the game called `first`."""
    names = names_from(names)
    usual = isinstance(opponent, str) and opponent == "auto"
    if game is None:
        if not usual:
            raise TypeError('An opponent needs a game: cw.play(cw.Matatu(), opponent="sharp").')
        widget = TableWidget(look, host)
        widget.open_sheet(Chooser(widget, names, first or "", message))
        return widget

    chosen = game_from(game, "play")
    seating, own = sit_down(chosen, usual_opponents(chosen) if usual else opponent, names)
    unsure = (isinstance(game, str) and usual) or (chosen.over and any(seating.computers))
    widget = TableWidget(look, host)
    if chosen.seating and (usual or chosen.over):
        widget.sit_at(chosen, chosen.seating)
    elif unsure and chosen.history and chosen.players > 1:
        widget.open_sheet(WhoSatWhere(widget, chosen, names))
    else:
        widget.sit_at(chosen, seating, own)
    return widget
