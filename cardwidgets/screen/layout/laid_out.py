"""A scene once it is laid out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwidgets.engine.cards import Card
from cardwidgets.table.scene import PLAIN, Zone

from ..art.cards import CHOOSABLE, card_piece
from ..art.looks import Look
from ..art.pen import Piece, Rect

Target = tuple[str, int]  # a zone's name, and an index in it

WIDE = 620  # a room this wide has things side by side, where an upright phone stacks them
_HIGHEST_LIFT = 24  # of a card in a hand


class LaidCard(NamedTuple):
    """A card where it lies."""

    face: Card | None
    piece: Piece


@dataclass
class LaidOut:
    """Later pieces and targets lie on top of earlier ones."""

    look: Look
    pieces: list[Piece] = field(default_factory=list)
    targets: list[tuple[Target, Rect]] = field(default_factory=list)
    choices: list[tuple[int, Rect]] = field(default_factory=list)  # the dialog's
    cards: dict[str, list[LaidCard]] = field(default_factory=dict)  # by zone: of a pile, its top
    places: dict[str, Rect] = field(default_factory=dict)  # where a zone's unseen cards are
    piles: dict[str, list[Piece]] = field(default_factory=dict)  # all that each is drawn with
    room: Rect = Rect(0, 0, 0, 0)  # all that the scene has
    felt: Rect = Rect(0, 0, 0, 0)  # the room that the cards have
    dialog: Rect | None = None
    columns: int = 0  # how many of the viewer's cards are in a row
    goals: list[tuple[Target, Rect]] = field(default_factory=list)  # all round where cards can go
    is_overfull: bool = False  # the seats overlap
    shows_cursor: bool = True
    cup: Rect | None = None  # where a win's confetti bursts from
    confetti: list[Piece] = field(default_factory=list)
    pointed: Target | None = None  # the latest click, or else the cursor

    def add_card(self, zone: str, face: Card | None, piece: Piece) -> None:
        self.pieces.append(piece)
        self.cards.setdefault(zone, []).append(LaidCard(face, piece))

    def add_cards(
        self, zone: Zone, boxes: Sequence[Rect], strip: float, bands: Sequence[float] = ()
    ) -> None:
        """Each card of a zone in its box, as a target. Those that can be picked get a ring."""
        for index, (face, mark, box) in enumerate(zip(zone.faces, zone.marks, boxes)):
            if mark == PLAIN and index in zone.choosable and not zone.action:
                mark = CHOOSABLE
            band = bands[index] if bands else 0
            self.add_card(zone.name, face, card_piece(self.look, box, face, mark, "", strip, band))
            self.targets.append(((zone.name, index), box))

    def lies_alone(self, card: Piece) -> bool:
        """Whether nothing touches this card but the felt, which is the first piece."""
        return [piece for piece in self.pieces[1:] if piece.box.overlaps(card.box)] == [card]

    def target_at(self, x: float, y: float) -> Target | None:
        nearest_first = reversed(self.goals + self.targets)
        return next((target for target, box in nearest_first if box.holds(x, y)), None)

    def choice_at(self, x: float, y: float) -> int | None:
        return next((index for index, box in self.choices if box.holds(x, y)), None)

    def showing_part(self, target: Target) -> Rect | None:
        """The part of a target that no later card of its zone covers."""
        whole = box = dict(self.targets).get(target)
        if whole is None or box is None:
            return None
        for (zone, index), other in self.targets:
            if zone == target[0] and index > target[1] and other.overlaps(whole):
                if other.y - whole.y > _HIGHEST_LIFT or other.x == whole.x:  # it is in the next row
                    box = box._replace(height=min(box.height, other.y - box.y))
                elif other.x > whole.x:
                    box = box._replace(width=min(box.width, other.x - box.x))
        return box
