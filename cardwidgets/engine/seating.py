"""Who sits where. A saved game and a hand-in both say so, and nothing has to guess it."""

from .reading import choose

PERSON = "person"  # how a record spells a seat that no computer plays


class Seating:
    """`names` and `computers` go by seat. A computer is a player's name, and a person is None.

    The name of a player that is not built in starts with "*". In a hand-in, `name` is who handed
    it in, and `seat` is where they sat, or None if they did not say. `mark` is a random word for
    the browser or the handheld that it was played on, which tells apart people with one name.
    """

    mark = ""

    def __init__(
        self, names: "list[str]", computers: "list[str | None]", hints: int = 0, undos: int = 0
    ) -> None:
        self.names = names
        self.computers = computers
        self.hints = hints
        self.undos = undos
        self.name = ""
        self.seat: int | None = None

    @property
    def people(self) -> "list[int]":
        return [seat for seat, computer in enumerate(self.computers) if not computer]

    def turned(self, steps: int) -> "Seating":
        """The seating for a fresh game, in which whoever had seat `steps` leads."""
        names, computers = self.names, self.computers
        turned = Seating(names[steps:] + names[:steps], computers[steps:] + computers[:steps])
        turned.mark = self.mark
        return turned

    def signed(self, name: str, seat: "int | None" = None) -> "Seating":
        """A copy for a hand-in. Among several people, `seat` or `name` must say who is meant."""
        signed = Seating(self.names[:], self.computers[:], self.hints, self.undos)
        people = self.people
        meant = people if len(people) == 1 else [at for at in people if self.names[at] == name]
        if seat is not None:
            meant = [choose("seat of a person", seat, people)]
        signed.name, signed.mark = name, self.mark
        if len(meant) == 1:
            signed.seat, signed.names[meant[0]] = meant[0], name
        return signed
