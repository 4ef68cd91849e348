"""Writing a record, in the newest format. records.py reads every format."""

from .seating import PERSON, Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def words_of(game: "Any", seating: "Seating | None") -> "Iterator[str]":
    fields = game.fields()
    yield f"cardwidgets 3 {game.name} deal={game.deal}"
    for name in sorted(game.options) + sorted(set(fields) - set(game.options)):
        yield f"{name}={fields[name]}"
    if seating:
        yield from _seating_words(seating)
    if not game.built_in:
        yield "checksum=" + game.checksum(game)
    yield f"moves={game.move_number}"
    for move in game.each_move():
        yield str(move) if game.built_in else _escaped(str(move), ":+-")


def _seating_words(seating: Seating) -> "Iterator[str]":
    if seating.mark:
        yield "from=" + _escaped(seating.mark)
    if seating.name:
        yield "name=" + _escaped(seating.name)
    if seating.seat is not None:
        yield f"seat={seating.seat}"
    yield "names=" + "+".join(map(_escaped, seating.names))
    yield "seats=" + "+".join([_escaped(computer or PERSON) for computer in seating.computers])
    yield f"hints={seating.hints} undos={seating.undos}"


def _escaped(text: str, safe: str = "") -> str:
    """One word that survives a chat or a form: _ for a space, and %2C for a comma, say."""
    word = ""
    for letter in text:
        if letter.isalpha() or letter.isdigit() or letter in safe:
            word += letter
        elif letter == " ":
            word += "_"
        else:
            word += "".join([f"%{byte:02X}" for byte in letter.encode("utf-8", "replace")])
    return word
