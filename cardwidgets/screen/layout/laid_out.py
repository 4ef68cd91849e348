"""A scene once it is laid out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardwidgets.engine.cards import Card

from ..art.cards import card_piece
from ..art.looks import Look
from ..art.pen import Piece, Rect

Target = tuple[str, int]  # a zone's name, and an index in it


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
    piles: set[str] = field(default_factory=set)
    felt: Rect = Rect(0, 0, 0, 0)  # the room that the cards have
    dialog: Rect | None = None
    columns: int = 0  # how many of the viewer's cards are in a row

    def add_card(
        self, zone: str, box: Rect, face: Card | None, mark: int, number: str = "", strip: float = 0
    ) -> None:
        self.pieces.append(card_piece(self.look, box, face, mark, number, strip))
        self.cards.setdefault(zone, []).append(LaidCard(face, self.pieces[-1]))

    def lies_alone(self, card: Piece) -> bool:
        """Whether nothing touches this card but the felt, which is the first piece."""
        return [piece for piece in self.pieces[1:] if piece.box.overlaps(card.box)] == [card]

    def target_at(self, x: float, y: float) -> Target | None:
        return next((target for target, box in reversed(self.targets) if box.holds(x, y)), None)

    def choice_at(self, x: float, y: float) -> int | None:
        return next((index for index, box in self.choices if box.holds(x, y)), None)

    def showing_part(self, target: Target) -> Rect | None:
        """The part of a target that no later card of its zone covers."""
        whole = box = dict(self.targets).get(target)
        if whole is None or box is None:
            return None
        for (zone, index), other in self.targets:
            if zone == target[0] and index > target[1] and other.overlaps(whole):
                if other.y - whole.y > 20:  # it is in the next row
                    box = box._replace(height=min(box.height, other.y - box.y))
                elif other.x > whole.x:
                    box = box._replace(width=min(box.width, other.x - box.x))
        return box
