"""The hidden canvas from which the browser makes cards move: see browser/motion.js.

Its upper half holds what lies under each moving card's landing place, just where it is on the
table. Its lower half holds a picture of each face that moves.
"""

import math
from collections.abc import Sequence

from .art.pen import Piece, Rect, around
from .easel import Easel
from .layout.laid_out import LaidOut
from .layout.motion import Flight

_MARGIN = 6  # round a card, for its edge and its ring
_MANY_PATCHES = 24  # past this, one large patch is quicker to copy


class Film:
    """Flights, made ready for one table's canvas."""

    def __init__(self, flights: Sequence[Flight], laid_out: LaidOut, table: Easel) -> None:
        self._table, self._felt = table, laid_out.look.felt
        self._sprites: dict[Piece, Rect] = {}
        self._corner = 0.0, table.size[1] + 2.0  # where the next sprite goes, clear of the table
        self._row_height = 0.0
        self._flights = [flight for flight in flights if self._find_room(flight)]
        landing = {flight.after for flight in self._flights if flight.after}
        self._patches = [piece.extent for piece in landing]
        if len(self._patches) > _MANY_PATCHES:
            self._patches = [around(self._patches)]
        self._scenery = [piece for piece in laid_out.pieces if piece not in landing]

    def __bool__(self) -> bool:
        return bool(self._flights)

    def script(self, backstage: Easel, pace: float) -> dict[str, object]:
        """What the browser needs, in the canvas's pixels. A `pace` of 2 takes twice as long."""
        cards = [
            {
                "from": self._scaled(flight.start),
                "to": self._scaled(flight.end),
                "before": self._sprite(flight.before),
                "after": self._sprite(flight.after),
                "onTable": self._on_table(flight),
                "starts": flight.starts * pace,
                "lasts": flight.lasts * pace,
            }
            for flight in self._flights
        ]
        visited = [box.grown(24) for flight in self._flights for box in (flight.start, flight.end)]
        return {
            "canvases": [self._table.name, backstage.name],
            "across": self._table.pixels[0],
            "area": self._table.in_pixels(around(visited)),
            "patches": [self._table.in_pixels(patch) for patch in self._patches],
            "felt": self._felt,
            "cards": cards,
            "lasts": pace * max(flight.starts + flight.lasts for flight in self._flights),
        }

    def draw_on(self, backstage: Easel) -> None:
        (width, height), (across, down) = self._table.size, self._table.pixels
        backstage.resize((width, 2 * height), (across, 2 * down))
        backstage.paint(self._scenery, self._patches)
        backstage.clear(Rect(0, height, width, self._corner[1] + self._row_height + 2 - height))
        sprites = self._sprites.items()
        backstage.draw([piece._replace(box=place.grown(-_MARGIN)) for piece, place in sprites])

    def _find_room(self, flight: Flight) -> bool:
        """A card for which there is no room does not fly: it is simply there."""
        width, height = self._table.size
        for piece in filter(None, (flight.before, flight.after)):
            if piece.at_origin() in self._sprites:
                continue
            (x, y), padded = self._corner, piece.box.grown(_MARGIN)
            if x + padded.width > width:
                x, y = 0, y + self._row_height
            if y + padded.height > 2 * height:
                return False
            self._sprites[piece.at_origin()] = padded._replace(x=x, y=y)
            self._corner = math.ceil(x + padded.width), y
            self._row_height = max(self._row_height, math.ceil(padded.height))
        return True

    def _sprite(self, piece: Piece | None) -> list[float] | None:
        if piece is None:
            return None
        return [*self._scaled(self._sprites[piece.at_origin()]), _MARGIN * self._table.scale[0]]

    def _on_table(self, flight: Flight) -> list[float] | None:
        """A sprite that the browser has already: the card as it lies on the old table."""
        if not (flight.turns_alone and flight.before):
            return None
        return [*self._scaled(flight.before.extent), flight.before.reach * self._table.scale[0]]

    def _scaled(self, box: Rect) -> list[float]:
        return [round(length * scale, 1) for length, scale in zip(box, self._table.scale * 2)]
