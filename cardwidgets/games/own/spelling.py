"""Reading the text of a move, to find what a person points at and what to call it.

Before any colon, a move may name cards joined by "+". Each is a card such as "7H", or a place such
as "stock#1" or "@2#3", which is the third card of seat 2's hand. After the colon come any words.
If they end with a pile's name or a card, that is where the cards go.
"""

from ...engine.cards import RANKS, SUITS, Card
from ...engine.events import hand_name
from ...engine.words import capitalised, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.playable import Move
    from ...engine.words import Message


def parts_of(move: "Move") -> "tuple[list[str], str]":
    """The names before the colon, and the words after it. A number names nothing."""
    if not isinstance(move, str):
        return [], ""
    start, _, words = str(move).partition(":")
    return [name.strip() for name in start.split("+")], words.strip()


def is_card(name: str) -> bool:
    return (name[:-1] in RANKS and name[-1] in SUITS) or name in ("red-joker", "black-joker")


def place_of(name: str) -> "tuple[str, int] | None":
    """The pile and the index that a name such as "@2#3" stands for."""
    pile, _, number = name.rpartition("#")
    if not (pile and number.isdigit()):
        return None
    is_hand = pile[0] == "@" and pile[1:].isdigit()
    return hand_name(int(pile[1:])) if is_hand else pile, int(number) - 1


def with_names(words: str, names: "Sequence[str]") -> str:
    """Each @2 becomes the name of seat 2. A name is put in once, and is never searched again."""
    text, *pieces = words.split("@")
    for piece in pieces:
        if piece[:1].isdigit():
            seat = int(piece[0])
            text += (names[seat] if seat < len(names) else say(("player", seat + 1))) + piece[1:]
        else:
            text += "@" + piece
    return text


def label_for(move: "Move", names: "Sequence[str]") -> "Message":
    cards, words = parts_of(move)
    place = cards[0].rpartition("#") if len(cards) == 1 and place_of(cards[0]) else None
    if cards and all([is_card(card) for card in cards]):
        label: Message = "text", [Card(card) for card in cards]
    elif place:
        label = "card-at", place[2], with_names(place[0], names)
    else:
        return "text", capitalised(with_names(words or str(move), names))
    if is_card(words):
        return "card-on", label, Card(words)
    return ("labelled", label, with_names(words, names)) if words else label
