"""A scene with hands. From the top: the other players, the piles, the viewer, and the messages."""

from cardwidgets.engine.events import hand_name
from cardwidgets.table.scene import HAND, PILE, SIGN

from ..art import LARGE_CARD, face_down, face_of, face_up, gap, suited, with_cursor
from ..chrome import LEGEND
from ..colours import FELT, GOLD, GREY, MINT, NAVY, PINK, WHITE
from ..font import LARGE, SMALL
from ..shapes import box, centred, ending_at, rounded, text
from ..words import spell
from .picture import Picture
from .seats import PLATE_LINE, accent, call, face, named, one_line, plate, short_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardwidgets.table.scene import Dialog, Panel, Scene, Zone

    from ..art import Place
    from ..console import Console
    from ..shapes import Shape

_NARROWEST_CARD = 17
_SIGN_CARD = 24, 34
_OWN_PLATE = 58  # its width on a short screen, where it is beside the piles


class HandsPicture(Picture):
    """Once the game is over, `leaf` turns through everyone's cards, a screenful at a time."""

    slides_first = True

    def __init__(self, console: "Console", scene: "Scene", leaf: int) -> None:
        super().__init__(console, scene)
        width, height, tall = self.screen.width, self.screen.height, self.screen.tall
        messages = height - LEGEND - (3 if tall else 2) * PLATE_LINE
        hand_top = messages - (55 if tall else 30)
        self.fixed += [box(0, 0, width, messages, FELT), box(0, messages, width, height, NAVY)]

        top = self._others()
        self._middle: Place = 0, 51, width, hand_top - 51 - 16
        if not tall:
            self._middle = _OWN_PLATE, top, width - _OWN_PLATE, hand_top - top
        self._piles([zone for zone in scene.zones if zone.kind in (PILE, SIGN)])
        seat = self._hand((8, hand_top, width - 16, messages - hand_top), leaf)
        self._own_plate(scene.panels[seat], hand_top)
        self._messages(messages)
        self.add_legend(self._button_uses())

    def shapes(self) -> "list[Shape]":
        dialog = self.scene.dialog
        return super().shapes() + self._suits(dialog) if dialog else super().shapes()

    # The players

    def _others(self) -> int:
        """Left to right in the order of the seats, with arrows for the direction of play."""
        scene, tall = self.scene, self.screen.tall
        count = len(scene.panels) - 1
        height = 2 + PLATE_LINE * (3 if tall else 2 if count > 1 else 1)
        across = (self.screen.width + 6) // max(count, 1)
        for at in range(count):
            seat = (scene.viewer + 1 + at) % (count + 1)
            self._other(seat, (at * across, 0, across - 6, height))
            if at and scene.direction:
                arrow = "▶" if scene.direction > 0 else "◀"
                self.fixed.append(text(at * across - 6, height // 2 - 5, arrow, GOLD))
        return height + 1

    def _other(self, seat: int, place: "Place") -> None:
        (x, _, width, height), panel = place, self.scene.panels[seat]
        zone, middle = self.scene.zone(hand_name(seat)), x + width // 2
        self.anchors[hand_name(seat)] = middle - 10, 0, 21, 29
        blank, ink = plate(panel, place)
        last = spell(panel.last)
        if width > 200:  # the only opponent
            self.fixed += one_line(panel, (x, 0, width, 2 + PLATE_LINE))
            self.fixed += call(panel, middle - 56, 1, 60)
            if zone and self.screen.tall:
                count = min(zone.count, width // _NARROWEST_CARD)
                self.lay(zone, 0, count, count or 1, (x, 17, width, 32))
            return

        name = named(panel, width - 2) if width > 56 else short_name(panel.name, width - 2)
        self.fixed += [blank, centred(middle, 2, name, ink)]
        if width <= 56 and self.screen.tall:  # the face goes beside the count of cards
            self.fixed.append(text(x + width - 13, 2 + PLATE_LINE, face(panel), ink))
        if zone and (self.screen.tall or not panel.call):
            size = text(x + 11, 2 + PLATE_LINE, str(zone.count), ink)
            self.fixed += [face_down((x + 2, 1 + PLATE_LINE, 8, 12)), size]
            if not self.screen.tall:
                room = x + width - size[2] - 3
                self.fixed.append(ending_at(x + width - 1, size[1], last, accent(ink), room))
            elif len(panel.figures) > 1 and width > 70:
                figure, room = spell(panel.figures[-1]), x + width - size[2] - 8
                self.fixed.append(text(size[2] + 8, size[1], figure, ink, room))
        if self.screen.tall:
            self.fixed.append(centred(middle, 2 + 2 * PLATE_LINE, last, ink, width - 2))
        self.fixed += call(panel, x - 2, height - (2 if self.screen.tall else 14), width + 4)

    def _own_plate(self, panel: "Panel", hand_top: int) -> None:
        width = self.screen.width
        if self.screen.tall:
            self.fixed += one_line(panel, (0, hand_top - 15, width, 2 + PLATE_LINE))
            self.fixed += call(panel, 56, hand_top - 14, 60)
            return
        _, top, _, height = self._middle
        blank, ink = plate(panel, (0, top + 1, _OWN_PLATE, height - 2))
        lines = [short_name(panel.name, _OWN_PLATE - 4)] + [spell(f) for f in panel.figures[1:]]
        if len(lines) == 1:
            lines += [spell(figure) for figure in panel.figures]
        self.fixed.append(blank)
        for index, line in enumerate(lines[: 2 if panel.call else 3]):
            self.fixed.append(centred(_OWN_PLATE // 2, top + 2 + 12 * index, line, ink, _OWN_PLATE))
        self.fixed += call(panel, 0, top + 25, _OWN_PLATE)

    def _hand(self, area: "Place", leaf: int) -> int:
        """A long hand takes two rows if there is room, and then pages. Returns whose it is."""
        scene, (x, y, width, height) = self.scene, area
        in_a_row = width // _NARROWEST_CARD
        fits = in_a_row * (height // 26)
        hands = [zone for zone in scene.zones if zone.kind == HAND and any(zone.faces)]
        hands.sort(key=lambda zone: ((zone.seat or 0) - scene.viewer) % len(scene.panels))
        leaves = [(zone, first) for zone in hands for first in range(0, zone.count, fits)]
        self.anchors[hand_name(scene.viewer)] = x + width // 2 - 10, y, 21, 29
        if not leaves or (scene.cursor and hands[0].seat != scene.viewer):
            return scene.viewer
        if scene.cursor and scene.cursor[0] == hands[0].name:
            leaf = scene.cursor[1] // fits
        zone, first = leaves[leaf % len(leaves)]
        count = min(zone.count - first, fits)
        columns = count if count <= in_a_row else (count + 1) // 2
        self.lay(zone, first, count, columns, area)
        self.columns = columns if columns < count == zone.count else 0
        self._more(first, zone.count - first - count, y + height // 2 - 5)
        return zone.seat or 0

    def _more(self, before: int, after: int, y: int) -> None:
        """Arrows at the sides of the screen, for what there is no room to show."""
        if before:
            self.fixed.append(text(1, y, "◀"))
        if after > 0:
            self.fixed.append(text(self.screen.width - 7, y, "▶"))

    # The middle of the table

    def _piles(self, zones: "list[Zone]") -> None:
        left, top, width, height = self._middle
        # A sign may come and go at the end, and the piles should not shift for it.
        spare = 1 if zones[0].kind == SIGN != zones[-1].kind else 0
        across = min(width // (len(zones) + spare), 58)
        x = left + (width - across * (len(zones) + spare)) // 2
        for at, zone in enumerate(zones):
            self._pile(zone, (x + at * across, top, across, height))

    def _pile(self, zone: "Zone", area: "Place") -> None:
        x, y, room, height = area
        middle, on_the_back = x + room // 2, [str(zone.count)]
        if height >= LARGE_CARD[1] + 12 or zone.kind != PILE:
            label = spell(zone.action or zone.label)
            self.fixed.append(centred(middle, y + 1, label, MINT, room + 8))
            y, height = y + PLATE_LINE, height - PLATE_LINE
        elif zone.action:  # no room for a label, so what a pile does is written on it
            on_the_back.insert(0, spell(zone.action).split(" ")[0])

        width, high = LARGE_CARD if zone.kind == PILE else _SIGN_CARD
        high = min(high, height - 1)
        place = self.anchors[zone.name] = middle - width // 2, y + (height - high) // 2, width, high
        top = zone.faces[-1] if zone.faces else None
        if zone.number is not None:
            number = f"+{zone.number}"
            self.fixed.append(centred(middle, y + height // 2 - 10, number, GOLD, font=LARGE))
        elif top:
            self.put(zone, 0, face_up(place, face_of(top)))
        elif zone.suit:
            self.put(zone, 0, face_up(place, suited(zone.suit)))
        elif zone.faces or zone.action:
            self.put(zone, 0, face_down(place, *on_the_back))
        else:
            self.put(zone, 0, gap(place))

    def _suits(self, dialog: "Dialog") -> "list[Shape]":
        """The question after an Ace covers the piles, and leaves the hand in view."""
        x, y, width, height = self._middle
        across, high = min(width // len(dialog.choices), 44), min(height - 4, 50)
        shapes = [rounded(x + 1, y, width - 2, height, NAVY)]
        x += (width - across * len(dialog.choices)) // 2
        for index, choice in enumerate(dialog.choices):
            place = x + index * across + 2, y + (height - high) // 2, across - 4, high
            card = face_down(place, "X")  # to cancel
            if choice.value:
                card = face_up(place, suited(choice.value[-1]))
            shapes.append(with_cursor(card) if index == dialog.cursor else card)
        return shapes

    # The foot of the screen

    def _messages(self, top: int) -> None:
        scene, room = self.scene, self.screen.width - 6
        count = (self.screen.height - LEGEND - top) // PLATE_LINE
        note, colour = self.note()
        status = spell(scene.dialog.title if scene.dialog else scene.status), WHITE
        lines = [(line, colour) for line in SMALL.wrap(note, room)]
        if colour == GREY:  # only a hint or a refusal may crowd out what to do now
            if len(lines) < count - 1:
                earlier = scene.recent[-2] if len(scene.recent) > 1 else scene.caption
                lines.insert(0, (spell(earlier), GREY))
            lines = (lines + [("", GREY)])[: count - 1]
            if scene.warning:
                status = spell(scene.warning), PINK
        lines.append(status)
        for index, (line, colour) in enumerate(lines[:count]):
            self.fixed.append(text(3, top + 2 + index * PLATE_LINE, line, colour, room))

    def _button_uses(self) -> "list[tuple[str, str]]":
        if self.scene.dialog:
            return [("back", "cancel-key"), ("choose", "choose-key")]
        if not any(panel.to_move for panel in self.scene.panels):
            return [("choose", "scores-key"), ("right", "hands-key")]
        uses = [("back", "pause-key"), ("choose", "play-key"), ("hint", "hint-key")]
        return uses + [("draw", "draw-key")] if any(z.action for z in self.scene.zones) else uses
