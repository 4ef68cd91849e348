"""How the cards get from one picture to the next: dealt, sent by a move, slid along or turned."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardwidgets.engine.cards import Card
from cardwidgets.engine.events import Transfer

from ..art.cards import card_piece
from ..art.celebration import confetti
from ..art.pen import Piece, Rect
from .laid_out import LaidCard, LaidOut

# In ms. The table's own pauses are longer, so a film is over before the computer's next move.
_TRAVEL, _SLIDE, _TURN, _GATHER = 340, 220, 240, 200
_STAGGER, _LONGEST_STAGGER = 70, 420
_BURST = 1100


class Flight(NamedTuple):
    """One card's movement. With both faces it turns over, and with no `after` it vanishes."""

    start: Rect
    end: Rect
    before: Piece | None
    after: Piece | None
    starts: float
    lasts: float
    turns_alone: bool = False  # where it lies, on bare felt


def flights_between(old: LaidOut, new: LaidOut, transfers: Sequence[Transfer]) -> list[Flight]:
    """In the order in which to draw them."""
    if new.cup and not old.cup:
        return list(_burst(new.cup, new))
    sent = [transfer for transfer in transfers if transfer.source != transfer.target]
    if sent and all(transfer.place is not None for transfer in sent):
        flights = list(_deal(old, new, sent))
    elif old.felt == new.felt:
        flights = _Move(old, new).flights(_joined_up(sent))
    else:
        return []
    if dialog := new.dialog:
        flights = [flight for flight in flights if not flight.end.overlaps(dialog)]
    return _in_order(new, flights)


def _burst(cup: Rect, new: LaidOut) -> Iterator[Flight]:
    """Confetti flies out of the cup. Some of it lands, and the rest dwindles to nothing."""
    for index, piece in enumerate(confetti(new.room, 6, 6)):
        start = cup.centred(2 * piece.box.width, 2 * piece.box.height)
        yield Flight(start, piece.box.centred(4, 4), piece, None, 0, _BURST - 15 * index)
    for index, piece in enumerate(new.confetti):
        start = cup.centred(piece.box.width, piece.box.height)
        yield Flight(start, piece.box, None, piece, _stagger(index, len(new.confetti)), _BURST)


def _joined_up(transfers: Sequence[Transfer]) -> list[Transfer]:
    """A card that is sent on again within one move flies straight to where it ends up."""
    joined: list[Transfer] = []
    for transfer in transfers:
        for earlier in joined if transfer.card else ():
            if (earlier.card, earlier.target) == (transfer.card, transfer.source):
                joined.remove(earlier)
                transfer = transfer._replace(source=earlier.source)
                break
        joined.append(transfer)
    return joined


def _stagger(index: int, count: int) -> float:
    return index * min(_STAGGER, _LONGEST_STAGGER / count)


def _deal(old: LaidOut, new: LaidOut, dealt: Sequence[Transfer]) -> Iterator[Flight]:
    """The last deal's cards are gathered first."""
    size = new.cards[dealt[0].target][0].piece.box
    deck = new.places.get(dealt[0].source) or new.felt.centred(size.width, size.height)
    back = card_piece(new.look, deck, None)
    gathered = [laid.piece.box for cards in old.cards.values() for laid in cards]
    for box in gathered:
        yield Flight(box, deck, back, None, 0, _GATHER)
    for index, transfer in enumerate(dealt):
        face, piece = new.cards[transfer.target][transfer.place]
        starts = _GATHER * bool(gathered) + _stagger(index, len(dealt))
        yield Flight(deck, piece.box, back if face else None, piece, starts, _TRAVEL)


