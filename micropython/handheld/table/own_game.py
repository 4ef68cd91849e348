"""Someone's own game. From the top: the players, the piles, the columns, the hand and the messages.

What there is no room for is counted, as in "+5", and comes into view when the cursor goes there.
"""

from cardwidgets.engine.events import hand_name
from cardwidgets.table.scene import BUTTONS, COLUMN, HAND, PICKED, PILE, ROW

from ..art import face_down, face_of, face_up, gap
from ..chrome import LEGEND
from ..colours import FELT, GOLD, GREY, MINT, NAVY, PINK, SKY, WHITE
from ..font import SMALL
from ..shapes import box, centred, ending_at, rounded, text
from ..words import spell
from .hands import HandsPicture
from .picture import Picture
from .seats import PLATE_LINE, accent, named, one_line, plate, short_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.table.scene import Scene, Zone

    from ..art import Place
    from ..console import Console
    from ..shapes import Shape

_LINE = 12  # of a label, and of a card in a column
_TWO_LINES = 26  # a lower card has its rank and its suit side by side
_NARROWEST_FACE, _NARROWEST_BACK, _NARROWEST_PILE = 17, 7, 29
_TEAMS = SKY, PINK, MINT


class OwnGamePicture(HandsPicture):
    slides_first = False  # where a card will lie in a row or a column is not known until then

    def __init__(self, console: "Console", scene: "Scene", leaf: int) -> None:
        Picture.__init__(self, console, scene)
        width, height, tall = self.screen.width, self.screen.height, self.screen.tall
        messages = height - LEGEND - (3 if tall else 2) * PLATE_LINE
        self.fixed += [box(0, 0, width, messages, FELT), box(0, messages, width, height, NAVY)]

        top, hand_top = self._players(), messages
        if scene.own_zone():
            hand_top -= 55 if tall else 28
            seat = self._hand((8, hand_top, width - 16, messages - hand_top), leaf)
            if seat != scene.viewer:  # the game is over, and this is another player's hand
                name = scene.panels[seat].name
                self.fixed.append(text(3, hand_top - _LINE, name, GOLD, width // 3))
        self._middle = 0, top, width, hand_top - top
        self._table(top, hand_top - top)
        buttons = scene.zone(BUTTONS)
        if buttons:
            self._buttons(buttons, messages)
        self._messages(messages + PLATE_LINE if buttons else messages)
        has_hints = console.pages[0].table.gives_hints  # type: ignore[attr-defined]
        self.add_legend([u for u in self._button_uses() if has_hints or u[0] != "hint"])

    def put(self, zone: "Zone", index: int, shape: "Shape") -> None:
        """A picked card has a frame, which shows even under the cursor."""
        if zone.faces and zone.marks[index] == PICKED:
            self._frame(shape, SKY)
        super().put(zone, index, shape)

    def _frame(self, shape: "Shape", colour: int) -> None:
        left, top, right, bottom = shape[:4]
        self.fixed.append(rounded(left - 2, top - 2, right - left + 4, bottom - top + 4, colour))

    # The players

    def _players(self) -> int:
        """Left to right in the order of play, from the viewer. Returns their height."""
        scene, count = self.scene, len(self.scene.panels)
        if count == 1:
            self.fixed += one_line(scene.panels[0], (0, 0, self.screen.width, PLATE_LINE + 1))
            return PLATE_LINE + 2
        across = (self.screen.width + 2) // count
        for at in range(count):
            self._player((scene.viewer + at) % count, (at * across, 0, across - 2, 2 * PLATE_LINE))
        return 2 * PLATE_LINE + 1

    def _player(self, seat: int, place: "Place") -> None:
        (x, _, width, height), panel = place, self.scene.panels[seat]
        middle, hand = x + width // 2, self.scene.zone(hand_name(seat))
        self.anchors[hand_name(seat)] = middle - 10, 0, 21, 29
        blank, ink = plate(panel, place)
        self.fixed.append(blank)
        if panel.team is not None:
            self.fixed.append(box(x, 1, 4, height - 2, _TEAMS[panel.team % len(_TEAMS)]))
            x, width = x + 4, width - 4
        self.fixed.append(centred(x + width // 2, 1, named(panel, width - 2), ink))
        words = "   ".join([spell(figure) for figure in panel.figures])
        if SMALL.width(words) < width:
            self.fixed.append(centred(x + width // 2, PLATE_LINE, words, ink))
            return
        if hand:
            self.fixed.append(face_down((x + 2, PLATE_LINE + 1, 7, 10)))
            self.fixed.append(text(x + 10, PLATE_LINE, str(hand.count), ink))
        for figure in panel.figures[1 if hand else 0 :][:1]:
            self.fixed.append(ending_at(x + width - 1, PLATE_LINE, f"★{figure[1]}", accent(ink)))

    # The middle of the table

    def _table(self, top: int, height: int) -> None:
        zones, viewer = self.scene.zones, self.scene.viewer
        columns = [zone for zone in zones if zone.kind == COLUMN]
        piles = [zone for zone in zones if zone.kind in (PILE, ROW)]
        piles += [z for z in zones if z.kind == HAND and z.seat != viewer and z.stops]
        for_piles = min(height, _LINE + 52)
        if columns:
            has_side_labels = not self.screen.tall and len(piles) < 4
            for_piles = 0 if not piles else 18 if has_side_labels else _LINE + 18
            for_piles += 16 if piles and self.screen.tall else 0
            self._spread(columns, top + for_piles + 1, height - for_piles - 1)
        self._spread(piles, top if columns else top + (height - for_piles) // 2, for_piles)

    def _spread(self, zones: "list[Zone]", top: int, height: int) -> None:
        """Side by side. If there are too many, the ones near the cursor show, between arrows."""
        cursor, room = self.scene.cursor, self.screen.width
        fits = room // _NARROWEST_PILE
        if len(zones) > fits:
            fits, room = fits - 1, room - 16
            at = [index for index, zone in enumerate(zones) if cursor and zone.name == cursor[0]]
            first = _first_shown(len(zones), fits, at[0] if at else 0)
            self._more(first, len(zones) - first - fits, top + height // 2)
            zones = zones[first : first + fits]
        widths = _shared_out([self._width_for(zone, height) for zone in zones], room)
        x = (self.screen.width - sum(widths)) // 2
        for zone, width in zip(zones, widths):
            if zone.kind == COLUMN:
                self._column(zone, (x + 1, top, width - 2, height))
            else:
                self._row(zone, (x + 1, top, width - 2, height))
            x += width

    def _width_for(self, zone: "Zone", height: int) -> int:
        """What it would like."""
        if zone.kind == COLUMN:
            return 44
        if height < _LINE + 16:
            return 78
        return max(len(zone.faces) * (48 if zone.played_by else 28), 48)

    def _row(self, zone: "Zone", area: "Place") -> None:
        """A stack is a row of one card."""
        x, y, room, height = area
        name = self.scene.panels[zone.seat].name if zone.seat is not None else spell(zone.label)
        if zone.kind == PILE and any(zone.faces) and zone.count > 1:
            name = f"{name} {zone.count}"
        ink = GOLD if zone.choosable or zone.is_goal else MINT
        if height < _LINE + 16:
            self.fixed.append(ending_at(x + room - 30, y + 3, short_name(name, room - 30), ink))
            x, room = x + room - 28, 28
        else:
            if not zone.played_by:
                self.fixed.append(centred(x + room // 2, y, short_name(name, room - 3), ink))
            y, height = y + _LINE, height - _LINE

        count, least = len(zone.faces), _NARROWEST_FACE if any(zone.faces) else _NARROWEST_BACK
        fits = room // least if count * least <= room else max((room - 20) // least, 1)
        first, shown = self._first_of(zone, fits), min(count, fits)
        if shown < count:
            self.fixed.append(text(x, y + height // 2 - 6, f"+{count - shown}", WHITE))
            x, room = x + 20, room - 20
        across = min(room // max(shown, 1), 48 if zone.played_by or zone.kind == PILE else 28)
        width = min(across - 1, 34 if height >= 50 else 27)
        high = min(height - 1, 50 if width >= 26 else 34)
        x += (room - across * max(shown, 1) + across - width) // 2
        self.anchors[zone.name] = x + across * max(shown - 1, 0), y, width, max(high, _TWO_LINES)
        for at in range(max(shown, 1)):
            self._card(zone, first + at, (x + at * across, y, width, high))
            if zone.played_by:
                name = short_name(self.scene.panels[zone.played_by[first + at]].name, across)
                self.fixed.append(centred(x + at * across + width // 2, y - _LINE, name, MINT))

    def _column(self, zone: "Zone", area: "Place") -> None:
        """Its face-down cards are one strip with their number on it."""
        (x, y, width, height), count = area, len(zone.faces)
        covered = zone.faces.count(None) if not zone.choosable or any(zone.faces) else 0
        fits = max(height // _LINE, 2)
        fits = min(count - covered, fits - 1) if covered or count > fits else count
        first = self._first_of(zone, max(fits, 1))
        end = min(first + max(fits, 1), count)
        if first:
            strip = x, y, width, _LINE
            if first <= covered:
                self.fixed.append(face_down(strip, str(first)))
            else:
                self.fixed.append(centred(x + width // 2, y, f"+{first}", WHITE))
            y, height = y + _LINE, height - _LINE
        step = min(height // max(end - first, 1), 16)
        self.anchors[zone.name] = x, y, width, _TWO_LINES
        for index in range(first, max(end, 1)):
            top = y + (index - first) * step
            is_last = index >= count - 1
            self._card(zone, index, (x, top, width, min(y + height - top, 30) if is_last else step))
        if end < count:
            self.fixed.append(text(x + width - 7, y + (end - first - 1) * step, "▼", NAVY))

    def _first_of(self, zone: "Zone", fits: int) -> int:
        """The last cards show, unless the cursor is on an earlier one."""
        cursor, count = self.scene.cursor, len(zone.faces)
        return _first_shown(count, fits, cursor[1] if cursor and cursor[0] == zone.name else count)

    def _card(self, zone: "Zone", index: int, place: "Place") -> None:
        card = zone.faces[index] if zone.faces else None
        if card:
            upper, lower, ink = face_of(card)
            face = (upper, lower, ink) if place[3] >= _TWO_LINES else (upper + lower, "", ink)
            shape = face_up(place, face, MINT if index in zone.choosable else WHITE)
        elif zone.faces or zone.action:
            shape = face_down(place, str(zone.count) if zone.kind == PILE else "")
        else:
            shape = gap(place)
        if zone.is_goal and index >= len(zone.faces) - 1:
            self._frame(shape, GOLD)
        self.put(zone, index, shape)
        if card and zone.kind == COLUMN and index < len(zone.faces) - 1:
            self.fixed.append(box(shape[0], shape[3] - 1, place[2], 1, GREY))

    def _buttons(self, zone: "Zone", y: int) -> None:
        """Up to three at a time."""
        cursor, across = self.scene.cursor, (self.screen.width - 16) // min(max(zone.count, 2), 3)
        first = cursor[1] // 3 * 3 if cursor and cursor[0] == BUTTONS else 0
        self._more(first, zone.count - first - 3, y + 2)
        for at, label in enumerate(zone.labels[first : first + 3]):
            words = SMALL.cut(spell(label), across - 6)
            self.put(zone, first + at, face_down((at * across + 9, y, across - 2, 14), words))


def _first_shown(count: int, fits: int, wanted: int) -> int:
    return max(min(wanted, count - fits), 0)


def _shared_out(wanted: "list[int]", room: int) -> "list[int]":
    """Each gets the width that it wants, but the widest give way until they all fit."""
    most = room
    while sum([min(width, most) for width in wanted]) > room:
        most -= 1
    return [min(width, most) for width in wanted]
