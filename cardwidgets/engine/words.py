"""Messages, and the sentences that they stand for.

A message is a tuple: a code, then the values for the {0}, {1}... in that code's line of a
words.txt. A value may be a message too. A sentence that a user wrote is a plain str.
"""

from ..pico import words_for
from .cards import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = tuple[Any, ...] | str


class Refusal(ValueError):
    """An error that is made from a message, as in Refusal("not-held", card)."""

    @property
    def rule(self) -> str:
        return str(self.args[0]) if self.args else ""

    @property
    def message(self) -> "Message":
        return self.args if self.args[1:] else message_for(self.rule)

    def __str__(self) -> str:
        return say(self.message, typed=True)


def say(message: "Message", brief: bool = False, typed: bool = False) -> str:
    """The sentence for a message. With `brief`, it is the one for a small screen.

    With `typed`, a card is spelt as a program gives it, 5D, and not as 5♦.
    """
    if isinstance(message, str):
        return message
    sentence = words_for(message[0], brief)
    if not sentence:
        raise KeyError(message[0])  # no words.txt has a line for this code
    if len(message) == 1:
        return sentence
    return sentence.format(*[_spell(value, brief, typed) for value in message[1:]])


def message_for(text: str) -> "Message":
    """Our code gives a code where a user's game may give a sentence. This takes either."""
    return (text,) if has_words(text) else text


def has_words(code: str) -> bool:
    return bool(words_for(code, True))


def capitalised(text: str) -> str:
    """Only the first letter changes, so a name such as "LiMing" keeps its own."""
    return text[:1].upper() + text[1:]


def _spell(value: object, brief: bool, typed: bool) -> str:
    if type(value) is tuple:
        return say(value, brief, typed)
    if type(value) is list:
        return ", ".join([_spell(one, brief, typed) for one in value])
    if isinstance(value, Card):
        return repr(value) if typed else value.shown()
    text = str(value)
    return text if len(text) <= 60 else text[:57] + "..."  # it may be anything that was typed
