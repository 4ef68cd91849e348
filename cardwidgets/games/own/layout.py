"""How someone's own game appears: its piles, hands and buttons, and the words for its moves."""

from ...engine.cards import SUITS
from ...engine.events import hand_name
from ...engine.register import GAMES
from ...engine.view import latest
from ...engine.words import capitalised
from ...table.layout import Layout, in_order
from ...table.scene import BUTTONS, COLUMN, HAND, PICKED, PILE, ROW, UNPLAYABLE, Zone, count_cards
from .picking import Picking
from .secrets import is_disguised
from .spelling import is_card, label_for, parts_of, place_of, with_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.events import Event
    from ...engine.playable import Move
    from ...engine.view import View
    from ...engine.words import Message
    from ...table.layout import AnyGame
    from ...table.scene import Scene, Target

_KINDS = {"stack": PILE, "row": ROW, "column": COLUMN}
_LONG_ROW = 7  # a small screen may not show more at once, so the cursor can go along such a row


class OwnLayout(Layout):
    """Each chair has one, since it remembers the cards that are picked for a move."""

    is_free_form = True
    picking: Picking
    _picking_for: "tuple[View | None, bool]" = None, False  # a view, and how its hand is sorted
    _is_new_turn = False

    # The scene

    def scene(self, view: "View", names: "Sequence[str]", by_rank: bool = False) -> "Scene":
        scene = super().scene(view, names, by_rank)
        for team, seats in enumerate(getattr(GAMES.box(view.name).rules(), "partners", ())):
            for seat in seats if max(seats) < view.players else ():
                scene.panels[seat].team = team
        return scene

    def zones(self, view: "View", by_rank: bool) -> "list[Zone]":
        zones = _piles(view) + _hands(view, by_rank)
        if self._picking_for[0] is not view or self._picking_for[1] != by_rank:
            self.picking = Picking(view.moves, zones, view.player)
            self._picking_for, self._is_new_turn = (view, by_rank), True
        next_cards, goals = self.picking.next_cards(), self.picking.goals()
        for zone in zones:
            self._mark(zone, view, next_cards, zone.name in goals)
        labels = [label for label, _ in self._buttons()]
        if labels:
            zones.append(Zone(BUTTONS, BUTTONS, [None] * len(labels)))
            zones[-1].labels, zones[-1].stops = labels, range(len(labels))
        return zones

    def _mark(self, zone: Zone, view: "View", next_cards: "set[Target]", is_goal: bool) -> None:
        """Note which of a zone's cards can be pointed at now, and where the cursor stops."""
        picked = [index for name, index in self.picking.picked if name == zone.name]
        choosable = [index for name, index in next_cards if name == zone.name]
        zone.choosable, zone.is_goal = choosable, is_goal
        if zone.seat == view.player:
            is_played_from = choosable or picked or "draw" in view.moves
            for index in range(zone.count if is_played_from else 0):
                if index not in choosable:
                    zone.marks[index] = UNPLAYABLE
        else:
            zone.stops = sorted(choosable + picked)
            if not zone.stops and (is_goal or _can_be_browsed(zone)):
                zone.stops = [max(len(zone.faces) - 1, 0)]
        for index in picked:
            zone.marks[index] = PICKED

    def _buttons(self) -> "list[tuple[Message, list[Move]]]":
        """Each button's label, and the moves that it stands for. Cancel stands for none."""
        picking = self.picking
        if not picking.picked:
            return [(self.move_label(move), [move]) for move in picking.buttons]
        ready = [way.move for way in picking.finished_ways() if not way.goal]
        play: Message = "play-picked", count_cards(len(picking.picked))
        return ([(play, ready)] if ready else []) + [(("cancel",), [])]

    def figures(self, view: "View", seat: int) -> "list[Message]":
        figures = [count_cards(view.hand_sizes[seat])] if any(view.hand_sizes) else []
        if any(view.scores) or not figures:
            figures.append(("score", view.scores[seat]))
        return figures

    def prompt(self, view: "View", names: "Sequence[str]") -> "Message":
        picking = self.picking
        if not picking.picked:
            return with_names(view.status, names) or ("your-move",)
        if picking.goals():
            return ("pick-a-place",)
        return ("pick-more-or-play",) if picking.finished_ways() else ("pick-another-card",)

    # Pointing

    def moves_at(self, view: "View", scene: "Scene", target: "Target") -> "list[Move]":
        if target[0] == BUTTONS:
            moves = self._buttons()[target[1]][1]
            self.picking.picked = []
            return moves
        made, zone = self.picking.point(target), scene.zone(target[0])
        if made is not None:
            return made
        is_in_play = zone and zone.faces and (zone.kind == COLUMN or zone.seat == view.player)
        card = zone.faces[target[1]] if zone and is_in_play else None
        return [card] if card else []  # the rules then say why it cannot be played

    def target_of(self, view: "View", scene: "Scene", move: "Move") -> "Target":
        """The next thing to point at, on the way to this move."""
        for way in self.picking.open_ways():
            for card in way.cards if way.move == move else ():
                if card not in self.picking.picked:
                    return card
            goal = scene.zone(way.goal) if way.move == move and way.goal else None
            if goal:
                return goal.name, max(len(goal.faces) - 1, 0)
        buttons = [moves for _, moves in self._buttons()]
        for index, moves in enumerate(buttons):
            if move in moves:
                return BUTTONS, index
        return BUTTONS, len(buttons) - 1  # other cards are picked, so cancel first

    def settled(self, scene: "Scene", cursor: "Target | None") -> "Target | None":
        """Each turn starts with the cursor on something that can be played."""
        useful = [(zone.name, index) for zone in scene.zones for index in sorted(zone.choosable)]
        buttons = scene.zone(BUTTONS)
        useful += [(BUTTONS, index) for index in range(buttons.count if buttons else 0)]
        is_new_turn, self._is_new_turn = self._is_new_turn, False
        zone = scene.zone(cursor[0]) if cursor else None
        if is_new_turn and useful and cursor not in useful:
            nearby = [target for target in useful if zone and target[0] == zone.name]
            cards = [target for target in useful if target != scene.stock()]
            return (nearby or cards or useful)[0]
        if cursor and zone and _can_be_browsed(zone) and cursor[1] < len(zone.faces):
            return cursor
        return super().settled(scene, cursor)

    def stepped(self, scene: "Scene", cursor: "Target", arrow: str, columns: int) -> "Target":
        """Up and down go along a column or a long row, so that a small screen can show it all."""
        zone = scene.zone(cursor[0])
        if zone and _can_be_browsed(zone):
            if arrow in ("up", "down"):
                return zone.name, (cursor[1] + (1 if arrow == "down" else -1)) % len(zone.faces)
            if cursor[1] not in zone.stops:
                cursor = zone.name, zone.stops[-1 if arrow == "right" else 0]
        return super().stepped(scene, cursor, arrow, columns)

    # Words

    def move_label(self, move: "Move", names: "Sequence[str]" = ()) -> "Message":
        cards, words = parts_of(move)
        if words in SUITS and len(cards) == 1 and is_card(cards[0]):
            return super().move_label(move)
        return label_for(move, names)

    def describe(self, view: "View", event: "Event", names: "Sequence[str]") -> "Message":
        name, move, cards = names[event.player], event.move, parts_of(event.move)[0]
        line: Message = "chose", name, self.move_label(move, names)
        gained = event.drawn
        if move == "draw" and event.card and not gained:
            line = "turned-up", name, event.card
        elif move == "draw" and gained:
            line, gained = ("drew", name, count_cards(gained)), 0
        elif is_disguised(move) and event.kind == "passed":
            return "passed-on", name, move
        elif is_disguised(move):
            line = "played", name, move
        elif cards and place_of(cards[0]):
            line, gained = ("picked", name, self.move_label(move, names)), 0
        elif cards and is_card(cards[0]):
            line = "played", name, self.move_label(move, names)
        if event.kind != "played":
            return "remarked", line, with_names(str(event.kind), names)
        return ("and-got", line, count_cards(gained)) if gained else line

    def summary(self, game: "AnyGame", names: "Sequence[str]") -> "list[Message]":
        lines: list[Message] = []
        if game.over and game.ending != "finished":
            lines.append(("move-limit",) if game.ending == "move-limit" else game.ending)
        if any(game.scores):
            lines += [("score-line", names[seat], game.scores[seat]) for seat in sorted(game.seats)]
        return lines


