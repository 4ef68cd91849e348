"""The dialogs that give the scores: so far, between two deals of a match, and at the end."""

from .cast import names_at
from .dialogs import CARRY_ON
from .scene import Choice, Dialog
from .table import BETWEEN_DEALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .sight import Sight
    from .table import Table

_SEE_TABLE = Choice(("see-table",), "close", None)
_SKIP = Choice(("skip-to-result",), "skip", None)


def scores_of(
    table: "Table", sight: "Sight", barred: "Sequence[str]", extras: "Sequence[Choice]"
) -> Dialog:
    layout, names, game = table.layout, names_at(table.seating), table.current
    dialog = Dialog("scores", ("so-far",), layout.summary(game, names), [CARRY_ON])
    if table.game.over:
        dialog.kind, dialog.title = "result", layout.verdict(sight.view(), names)
    if table.match:
        from .matches import add_sheet  # only now, to spare a Pico

        add_sheet(dialog, game, table.match, names)

    seats_left = (table.match or game).seats
    watching = not any([seat in seats_left for seat in table.seating.people])
    if table.phase == BETWEEN_DEALS:
        dialog.kind = "sheet"
        dialog.choices = [Choice(("watch",) if watching else ("next-deal",), "next-deal", None)]
        dialog.choices += [_SKIP] if watching else []
    else:
        dialog.lines += [("used-undo",)] if table.seating.undos else []
        dialog.lines += [("used-hint",)] if table.seating.hints else []
        again = [Choice(("new-deal",), "new-deal", None), Choice(("same-deal",), "same-deal", None)]
        if "new-deal" in barred:  # so "Play again" means the same cards
            again = [Choice(("new-deal",), "same-deal", None)]
        if table.game.over:
            dialog.choices = again + [_SEE_TABLE]
        else:
            dialog.choices += ([_SKIP] if watching else []) + again
        dialog.choices += extras
    dialog.choices = [one for one in dialog.choices if one.command not in barred] or [_SEE_TABLE]
    return dialog
