"""What is on the table, but not where: each screen lays a scene out for its own size."""

if False:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..words import Message

    Choice = tuple[Message, Callable[[], object]]

# Marks on cards. KNOWN is a face-down card that a player has seen, shown only in still pictures.
PLAIN, OPEN, MATCHED, MISSED, KNOWN, UNPLAYABLE, CUTS, NEW = range(8)

# A target is the index of one of `Scene.faces`, or one of these.
STOCK, TOP, CUT_CARD = -1, -2, -3


def count_cards(count: int) -> "Message":
    return "one-card" if count == 1 else "cards", count


class Dialog:
    """A question over the table. With `suits`, the choices are SUITS, to be drawn as pips."""

    cursor = 0
    suits = False

    def __init__(
        self, title: "Message", lines: "Sequence[Message]", choices: "Sequence[Choice]"
    ) -> None:
        self.title = title
        self.lines = lines
        self.choices = choices


class Scene:
    """With `columns` the faces are a grid. Without, they are a hand, and there are piles too."""

    status: "Any" = None  # a message: what to do now
    note: "Any" = None  # a message: what just happened, or why not
    alert = False  # the note is a refusal or a warning
    panels: "Sequence[tuple[str, bool, list[Message]]]" = ()  # name, to move, figures; by player
    faces: "Sequence[Any]" = ()  # None for a card that lies face down
    marks: "Any" = b""
    cursor: "int | None" = None  # a target
    spotlight: "Sequence[int]" = ()  # targets that a hint or a lesson points at
    dialog: "Dialog | None" = None

    columns = 0
    goal: "Any" = None  # a message: what makes a pair
    numbered = False  # face-down cards show their positions

    viewer = 0  # whose hand it is
    other_hand: "Sequence[Any]" = ()
    top: "Any" = None
    suit: "Any" = None
    cut_card: "Any" = None  # only when it lies under the stock
    cut_suit: "Any" = None
    stock = 0
    penalty = 0
    action: "Any" = None  # a message: what choosing the stock does
