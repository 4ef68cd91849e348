"""Cards that slide and flip on their way from one picture to the next."""

from cardwidgets.table.scene import PILE

from ..art import face_down, face_of, face_up
from ..clock import now, since
from ..shapes import box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.engine.cards import Card
    from cardwidgets.engine.events import Transfer
    from cardwidgets.table.scene import Target

    from ..shapes import Shape
    from .picture import Picture

_NOTHING = box(0, 0, 0, 0, 0)
_FRAME_MS = 20
_JOURNEY_MS = 200
_STAGGER_MS = 70  # from one card's setting off to the next
_LAST_START_MS = 350  # so that a whole deal is quick
_MOST_BACKS = 8  # these stand for a whole pile, which would take much memory to slide


class Journey:
    """One card's. Until it arrives, `old` is shown in place of `new`. Either may be None."""

    lasts = 0

    def __init__(self, start: int, old: "Shape | None", new: "Shape | None") -> None:
        self.start, self.old, self.new = start, old, new

    def shapes(self, ms: int) -> "list[Shape]":
        """So many ms after its start, which may be yet to come. This plain kind just appears."""
        return []


class Flip(Journey):
    lasts = _JOURNEY_MS

    def shapes(self, ms: int) -> "list[Shape]":
        half = _JOURNEY_MS // 2
        side = self.old if ms < half else self.new
        if not side:
            return []
        left, top, right, bottom, draw, look = side
        turned = max(half - abs(ms - half), 0) * (right - left - 4) // _JOURNEY_MS
        return [(left + turned, top, right - turned, bottom, draw, look)]


class Slide(Journey):
    lasts = _JOURNEY_MS

    def __init__(
        self, start: int, old: "Shape | None", new: "Shape | None", card: "Shape", x: int, y: int
    ) -> None:
        """`card` is as it will lie, and sets off from x and y."""
        super().__init__(start, old, new)
        self.card, self.across, self.down = card, x - card[0], y - card[1]

    def shapes(self, ms: int) -> "list[Shape]":
        under = [self.old] if self.old else []
        if ms < 0:
            return under
        left, top, right, bottom, draw, look = self.card
        still_to_go = (_JOURNEY_MS - ms) ** 2  # so it slows as it lands
        x = self.across * still_to_go // _JOURNEY_MS**2
        y = self.down * still_to_go // _JOURNEY_MS**2
        return under + [(left + x, top + y, right + x, bottom + y, draw, look)]


class Motion:
    """It plays over the picture `after`. With no such picture yet, it plays over `before`."""

    def __init__(
        self, before: "Picture | None", after: "Picture | None", transfers: "list[Transfer]"
    ) -> None:
        picture = before or after
        assert picture
        # A card with a place is being dealt there, so it must keep its turn to appear.
        transfers = transfers[:_MOST_BACKS] + [
            moved for moved in transfers[_MOST_BACKS:] if moved.card or moved.place is not None
        ]
        stagger = min(_STAGGER_MS, _LAST_START_MS // len(transfers))
        self._journeys = [
            _journey(picture, after, moved, at * stagger)
            if after
            else _departure(picture, moved, at * stagger)
            for at, moved in enumerate(transfers)
        ]
        self._shown = now()
        # Over a new picture it begins after the first frame, which has much else to paint.
        self._began = None if after else now() - _FRAME_MS

    def over(self) -> bool:
        if self._began is None:
            self._began = now()
        return since(self._began) >= self._journeys[-1].start + _JOURNEY_MS

    def frame_is_due(self) -> bool:
        return since(self._shown) >= _FRAME_MS

    def applied_to(self, shapes: "list[Shape]") -> "list[Shape]":
        """The shapes of the picture, as they are at this moment."""
        self._shown, elapsed = now(), 0 if self._began is None else since(self._began)
        moving: list[Shape] = []
        awaited = set()
        for journey in self._journeys:
            if elapsed - journey.start < journey.lasts:
                moving += journey.shapes(elapsed - journey.start)
                if journey.new:
                    awaited.add(id(journey.new))
        # The others keep their places in the list, which makes light work for the screen.
        return [_NOTHING if id(shape) in awaited else shape for shape in shapes] + moving


def _journey(before: "Picture", after: "Picture", moved: "Transfer", start: int) -> Journey:
    if moved.source == moved.target:
        target = moved.target, moved.place
        return Flip(0, before.card(target), after.card(target))

    target = _target_of(after, moved.target, moved.card, moved.place)
    new = after.card(target)
    source = before.card(_target_of(before, moved.source, moved.card, None))
    origin = source[:2] if source else before.anchors.get(moved.source)
    end = after.anchors.get(moved.target)
    card = new
    if end and not new:  # it goes out of sight, as into another player's hand
        card = face_up(end, face_of(moved.card)) if moved.card else face_down(end)
    dealt_unseen = moved.place is not None and not moved.card  # too many to slide them all
    if not origin or not card or dealt_unseen:
        return Journey(start, None, new)
    zone = after.scene.zone(moved.target)
    old = before.card(target) if zone and zone.kind == PILE else None
    return Slide(start, old, new, card, origin[0], origin[1])


def _departure(before: "Picture", moved: "Transfer", start: int) -> Journey:
    """A card slides from where it lies to the place of its new pile or hand."""
    zone, end = before.scene.zone(moved.source), before.anchors.get(moved.target)
    source = before.card(_target_of(before, moved.source, moved.card, None))
    origin = source or before.anchors.get(moved.source)
    if not (zone and origin and end):
        return Journey(start, None, None)
    card = face_up(end, face_of(moved.card)) if moved.card else face_down(end)
    return Slide(start, None, None if zone.kind == PILE else source, card, origin[0], origin[1])


def _target_of(picture: "Picture", name: str, card: "Card | None", place: "int | None") -> "Target":
    """Where a card is in a zone: in its own place, or else last."""
    zone = picture.scene.zone(name)
    if not zone or place is not None:
        return name, place or 0
    if card and card in zone.faces:
        return name, zone.faces.index(card)
    return name, max(len(zone.faces) - 1, 0)
