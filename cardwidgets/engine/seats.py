"""Turn order, and who comes first."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def seat_after(seat: int, seats: "Sequence[int]", players: int, direction: int = 1) -> int:
    """The next of `seats` round the table, passing any that are not in play."""
    seat = (seat + direction) % players
    while seat not in seats:
        seat = (seat + direction) % players
    return seat


def highest(figures: "Sequence[int]", seats: "Sequence[int]") -> "int | None":
    """The one of `seats` with the highest figure, or None for a tie."""
    best = max([figures[seat] for seat in seats])
    leaders = [seat for seat in seats if figures[seat] == best]
    return leaders[0] if len(leaders) == 1 else None


def lowest(figures: "Sequence[int]", seats: "Sequence[int]") -> "int | None":
    return highest([-figure for figure in figures], seats)