def _piles(view: "View") -> "list[Zone]":
    named = {name for move in view.moves for name in parts_of(move)[0]}
    by_place = {place[0] for place in map(place_of, named) if place}
    zones = []
    for name in view.pile_names:
        faces, kind = view.piles[name], _KINDS[view.styles[name]]
        if name == "stock" and not faces and "draw" not in view.moves:
            continue
        is_dug_into = any([str(face) in named for face in faces[:-1] if face])
        if kind == PILE and (is_dug_into or name in by_place):
            kind = ROW
        zone = Zone(name, kind, faces[-1:] if kind == PILE else faces, ("text", capitalised(name)))
        zone.count = len(faces)
        if name == "stock" and "draw" in view.moves:
            zone.action = ("draw-some",)
        if kind == ROW and 1 < view.players >= len(faces):
            zone.played_by = _who_played(view, faces)
        zones.append(zone)
    return zones


def _who_played(view: "View", faces: "Sequence[object]") -> "list[int]":
    """The seat that played each card, if the last few moves account for them all, as in a trick."""
    events = latest(view, 2 * view.players)
    seats = {name: event.player for event in events for name in parts_of(event.move)[0]}
    found = [seats[str(face)] for face in faces if str(face) in seats]
    return found if len(found) == len(faces) else []


def _hands(view: "View", by_rank: bool) -> "list[Zone]":
    """A hand is sorted unless a move names one of its cards by its place."""
    places = [place_of(name) for move in view.moves for name in parts_of(move)[0]]
    zones = []
    for seat in sorted(view.seats) if any(view.hand_sizes) else ():
        faces, name = view.hand_of(seat), hand_name(seat)
        keeps_order = any([place and place[0] == name for place in places])
        zones.append(Zone(name, HAND, faces if keeps_order else in_order(faces, by_rank)))
        zones[-1].seat = seat
    return zones


def _can_be_browsed(zone: Zone) -> bool:
    shows_many = len(zone.faces) > (0 if zone.kind == COLUMN else _LONG_ROW)
    return zone.kind in (COLUMN, ROW) and shows_many and any(zone.faces)
