"""What the deal, undo and a record must keep. A game is only its deal number and its moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ...engine.game import Game
from .found import Found
from .sights import as_text

State = dict[str, str]
_ENGINES_OWN = ("history", "histories", "piles_and_hands", "_journeys", "_legal")
NOT_RANDOM = "Shuffle with self.shuffled(), and never use random or the clock."
SET_IN_START = (
    "Undo runs start() again, so give everything that changes its first value there, as an "
    "attribute of self: not in __init__, on the class or in a global variable."
)


def state_of(game: Game) -> State:
    """All that a game holds, by the names that its author knows."""
    names = [name for name in vars(game) if name not in _ENGINES_OWN]
    state = {f"self.{name}": as_text(vars(game)[name]) for name in names}
    state |= {f'the pile "{pile.name}"': as_text(pile) for pile in game.piles_and_hands}
    return state | {"the list of legal moves": as_text(game.moves())}


def defaults_of(game: Game) -> State:
    """Plain values on the class, such as `passes = 0`, which `self.passes += 1` would hide."""
    values = {name: getattr(type(game), name) for name in dir(type(game))}
    plain = (int, float, str, tuple, type(None))
    return {f"self.{name}": as_text(v) for name, v in values.items() if isinstance(v, plain)}


def first_difference(before: State, after: State) -> str | None:
    """An attribute that only one has is let pass, since a move may set it before it is used."""
    return next((name for name in before if after.get(name, before[name]) != before[name]), None)


def cards_of(game: Game) -> Counter[Any]:
    return Counter(card for pile in game.piles_and_hands for card in pile.cards)


def check_deal(game: Game, again: Game, shuffled_together: Counter[str]) -> None:
    """`again` is a second game with the same deal number."""
    if name := first_difference(state_of(game), state_of(again)):
        words = f"The same deal number gave two different deals: {name} was not the same."
        raise Found("replay", f"{words} {NOT_RANDOM} {SET_IN_START}")
    dealt = cards_of(game)
    usual = [card for card in shuffled_together if not card.endswith("joker")]
    if len({dealt[card] / shuffled_together[card] for card in usual}) == 1:
        return  # there may be several decks, but each is whole
    for card, copies in shuffled_together.items():
        if dealt[card] > copies:
            places = [pile.name for pile in game.piles_and_hands if card in pile.cards]
            raise Found(
                "doubled",
                f"{card} was dealt more than once: it is in {_listed(places)}. Put the shuffled "
                "cards in one pile, and deal from it with self.draw(), which takes them out.",
            )


def _listed(names: Iterable[str]) -> str:
    return " and in ".join(f'"{name}"' for name in names)
