"""Reading records, such as `cardwidgets 1 matatu deal=42 rules=c64 moves=2 7H draw`."""

from .reading import choose
from .register import GAMES
from .seating import FIELDS, read_seating
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .playable import Playable
    from .register import Fields

VERSIONS = ("1", "2")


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
    """`load` for a record that comes a word at a time."""
    words = iter(words)
    start, version, name = ([word.lower() for _, word in zip(range(3), words)] + [""] * 3)[:3]
    if start != "cardwidgets":
        raise BadRecord("rec-start", start)
    if version not in VERSIONS:
        raise BadRecord("rec-newer" if version.isdigit() else "rec-word", version)
    if not GAMES.find(name):
        raise BadRecord("rec-game", name, name.replace("-", "_"))

    fields = _read_fields(words)
    try:
        moves = fields.pop("moves")
        game = _deal(name, fields)
        count = choose("moves", moves, range(game.move_limit + 1))
    except Refusal as error:
        raise BadRecord("rec-field", error.args) from None
    except (KeyError, TypeError):
        raise BadRecord("rec-short") from None

    for word in map(str.lower, words):
        try:
            game.play(word)
        except Refusal as error:
            raise BadRecord("rec-move", len(game.history) + 1, word, error.args) from None
    if len(game.history) != count:
        raise BadRecord("rec-count", count, len(game.history))
    return game


def _read_fields(words: "Iterator[str]") -> "dict[str, str]":
    """The name=value words, up to and with the count of moves."""
    fields: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        name = name.lower()
        if not equals or name in fields or len(name) > 60:  # too long for MicroPython
            raise BadRecord("rec-word", word.lower())
        fields[name] = value if name in FIELDS else value.lower()
        if name == "moves":
            break
    return fields


def _deal(name: str, fields: "Fields") -> "Playable":
    seated = {field: fields.pop(field) for field in FIELDS if field in fields}
    style = fields.pop("match", None)
    to = fields.pop("to", None) if style else None
    first = GAMES.box(name).rules().from_fields(fields.pop("deal"), fields)
    game: Playable = first
    if style is not None:
        from .match import Match  # only now, to spare a Pico

        game = Match(first, style, to)
    if seated:
        game.seating = read_seating(seated, game.players)
    return game
