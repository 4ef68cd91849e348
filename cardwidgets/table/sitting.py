"""Naming the people and the computer players at a table."""

from ..engine.seating import Seating
from ..engine.words import capitalised, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..engine.playable import AnyView, Move

    Computer = Callable[[AnyView], Move]
    OwnPlayers = dict[str, Computer]  # those that are not built in, by their names in a Seating

LONGEST_NAME = 60


def named_seating(computers: "list[str | None]", names: "Sequence[str]" = ()) -> Seating:
    """Any seat that `names` leaves blank gets a name, and computers of one kind are numbered."""
    shown = []
    for seat, computer in enumerate(computers):
        if computer:
            name = computer.lstrip("*")
            name = capitalised(name)
            if computers.count(computer) > 1:
                name += " " + str(computers[: seat + 1].count(computer))
        else:
            name = say(("you",) if computers.count(None) == 1 else ("player", seat + 1))
        shown.append((tidy_name(names[seat]) if seat < len(names) else "") or tidy_name(name))
    return Seating(shown, computers)


def tidy_name(name: object) -> str:
    """One line. A name beyond all reason is cut, and shows it."""
    text = " ".join(str(name).split())
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 3] + "..."
