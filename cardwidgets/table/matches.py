"""What a match adds to the table: a score sheet, and the totals. A single game never loads it."""

from .layout import in_order, names_of
from .scene import SheetRow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.match import Match
    from ..engine.words import Message
    from .scene import Dialog, Scene

_CAPTIONS = {"wins": "caption-wins", "knockout": "caption-knockout", "points": "caption-points"}
_TOTALS = {"wins": "total-wins", "knockout": "total-knockout", "points": "total-points"}


def tell_of_match(scene: "Scene", match: "Match", number: int) -> None:
    scene.caption = _CAPTIONS[match.style], number, match.to
    if match.style != "knockout":
        for seat, panel in enumerate(scene.panels):
            panel.figures.append(_total(match, seat))


def add_sheet(dialog: "Dialog", game: "Game", match: "Match", names: "list[str]") -> None:
    """Turn the scores of one deal, `game`, into those of its match."""
    counts = game.counts() if game.over else None
    for seat, name in enumerate(names):
        remark = None
        if seat not in game.seats:
            remark = ("out",)
        elif seat not in match.seats and seat not in match.winners:
            remark = ("leaves",)
        faces = in_order(list(game.hands[seat])) if game.over else []
        count = counts[seat] if counts and seat in game.seats else None
        dialog.rows.append(SheetRow(name, faces, count, _total(match, seat), remark))
    if counts or not game.over:  # the rows have the figures, so keep only how the deal ended
        dialog.lines = dialog.lines[:1] if game.over else []

    if match.winners:
        dialog.title = "match-won", names_of(match.winners, names)
    elif match.over:
        dialog.title = ("match-tie",)
    elif game.over:
        dialog.title = "deal-tied", match.number - 1
        if game.winners:
            dialog.title = "deal-won", match.number - 1, names_of(game.winners, names)
        if match.style == "knockout" and len(match.seats) == len(game.seats):
            dialog.lines.append(("nobody-leaves",))


def _total(match: "Match", seat: int) -> "Message":
    if match.style == "knockout" and not match.scores[seat]:
        return ("still-in",) if seat in match.seats else ("out-first",)
    return _TOTALS[match.style], match.scores[seat], match.to
