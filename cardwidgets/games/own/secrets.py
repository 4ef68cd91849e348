"""Hiding a move from the seats that did not see its cards."""

from ...engine.events import ONLOOKER, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...engine.cards import Card
    from ...engine.events import Pile

    Journey = tuple[Card, Pile, Pile, int | None]  # a card, where from, where to, and its place


def tell_each_seat(game: "Any", moved: "list[Any]") -> None:
    """Add the last move to each seat's history, in disguise where that is needed."""
    journeys = [(card, game.pile_of(old), game.pile_of(new), at) for card, old, new, at in moved]
    event = game.history[-1]
    disguised = disguises(event, game.piles_and_hands, journeys)
    for seat, history in game.histories.items():
        history.append(disguised.get(seat, event))
    for card, source, _, _ in journeys:  # a card is no longer covered once it has left its pile
        if card in source.face_down:
            source.face_down.remove(card)


def cards_named(move: object, piles: "list[Pile]") -> "list[Card]":
    """The cards that a move spells out, as in "7H", "JS+JD" or "pass 7♥ to @2"."""
    words = "".join([c if c.isalpha() or c.isdigit() or c > "~" else " " for c in str(move)])
    words = f" {words} "
    return [
        card
        for pile in piles
        for card in pile.cards
        if any([f" {name} " in words for name in _spellings(card)])
    ]


def _spellings(card: "Card") -> "tuple[str, str]":
    return str(card).replace("-", " "), card.shown() if hasattr(card, "shown") else str(card)


def disguises(event: Event, piles: "list[Pile]", journeys: "list[Journey]") -> "dict[int, Event]":
    """What each seat that missed one of the move's cards is told in place of the event."""
    named = [] if type(event.move) is int else cards_named(event.move, piles)
    if not named:
        return {}
    words = "a card" if len(named) == 1 else f"{len(named)} cards"
    to_a_hand = [card for card, _, target, _ in journeys if target.owner is not None]
    passed = event.kind == "played" and named[0] in to_a_hand and not event.drawn
    disguise = Event(event.player, "passed" if passed else event.kind, words, *event[3:])
    others = [pile.owner for pile in piles if pile.owner not in (None, event.player)]
    return {
        seat: disguise
        for seat in others + [ONLOOKER]
        if seat is not None and not all([_saw(seat, card, piles, journeys) for card in named])
    }


def _saw(seat: int, card: "Card", piles: "list[Pile]", journeys: "list[Journey]") -> bool:
    """Only this move counts. A card that was seen earlier may since have been mixed with others."""
    steps = [journey for journey in journeys if journey[0] == card]
    for _, source, target, place in steps:
        if place is not None or source.shows_to(seat, card) or target.shows_to(seat):
            return True
    return not steps and all([pile.shows_to(seat, card) for pile in piles if card in pile.cards])


def is_disguised(move: object) -> bool:
    count, _, rest = str(move).partition(" ")
    return move == "a card" or (count.isdigit() and rest == "cards")
