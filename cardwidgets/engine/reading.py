"""Understanding what people type: options, cards and moves."""

from .cards import PIPS
from .words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeVar

    Thing = TypeVar("Thing")


def whole_number(value: object) -> "int | None":
    """The number that a value spells, or None. "3" is 3, but True and 3.0 are not allowed."""
    text = str(value).strip()
    return int(text) if 0 < len(text) < 12 and not text.strip("0123456789") else None


def choose(name: str, value: object, allowed: "Sequence[object]") -> "Any":
    """The allowed value that `value` spells, or a Refusal.

    `allowed` is a range, or a tuple of values that may end with a range.
    """
    if type(value) is int and type(allowed) is range and allowed[0] <= value <= allowed[-1]:
        return value  # the usual case, and much quicker
    text = str(value).strip()
    values = [allowed] if type(allowed) is range else list(allowed)
    for choice in values:
        if type(choice) is range:
            number, first, last = whole_number(text), choice[0], choice[-1]
            if number is not None and first <= number <= last:
                return number
            others = ("or-else", values[:-1]) if values[:-1] else ""
            raise Refusal("bad-number", name, text, first, last, others)
        if str(choice).lower() == text.lower():
            return choice
    raise Refusal("bad-choice", name, text, values)


def find(typed: object, things: "Sequence[Thing]") -> "Thing | None":
    """The card, move or number that someone means by " 7h ", "7♥" or "12", or None."""
    # An exact match comes first, since moves such as "1 12" and "11 2" differ only in spaces.
    for spell in str, whole_number:
        if spell(typed) in things:
            return things[things.index(spell(typed))]
    text = _plainly(typed)
    for thing in things:
        if type(thing) is not int and _plainly(thing) == text:
            return thing
    return None


def _plainly(typed: object) -> str:
    # A record has _ for a space, and U+FE0F makes ♥ an emoji.
    text = "".join(str(typed).upper().replace("_", " ").replace("\ufe0f", " ").split())
    for suit, pip in PIPS.items():
        text = text.replace(pip, suit)
    return text
