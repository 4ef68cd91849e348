"""What a match adds to the table: a score sheet, and the totals. A single game never loads it."""

from .dialogs import SKIP
from .layout import in_order
from .scene import Choice, Dialog, SheetRow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.match import Match
    from ..engine.seating import Seating
    from ..engine.words import Message
    from .layout import Layout
    from .scene import Scene


def tell_of_match(scene: "Scene", match: "Match", number: int) -> None:
    scene.caption = "caption-" + match.style, number, match.to
    if match.style != "knockout":
        for seat, panel in enumerate(scene.panels):
            panel.figures.append(_total(match, seat))


def score_sheet(layout: "Layout", game: "Game", match: "Match", seating: "Seating") -> Dialog:
    """Between two deals of a match. `game` is the one that has just ended."""
    names = seating.names
    title: Message = "deal-tied", match.number - 1
    if game.winner is not None:
        title = "deal-won", match.number - 1, names[game.winner]
    lines = _how_it_ended(layout, game, seating)
    if match.style == "knockout" and len(match.seats) == len(game.seats):
        lines.append(("nobody-leaves",))
    choices = [Choice(("next-deal",), "next-deal", None)]
    if not any([seat in match.seats for seat in seating.people]):
        choices = [Choice(("watch",), "next-deal", None), SKIP]
    dialog = Dialog("sheet", title, lines, choices)
    dialog.rows = _sheet_rows(game, match, seating)
    return dialog


def add_sheet(
    dialog: Dialog, layout: "Layout", game: "Game", match: "Match", seating: "Seating"
) -> None:
    """Make the scores of a deal into those of its match."""
    dialog.rows = _sheet_rows(game, match, seating)
    dialog.lines = _how_it_ended(layout, game, seating) if game.over else []
    if match.winner is not None:
        dialog.title = "match-won", seating.names[match.winner]
    elif match.over:
        dialog.title = ("match-tie",)


def _how_it_ended(layout: "Layout", game: "Game", seating: "Seating") -> "list[Message]":
    """Counted hands are on the sheet itself, so only the first line is needed."""
    lines = layout.summary(game, seating.names)
    return lines if game.counts() is None else lines[:1]


def _sheet_rows(game: "Game", match: "Match", seating: "Seating") -> "list[SheetRow]":
    counts = game.counts() if game.over else None
    rows = []
    for seat, name in enumerate(seating.names):
        remark = None
        if seat not in game.seats:
            remark = ("out",)
        elif seat not in match.seats and seat != match.winner:
            remark = ("leaves",)
        faces = in_order(list(game.hands[seat])) if game.over else []
        count = counts[seat] if counts and seat in game.seats else None
        rows.append(SheetRow(name, faces, count, _total(match, seat), remark))
    return rows


def _total(match: "Match", seat: int) -> "Message":
    return "total-" + match.style, match.scores[seat], match.to
