"""A finished game: its hand-in joins games.txt, and its tally in best.txt is brought up to date."""

import json

from . import saves, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.seating import Seating

_ROOM_FOR_SAVES = 65_536  # bytes of the disk that the log of games leaves free
_ROW_TYPES = [int, str, str, str, int, int, int, int, str]
_FIRST_ROW_TYPES = [int, str, str, int, int, int, str]


class Tally:
    """The games that one person played by one set of rules, against the same opponents.

    `rules` is like "deck=shapes level=2", and `opponents` like "sharp+sharp".
    """

    def __init__(self, game: str, rules: str, opponents: str) -> None:
        self.game, self.rules, self.opponents = game, rules, opponents
        self.played = self.won = 0
        self.aided = 0  # wins with a hint or an undo
        self.fewest_moves, self.figures = 0, ""  # of the best unaided win, when playing alone

    def kind(self) -> "list[str]":
        return [self.game, self.rules, self.opponents]

    def line(self) -> bytes:
        counts = [self.played, self.won, self.aided, self.fewest_moves, self.figures]
        return json.dumps([2] + self.kind() + counts).encode() + b"\n"


def tallies() -> "Iterator[Tally]":
    """A line that cannot be read is passed over."""
    for line in storage.lines("best.txt"):
        try:
            row = list(json.loads(line.decode()))
        except (ValueError, TypeError, RuntimeError):
            continue
        if [type(field) for field in row] == _FIRST_ROW_TYPES and row[0] == 1:
            # Version 1 kept the rules or the opponent, never both, and left out aided games.
            kind = [row[2], ""] if "=" in row[2] else ["", row[2]]
            row = [2, row[1]] + kind + row[3:5] + [0] + row[5:]
        if [type(field) for field in row] == _ROW_TYPES and row[0] == 2:
            tally = Tally(*row[1:4])
            tally.played, tally.won, tally.aided, tally.fewest_moves, tally.figures = row[4:]
            yield tally


def write(game: "Playable", seating: "Seating", figures: str) -> None:
    """Raises OSError if there was no room for it all. No earlier game is dropped to make room."""
    has_room = storage.free() > _ROOM_FOR_SAVES
    if has_room:
        storage.append("games.txt", _log_entry(game, seating))
    storage.remove(saves.FILE)
    if len(seating.people) == 1:
        storage.write("best.txt", _tallied(game, seating, figures))
    if not has_room:
        raise OSError


def _log_entry(game: "Playable", seating: "Seating") -> "Iterator[bytes]":
    yield b"\n"  # so that a line that a full disk cut short spoils no other
    yield from saves.line_of(game, seating)


def _tallied(game: "Playable", seating: "Seating", figures: str) -> "Iterator[bytes]":
    fields = game.fields()
    names = [name for name in sorted(fields) if name not in ("players", "to")]
    opponents = sorted([computer for computer in seating.computers if computer])
    ours = Tally(game.name, " ".join([f"{n}={fields[n]}" for n in names]), "+".join(opponents))
    for tally in tallies():
        if tally.kind() == ours.kind():
            ours = tally
        else:
            yield tally.line()
    ours.played += 1
    if seating.people[0] in game.winners:
        ours.won += 1
        if seating.hints or seating.undos:
            ours.aided += 1
        elif not opponents and not 0 < ours.fewest_moves <= game.move_number:
            ours.fewest_moves, ours.figures = game.move_number, figures
    yield ours.line()
