"""The keys that only a keyboard has: letters for common actions, and typed positions."""

if False:
    from typing import Any

    from .table import Table

_NAVIGATION = "left", "right", "up", "down", "enter", "escape"
_SUITS = "s", "h", "d", "c"
_MOVES = {"matatu": {"d": "draw", "p": "pass"}}


def press(table: "Table", key: str) -> None:
    """One of `Table.key`'s keys, backspace, or one lower-case character."""
    table.catch_up()
    dialog, moves = table.dialog, _MOVES.get(table.game.name, {})
    if key == "u":
        table.undo()
    elif dialog and dialog.suits and key in _SUITS:
        table.choose(_SUITS.index(key))
    elif key == "h":
        table.hint()
    elif key in moves and table.waiting():
        table.play(moves[key])
    elif not _type_position(table, key) and key in _NAVIGATION:
        table.key(key)


def _type_position(table: "Any", key: str) -> bool:
    """Whether the key went to a position that is being typed, on a table that has `typed`."""
    if not hasattr(table, "typed") or table.dialog or table.game.over:
        return False
    # A point or a minus is kept, so that 3.1 is refused and does not become 31.
    if len(key) == 1 and key in "0123456789.-":
        table.typed = (table.typed + key)[:4]
    elif key == "backspace":
        table.typed = table.typed[:-1]
    elif key != "enter" or not table.typed:
        return False
    elif table.waiting():
        table.play(table.typed)
    table._scene = None
    return True
