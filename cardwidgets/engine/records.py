"""Reading records, such as `cardwidgets 1 matatu deal=42 rules=c64 moves=2 7H draw`."""

from ..games import rules_of
from ..words import Refusal
from .game import choose

if False:
    from collections.abc import Iterable
    from typing import Any


class BadRecord(Refusal):
    """Text that is not the record of a game."""


def load(text: str) -> "Any":
    """The game that a record describes. Raises BadRecord, naming the word or move at fault."""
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


def read(words: "Iterable[str]") -> "Any":
    """`load` for a record that comes a word at a time."""
    words = map(str.lower, words)
    header = [word for _, word in zip(range(3), words)] + ["", "", ""]
    if header[0] != "cardwidgets":
        raise BadRecord("rec-start", header[0])
    if header[1] != "1":
        raise BadRecord("rec-newer" if header[1].isdigit() else "rec-word", header[1])
    rules = rules_of(header[2])
    if not rules:
        raise BadRecord("rec-game", header[2])

    fields: dict[str, Any] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name in fields or len(name) > 60:  # too long for MicroPython
            raise BadRecord("rec-word", word)
        fields[name] = value
        if name == "moves":
            break

    try:
        count = choose("moves", fields.pop("moves"), range(rules.move_limit + 1))
        deal = fields.pop("deal")
        game = (rules.setup if "cards" in fields or "hands" in fields else rules)(
            deal=deal, **fields
        )
    except Refusal as error:
        raise BadRecord("rec-field", error.args) from None
    except (KeyError, TypeError):
        raise BadRecord("rec-short") from None
    for word in words:
        try:
            game.play(word)
        except Refusal as error:
            raise BadRecord("rec-move", len(game.played) + 1, word, error.args) from None
    if len(game.played) != count:
        raise BadRecord("rec-count", count, len(game.played))
    return game
