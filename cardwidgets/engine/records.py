"""Reading records, such as `cardwidgets 3 matatu deal=42 rules=c64 moves=2 7H draw`."""

from .reading import choose
from .register import GAMES
from .seating import PERSON, Seating
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .playable import Playable
    from .register import Fields

VERSIONS = ("1", "2", "3")
SEATING_FIELDS = ("name", "from", "seat", "names", "seats", "hints", "undos")
_COUNTS = range(1_000_000)


class BadRecord(Refusal):
    """Text that is not the record of a game."""


def load(text: str) -> "Any":
    """The game or match that a record describes. Raises BadRecord, naming what is at fault.

    If the record is a hand-in, the game's `seating` tells who played.
    """
    if not isinstance(text, str) or len(text) > 100_000:
        raise BadRecord("rec-size")
    for stray in "\ufeff\"'`“”‘’":
        text = text.replace(stray, "")
    try:
        return read(text.split())
    except BadRecord as error:
        try:  # a terminal wraps lines in the middle of a word
            return read(text.replace("\r", "").replace("\n", "").split())
        except BadRecord:
            raise error from None


def read(words: "Iterable[str]") -> "Playable":
    """The same as `load`, for a record that comes a word at a time."""
    words = iter(words)
    start, version, name = ([word.lower() for _, word in zip(range(3), words)] + [""] * 3)[:3]
    if start != "cardwidgets":
        raise BadRecord("record-wrong-start", start)
    if version not in VERSIONS:
        raise BadRecord("record-too-new" if version.isdigit() else "record-stray-word", version)
    if not GAMES.find(name):
        raise BadRecord("record-unknown-game", name, name.replace("-", "_"))

    fields = _read_fields(words)
    old = version in ("1", "2")
    expected = None if old else fields.pop("checksum", None)
    try:
        moves = fields.pop("moves")
        game = _deal(name, fields)
        count = choose("moves", moves, range(game.move_limit + 1))
    except Refusal as error:
        raise BadRecord("record-bad-field", error.message) from None
    except (KeyError, TypeError):
        raise BadRecord("record-incomplete") from None

    for word in words:
        try:
            game.play(word if old or game.built_in else _unescaped(word))
        except Refusal as error:
            code = "record-bad-move-own-game" if expected else "record-bad-move"
            raise BadRecord(code, game.move_number + 1, word.lower(), error.message) from None
    if game.move_number != count:
        raise BadRecord("record-wrong-count", count, game.move_number)
    if expected and not game.built_in and game.checksum(game) != expected:
        raise BadRecord("record-other-rules", name)
    return game


def _read_fields(words: "Iterator[str]") -> "dict[str, str]":
    """The name=value words, up to and with the count of moves."""
    fields: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        name = name.lower()
        if not equals or name in fields or len(name) > 60:  # too long for MicroPython
            raise BadRecord("record-stray-word", word.lower())
        fields[name] = value if name in SEATING_FIELDS else value.lower()
        if name == "moves":
            break
    return fields


def _deal(name: str, fields: "Fields") -> "Playable":
    seated = {field: fields.pop(field) for field in SEATING_FIELDS if field in fields}
    style = fields.pop("match", None)
    to = fields.pop("to", None) if style else None
    first = GAMES.box(name).rules().from_fields(fields.pop("deal"), fields)
    game: Playable = first
    if style is not None:
        from .match import Match

        game = Match(first, style, to)
    if seated:
        game.seating = _read_seating(seated, game.players)
    return game


def _read_seating(fields: "dict[str, str]", players: int) -> Seating:
    names = [_unescaped(name) for name in fields["names"].split("+")]
    kinds = [_unescaped(kind) for kind in fields["seats"].split("+")]
    if not len(names) == len(kinds) == players or not all(kinds):
        raise Refusal("record-wrong-seats", players)
    seating = Seating(
        names,
        [None if kind.lower() == PERSON else kind for kind in kinds],
        choose("hints", fields["hints"], _COUNTS),
        choose("undos", fields["undos"], _COUNTS),
    )
    seating.name = _unescaped(fields.get("name", ""))
    seating.mark = _unescaped(fields.get("from", ""))
    if "seat" in fields:
        seating.seat = choose("seat", fields["seat"], range(players))
    return seating


def _unescaped(word: str) -> str:
    parts = word.replace("_", " ").split("%")
    try:
        pieces = [bytes([int(part[:2], 16)]) + part[2:].encode() for part in parts[1:]]
        return (parts[0].encode() + b"".join(pieces)).decode()
    except ValueError:
        raise Refusal("record-stray-word", word) from None
