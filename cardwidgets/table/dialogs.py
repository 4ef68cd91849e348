"""The questions that a chair asks. The scores are in scores.py."""

from ..engine.cards import SUITS
from ..engine.playable import IllegalMove
from .cast import names_at
from .layout import SUIT_NAMES
from .scene import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.playable import Move
    from ..engine.words import Message
    from .layout import Layout
    from .table import Table

CARRY_ON = Choice(("carry-on",), "close", None)


def which_move(layout: "Layout", moves: "list[Move]", names: "list[str]") -> Dialog:
    suits = [str(move).split(":")[-1] for move in moves]
    if all([suit in SUITS for suit in suits]):
        choices = [Choice(SUIT_NAMES[suit], "move", move) for suit, move in zip(suits, moves)]
        dialog = Dialog("suit", ("ask-suit",), [], choices)
    else:
        choices = [Choice(layout.move_label(move, names), "move", move) for move in moves]
        dialog = Dialog("move", ("ask-move",), [], choices)
    dialog.choices.append(Choice(("cancel",), "close", None))
    return dialog


def hand_over(name: str) -> Dialog:
    return Dialog("hand-over", ("hand-over", name), [], [Choice(("show-hand",), "show-hand", None)])


def confirm(command: str) -> Dialog:
    """The first choice loses nothing, so pressing twice is safe."""
    leave = Choice(("leave-game",), "leave", command)
    return Dialog("confirm", ("leave-title",), [("leave-line",)], [CARRY_ON, leave])


def fault(table: "Table", with_cause: bool) -> Dialog:
    """A computer player, or someone's own rules, went wrong. The cause may name a hidden card."""
    error, name = table.fault, names_at(table.seating)[table.current.turn]
    cause: Message = "bot-raised", type(error).__name__, str(error)
    if table.player_at_fault and isinstance(error, IllegalMove):
        cause = "bot-illegal", error.message
    lines: list[Message] = [cause, ("bot-kept",)] if with_cause else [("bot-kept",)]
    if not table.player_at_fault:
        return Dialog("fault", ("rules-failed",), lines, [CARRY_ON])
    choices = [Choice(("bot-retry",), "close", None), Choice(("bot-replace",), "stand-in", None)]
    return Dialog("fault", ("bot-failed", name), lines, choices)
