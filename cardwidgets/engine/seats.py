"""Turn order, and who comes first."""


def seat_after(seat: int, seats: "list[int]", players: int, direction: int = 1) -> int:
    """The next of `seats` round the table, passing any that are not in play."""
    seat = (seat + direction) % players
    while seat not in seats:
        seat = (seat + direction) % players
    return seat


def highest(figures: "list[int]", seats: "list[int]") -> "int | None":
    """The one of `seats` with the highest figure, or None for a tie."""
    best = max([figures[seat] for seat in seats])
    leaders = [seat for seat in seats if figures[seat] == best]
    return leaders[0] if len(leaders) == 1 else None


def lowest(figures: "list[int]", seats: "list[int]") -> "int | None":
    return highest([-figure for figure in figures], seats)
