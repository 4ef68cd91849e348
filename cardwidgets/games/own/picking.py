"""Making a move by pointing: at each card that it names, and then at where the cards go."""

from ...engine.cards import RANKS
from ...table.scene import HAND
from .spelling import is_card, parts_of, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.playable import Move
    from ...table.scene import Target, Zone


class Way:
    """One way to make a move. `goal` is the name of the pile that the cards go to, or None."""

    def __init__(self, move: "Move", cards: "list[Target]", goal: "str | None") -> None:
        self.move, self.cards, self.goal = move, cards, goal


class Picking:
    """The ways to make one turn's moves, and the cards that have been picked so far."""

    def __init__(self, moves: "list[Move]", zones: "list[Zone]", viewer: int) -> None:
        self._zones = {zone.name: zone for zone in zones}
        self._hand = [zone for zone in zones if zone.kind == HAND and zone.seat == viewer]
        self._where = {
            str(face): (zone.name, index)
            for zone in zones
            for index, face in enumerate(zone.faces)
            if face
        }
        self.picked: list[Target] = []
        self.ways: list[Way] = []
        self.buttons: list[Move] = []  # the moves that there is nothing to point at for
        for move in moves:
            ways = self._ways_to(move)
            self.ways += ways
            if not ways:
                self.buttons.append(move)

    def _ways_to(self, move: "Move") -> "list[Way]":
        names, words = parts_of(move)
        goal = self._goal_of(words)
        if move == "draw" and "stock" in self._zones:
            return [Way(move, [("stock", max(len(self._zones["stock"].faces) - 1, 0))], None)]
        if words and len(names) == 1 and names[0] in RANKS:  # any card of that rank will do
            return [
                Way(move, [(hand.name, index)], goal)
                for hand in self._hand
                for index, card in enumerate(hand.faces)
                if card and card.rank == names[0]
            ]
        cards = [target for target in map(self._target_of, names) if target]
        return [Way(move, cards, goal)] if names and len(cards) == len(names) else []

    def _target_of(self, name: str) -> "Target | None":
        place = place_of(name)
        if not place:
            return self._where.get(name)
        zone = self._zones.get(place[0])
        return place if zone and 0 <= place[1] < len(zone.faces) else None

    def _goal_of(self, words: str) -> "str | None":
        last_word = words.split(" ")[-1]
        if is_card(last_word) and last_word in self._where:
            return self._where[last_word][0]
        piles = [name for name in self._zones if f" {words}".endswith(f" {name}")]
        return max(piles, key=len) if piles else None

    def open_ways(self) -> "list[Way]":
        """Those that use every card that has been picked."""
        return [way for way in self.ways if all([card in way.cards for card in self.picked])]

    def finished_ways(self) -> "list[Way]":
        """Those that need no more cards."""
        return [way for way in self.open_ways() if len(way.cards) == len(self.picked)]

    def goals(self) -> "list[str]":
        return [way.goal for way in self.finished_ways() if way.goal]

    def next_cards(self) -> "set[Target]":
        """The cards that can be picked now."""
        return {card for way in self.open_ways() for card in way.cards if card not in self.picked}

    def point(self, target: "Target") -> "list[Move] | None":
        """The moves that this completes, which may be none yet. None if it is no use to point."""
        if target in self.picked:
            self.picked.remove(target)
            return []
        if target not in self.next_cards():
            if target[0] in self.goals():
                return [way.move for way in self.finished_ways() if way.goal == target[0]]
            if not any([target in way.cards for way in self.ways]):
                return None
            self.picked = []  # they have changed their mind
        self.picked.append(target)
        finished = self.finished_ways()
        has_choice_of_goal = len(finished) > 1 and len(set(self.goals())) > 1
        if self.next_cards() or has_choice_of_goal:
            return []
        self.picked = []
        return [way.move for way in finished]
