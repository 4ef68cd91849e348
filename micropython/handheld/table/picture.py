"""A scene, laid out on the screen. It is made once, and only its cursor moves."""

from cardwidgets.table.scene import MATCHED, MISSED, NEW, UNPLAYABLE, WARNED

from ..art import face_down, face_of, face_up, with_cursor
from ..chrome import legend
from ..colours import GOLD, GREY, MINT, PINK, WHITE
from ..words import spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.table.scene import Scene, Target, Zone

    from ..art import Place
    from ..console import Console
    from ..shapes import Shape

_PAPERS = {MATCHED: MINT, NEW: MINT, MISSED: PINK, WARNED: PINK, UNPLAYABLE: GREY}


def card_shape(zone: "Zone", index: int, place: "Place") -> "Shape":
    card = zone.faces[index]
    if card:
        return face_up(place, face_of(card), _PAPERS.get(zone.marks[index], WHITE))
    return face_down(place, str(index + 1) if zone.numbered else "")


class Picture:
    slides_first = False  # cards slide over this picture, before the next one is laid out
    _uses: "list[tuple[str, str]]" = []
    _legend: "list[Shape]" = []

    def __init__(self, console: "Console", scene: "Scene") -> None:
        self.console, self.screen, self.scene = console, console.screen, scene
        self.fixed: list[Shape] = []
        self.cards: dict[str, dict[int, Shape]] = {}  # by zone and index; they are in `fixed` too
        self.anchors: dict[str, Place] = {}  # by zone, where cards that do not show come and go
        self.columns = 0  # of the viewer's cards, if up and down move among them

    def shapes(self) -> "list[Shape]":
        chosen = None if self.scene.dialog else self.card(self.scene.cursor)
        return self.fixed + [with_cursor(chosen)] if chosen else self.fixed

    def shows(self, scene: "Scene") -> bool:
        """Whether this is a picture of that scene, with the cursor's card in view."""
        return scene is self.scene and bool(not scene.cursor or self.card(scene.cursor))

    def card(self, target: "Target | None") -> "Shape | None":
        """None if there was no room for it."""
        return self.cards.get(target[0], {}).get(target[1]) if target else None

    def put(self, zone: "Zone", index: int, shape: "Shape") -> None:
        self.cards.setdefault(zone.name, {})[index] = shape
        self.fixed.append(shape)

    def lay(self, zone: "Zone", first: int, count: int, columns: int, area: "Place") -> None:
        """Some of a zone's cards, in rows that are centred in an area."""
        left, top, width, height = area
        rows = (count + columns - 1) // columns or 1
        across, down = min(width // columns, 38), min(height // rows, 54)
        if across < 28 or down < 50:  # too small for large faces, so keep the shape of a card
            across, down = min(across, 26), min(down, 34)
        left += (width - across * columns) // 2 + 1
        top += (height - down * rows) // 2 + 1
        for at in range(count):
            place = left + at % columns * across, top + at // columns * down, across - 2, down - 2
            self.put(zone, first + at, card_shape(zone, first + at, place))

    def add_legend(self, uses: "list[tuple[str, str]]") -> None:
        """It seldom changes, so the last one is kept."""
        if uses != Picture._uses:
            Picture._legend, Picture._uses = legend(self.console, uses), uses
        self.fixed += Picture._legend

    def note(self) -> "tuple[str, int]":
        """The scene's note and its colour. It is grey unless it is a refusal or a hint."""
        scene = self.scene
        return spell(scene.note), PINK if scene.alert else GOLD if scene.spotlight else GREY
