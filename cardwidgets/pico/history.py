"""A game's history is a list of events. On a Pico it is kept in a way that needs less room."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Event = Any

_PIECE = 128  # events


class SmallHistory:
    """It comes in pieces, since a Pico may have no gap in its memory for one long list.

    Equal events are kept only once, where that is likely to pay: in a long game, and for moves
    such as a draw that show no card.
    """

    def __init__(self) -> None:
        self._pieces: list[list[Event]] = []
        self._shared: dict[Event, Event] = {}
        self._length = 0

    def append(self, event: "Event") -> None:
        if self._length % _PIECE == 0:
            self._pieces.append([])
        if self._length >= _PIECE or not event.card:
            event = self._shared.setdefault(event, event)
        self._pieces[-1].append(event)
        self._length += 1

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> "Iterator[Event]":
        for piece in self._pieces:
            yield from piece

    def __getitem__(self, index: "Any") -> "Event | list[Event]":
        pieces = self._pieces
        if len(pieces) == 1:
            return pieces[0][index]
        places = range(self._length)[index]
        if type(places) is int:
            return pieces[places // _PIECE][places % _PIECE]
        return [pieces[at // _PIECE][at % _PIECE] for at in places]


History: "Any"
new_tuple: "Any"  # makes a named tuple from its class and its values
if sys.implementation.name == "micropython":
    History, new_tuple = SmallHistory, lambda kind, values: kind(*values)
else:
    History, new_tuple = list, tuple.__new__  # which is three times as quick as calling the class
