"""The questions that a table asks."""

from ..engine.cards import SUITS
from ..engine.playable import IllegalMove
from .scene import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.playable import Move
    from ..engine.seating import Seating
    from ..engine.view import View
    from ..engine.words import Message
    from .layout import Layout

_CARRY_ON = Choice(("carry-on",), "close", None)
SKIP = Choice(("skip-to-result",), "skip", None)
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


def scores(layout: "Layout", game: "Game", seating: "Seating", view: "View", over: bool) -> Dialog:
    """The scores so far, or the result."""
    lines = layout.summary(game, seating.names)
    if over:
        see = Choice(("see-table",), "close", None)
        return Dialog("result", layout.verdict(view, seating.names), lines, _DEALS + [see])
    watching = not any([seat in game.seats for seat in seating.people])
    choices = [_CARRY_ON] + ([SKIP] if watching else []) + _DEALS
    return Dialog("scores", ("so-far",), lines, choices)
