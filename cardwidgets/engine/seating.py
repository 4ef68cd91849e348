"""Who sits where. It travels with a kept game and a hand-in, so that nothing has to guess it."""

from .reading import choose
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FIELDS = ("name", "seat", "names", "seats", "hints", "undos")  # what a hand-in adds to a record
_COUNTS = range(1_000_000)
_PERSON = "person"


class Seating:
    """`names` and `computers` go by seat. A computer is a player's name, and a person is None.

    The name of a player that is not built in starts with "*". In a hand-in, `name` is who handed
    it in, and `seat` is where they sat, or None if they did not say.
    """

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
        """For a fresh game, in which whoever had seat `steps` leads."""
        names, computers = self.names, self.computers
        return Seating(names[steps:] + names[:steps], computers[steps:] + computers[:steps])

    def signed(self, name: str, seat: "int | None" = None) -> "Seating":
        """For a hand-in. Among several people, `seat` or their name must say who is meant."""
        signed = Seating(self.names[:], self.computers[:], self.hints, self.undos)
        people = self.people
        meant = people if len(people) == 1 else [at for at in people if self.names[at] == name]
        if seat is not None:
            meant = [choose("seat of a person", seat, people)]
        signed.name = name
        if len(meant) == 1:
            signed.seat, signed.names[meant[0]] = meant[0], name
        return signed

    def words(self) -> "Iterator[str]":
        if self.name:
            yield "name=" + _escaped(self.name)
        if self.seat is not None:
            yield f"seat={self.seat}"
        yield "names=" + "+".join(map(_escaped, self.names))
        yield "seats=" + "+".join([_escaped(computer or _PERSON) for computer in self.computers])
        yield f"hints={self.hints} undos={self.undos}"


def read_seating(fields: "dict[str, str]", players: int) -> Seating:
    names = [_unescaped(name) for name in fields["names"].split("+")]
    kinds = [_unescaped(kind) for kind in fields["seats"].split("+")]
    if not len(names) == len(kinds) == players or not all(kinds):
        raise Refusal("rec-seats", players)
    seating = Seating(
        names,
        [None if kind.lower() == _PERSON else kind for kind in kinds],
        choose("hints", fields["hints"], _COUNTS),
        choose("undos", fields["undos"], _COUNTS),
    )
    seating.name = _unescaped(fields.get("name", ""))
    if "seat" in fields:
        seating.seat = choose("seat", fields["seat"], range(players))
    return seating


def _escaped(text: str) -> str:
    """One word that survives a chat or a form: letters and digits, _ for a space, and %2B for +."""
    word = ""
    for letter in text:
        if letter.isalpha() or letter.isdigit():
            word += letter
        elif letter == " ":
            word += "_"
        else:
            word += "".join([f"%{byte:02X}" for byte in letter.encode("utf-8", "replace")])
    return word


def _unescaped(word: str) -> str:
    parts = word.replace("_", " ").split("%")
    try:
        pieces = [bytes([int(part[:2], 16)]) + part[2:].encode() for part in parts[1:]]
        return (parts[0].encode() + b"".join(pieces)).decode()
    except ValueError:
        raise Refusal("rec-word", word) from None
