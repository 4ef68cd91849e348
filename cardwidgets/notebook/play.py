"""`cw.play`, `cw.review` and `cw.walkthrough`: each puts one of the screens in a widget."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardwidgets.engine.playable import Playable
from cardwidgets.screen.host import Host
from cardwidgets.screen.table.opening import open_table

from .widget import ScreenWidget, widget_for

if TYPE_CHECKING:
    from cardwidgets.classroom.walkthrough.course import Subject


def play(
    game: Playable | str | None = None,
    opponent: object = "auto",
    *,
    names: Sequence[str] = (),
    look: str | None = None,
) -> ScreenWidget:
    """A table to play at, as a widget whose `.game` is its current game.

    game: a game, a match or a record. With none, the widget offers a choice.
    opponent: a built-in player's name, any function from a view to a move, or None for another
        person; or a list of those, one for each other seat in order. By default it is the game's
        usual opponent, or whoever a hand-in says.
    names: yours, then the others' in order.
    look: "classic", "high-contrast", "spectrum", "dos" or "c64". By default, the last one chosen
        in this browser.
    """
    return widget_for(open_table, Host(), game, opponent, names=names, look=look)


def review(
    game: Playable | str,
    *,
    player: int | None = None,
    names: Sequence[str] = (),
    look: str = "classic",
) -> ScreenWidget:
    """The coach: a widget that steps through a game, judging it by what could be known then.

    game: a game, a match, a record or a hand-in, finished or not. It is not changed.
    player: the seat whose moves are judged, counted from 0. By default it is that of whoever
        handed the game in. Where nothing tells, the widget says so and starts with the first.
    names: by seat. By default, those in the hand-in.
    look: as for `play`.
    """
    from cardwidgets.screen.review import open_review  # it would slow a kernel's first table

    return widget_for(open_review, game, player=player, names=names, look=look)


def replay_of(record: str, seat: int, names: Sequence[str], coached: bool) -> ScreenWidget:
    from cardwidgets.screen.review import open_replay

    return widget_for(open_replay, record, seat, names, coached)


def walkthrough(subject: "Subject", *, look: str = "classic") -> ScreenWidget:
    """A widget that teaches one step at a time, on the real table.

    subject: the name of a game or of one of its walkthroughs; a list of `cw.Step`; a game or a
        record.
    look: as for `cw.play`.
    """
    from cardwidgets.screen.walkthrough import open_walkthrough

    return widget_for(open_walkthrough, subject, look=look)
