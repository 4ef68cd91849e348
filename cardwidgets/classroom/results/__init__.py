"""A class's records, replayed and ranked."""

from typing import Any

from ...engine.game import choose
from .handed_in import read_class_list
from .ranking import rank
from .results import ClassResults
from .source import text_of


def class_results(
    source: Any, *, seat: int | None = None, encoding: str | None = None
) -> ClassResults:
    """Replay the records that a class handed in, and rank them.

    source: a name and a record to a line, or a spreadsheet's CSV, as text, a path or bytes.
    seat: in a game for two, where the students sat. Seat 0 moves first. By default that is
        0, unless in Matatu only that seat's moves are all those of a built-in player.
    encoding: for a file that is neither Unicode nor Western European, such as "cp1250".
    """
    if seat is not None:
        seat = choose("seat", seat, range(2))
    text, guessed = text_of(source, encoding)
    class_list = read_class_list(text)
    return ClassResults(rank(class_list.games, seat), class_list, guessed)