class _Move:
    """Pairs the cards of two pictures: first those that a move sent, and then the rest."""

    def __init__(self, old: LaidOut, new: LaidOut) -> None:
        self._old, self._new = old, new
        self._left = {zone: list(cards) for zone, cards in old.cards.items()}
        self._come = {zone: list(cards) for zone, cards in new.cards.items()}

    def flights(self, sent: Sequence[Transfer]) -> list[Flight]:
        flights = []
        for zone in {transfer.target for transfer in sent} & self._new.piles.keys():
            for laid in self._old.cards.get(zone, ()):  # it shows until it is covered
                box, lasts = self._new.places[zone], _TRAVEL + _stagger(len(sent) - 1, len(sent))
                if laid.face and self._new.cards.get(zone):
                    flights.append(Flight(box, box, laid.piece, None, 0, lasts))
        for index, transfer in enumerate(sent):
            flights += self._send(transfer, _stagger(index, len(sent)))
        touched = {zone for transfer in sent for zone in (transfer.source, transfer.target)}
        for zone in self._come.keys() - self._new.piles.keys():
            flights += self._settle(zone)
        for zone in self._new.piles.keys() - touched:  # a pile that makes way slides whole
            before, after = self._old.piles.get(zone, []), self._new.piles[zone]
            for was, now in zip(before, after) if len(before) == len(after) else ():
                if was.box != now.box:
                    flights.append(Flight(was.box, now.box, None, now, 0, _SLIDE))
        return flights

    def _send(self, transfer: Transfer, starts: float) -> Iterator[Flight]:
        start, end = self._old.places.get(transfer.source), self._new.places.get(transfer.target)
        if not (start and end):
            return
        back = LaidCard(None, card_piece(self._new.look, start, None))
        was = self._leaver(transfer) or back
        arrivals = self._come.get(transfer.target, [])
        if transfer.target in self._new.piles:  # only a pile's top card can be seen to land
            arrivals = [laid for laid in arrivals if laid.face and laid.face == transfer.card]
        if now := _take(arrivals, transfer.card):
            yield _flight(was, now, starts, _TRAVEL)
        else:
            yield Flight(was.piece.box, end, was.piece, None, starts, _TRAVEL)

    def _leaver(self, transfer: Transfer) -> LaidCard | None:
        """Remove and return the card of the old picture that this transfer took away."""
        cards, pointed = self._left.get(transfer.source, []), self._old.pointed
        if pointed and pointed[0] == transfer.source and not any(laid.face for laid in cards):
            return cards.pop(min(pointed[1], len(cards) - 1)) if cards else None  # the back hit
        if transfer.card is None and all(laid.face for laid in cards):  # it is being turned down
            staying = [laid.face for laid in self._new.cards.get(transfer.source, [])]
            gone = [laid.face for laid in cards if laid.face not in staying]
            return _take(cards, gone[0]) if gone else None
        return _take(cards, transfer.card)

    def _settle(self, zone: str) -> Iterator[Flight]:
        """Cards that stayed in a zone may have closed up, been sorted or been turned over."""
        left, come = self._left.get(zone, []), self._come[zone]
        if len(left) == len(come) and not all(laid.face for laid in left + come):
            pairs = list(zip(left, come))
        else:
            pairs = [(was, now) for now in come if (was := _take(left, now.face, first=True))]
        for was, now in pairs:
            if was.face != now.face:
                alone = was.piece.box == now.piece.box and self._old.lies_alone(was.piece)
                yield _flight(was, now, 0, _TURN)._replace(turns_alone=alone)
            elif was.piece.box != now.piece.box:
                yield _flight(was, now, 0, _SLIDE)


def _take(cards: list[LaidCard], face: Card | None, first: bool = False) -> LaidCard | None:
    """Remove and return the card with this face. For a move, a face-down one will do."""
    for wanted in (face,) if first else (face, None):
        for laid in cards if first else reversed(cards):
            if laid.face == wanted:
                cards.remove(laid)
                return laid
    return None


def _flight(was: LaidCard, now: LaidCard, starts: float, lasts: float) -> Flight:
    turning = was.piece if was.face != now.face else None
    return Flight(was.piece.box, now.piece.box, turning, now.piece, starts, lasts)


def _in_order(new: LaidOut, flights: Sequence[Flight]) -> list[Flight]:
    """A card that lies over a moving one is drawn afresh too, or it would be overtaken."""
    landing = {flight.after: flight for flight in flights if flight.after}
    ordered = [flight for flight in flights if not flight.after]
    for zone, cards in new.cards.items():
        moving: list[Rect] = []
        for piece in new.piles.get(zone) or [laid.piece for laid in cards]:
            if piece in landing:
                ordered.append(landing[piece])
            elif any(map(piece.box.overlaps, moving)):
                ordered.append(Flight(piece.box, piece.box, None, piece, 0, 1))
            else:
                continue
            moving.append(piece.box)
    return ordered
