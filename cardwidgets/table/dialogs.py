"""The questions that a table asks."""

from ..engine.cards import SUITS
from ..engine.playable import IllegalMove
from .layout import in_order
from .scene import Choice, Dialog, SheetRow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.match import Match
    from ..engine.playable import Move
    from ..engine.seating import Seating
    from ..engine.view import View
    from ..engine.words import Message
    from .layout import Layout

_CARRY_ON = Choice(("carry-on",), "close", None)
_SKIP = Choice(("skip-to-result",), "skip", None)
_DEALS = [Choice(("new-deal",), "new-deal", None), Choice(("same-deal",), "same-deal", None)]


def which_move(layout: "Layout", moves: "list[Move]", likely: int, names: "list[str]") -> Dialog:
    suits = [str(move).split(":")[-1] for move in moves]
    if all([suit in SUITS for suit in suits]):
        choices = [Choice((suit,), "play", move) for suit, move in zip(suits, moves)]
        dialog = Dialog("suit", ("ask-suit",), [], choices)
    else:
        choices = [Choice(layout.move_label(move, names), "play", move) for move in moves]
        dialog = Dialog("move", ("ask-move",), [], choices)
    dialog.choices.append(Choice(("cancel",), "close", None))
    dialog.cursor = likely
    return dialog


def hand_over(name: str) -> Dialog:
    return Dialog("hand-over", ("hand-over", name), [], [Choice(("show-hand",), "show-hand", None)])


def confirm(command: str) -> Dialog:
    """The first choice loses nothing, so pressing twice is safe."""
    leave = Choice(("leave-game",), "leave", command)
    return Dialog("confirm", ("leave-title",), [("leave-line",)], [_CARRY_ON, leave])


def fault(name: str, error: BaseException, by_player: bool) -> Dialog:
    """A computer player, or the rules of someone's own game, went wrong."""
    cause: Message = "bot-raised", type(error).__name__, str(error)
    if not by_player:
        return Dialog("fault", ("rules-failed",), [cause, ("bot-kept",)], [_CARRY_ON])
    if isinstance(error, IllegalMove):
        cause = "bot-illegal", error.args
    choices = [Choice(("bot-retry",), "close", None), Choice(("bot-replace",), "stand-in", None)]
    return Dialog("fault", ("bot-failed", name), [cause, ("bot-kept",)], choices)


def scores(
    layout: "Layout", game: "Game", match: "Match | None", seating: "Seating", view: "View"
) -> Dialog:
    """The scores so far, or the result."""
    over = match.over if match else game.over
    lines = layout.summary(game, seating.names)
    if over:
        title = layout.verdict(view, seating.names)
        if match:
            title = ("match-tie",) if match.winner is None else _match_won(match, seating)
        see = Choice(("see-table",), "close", None)
        dialog = Dialog("result", title, lines, _DEALS + [see])
    else:
        watching = not any([seat in game.seats for seat in seating.people])
        choices = [_CARRY_ON] + ([_SKIP] if watching else []) + _DEALS
        dialog = Dialog("scores", ("so-far",), lines, choices)
    if match:
        dialog.rows = _sheet_rows(game, match, seating)
        dialog.lines = _how_it_ended(layout, game, seating) if game.over else []
    if seating.undos:
        dialog.lines.append(("used-undo",))
    if seating.hints:
        dialog.lines.append(("used-hint",))
    return dialog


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
        choices = [Choice(("watch",), "next-deal", None), _SKIP]
    dialog = Dialog("sheet", title, lines, choices)
    dialog.rows = _sheet_rows(game, match, seating)
    return dialog


def _match_won(match: "Match", seating: "Seating") -> "Message":
    return "match-won", seating.names[match.winner or 0]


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
        rows.append(SheetRow(name, faces, count, match_figure(match, seat), remark))
    return rows


def match_figure(match: "Match", seat: int) -> "Message":
    return "total-" + match.style, match.scores[seat], match.to
