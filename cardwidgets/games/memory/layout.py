"""How both memory games appear: a grid, where two cards that miss stay up for a moment."""

from ...engine.events import Transfer
from ...engine.register import GAMES
from ...engine.view import latest
from ...table.layout import Layout
from ...table.scene import GRID, KNOWN, MATCHED, MISSED, OPEN, PLAIN, Zone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.events import Event
    from ...engine.words import Message
    from ...table.scene import Scene, Target
    from .rules import MemoryView

_GOALS = "pair-colour", "pair-rank", "pair-rank-and-colour"  # by level
_SHAPE_GOALS = "pair-colour", "pair-shape", "pair-shape-and-colour"
_READING_MS = 2000  # a user's words take longer to read than a rank and a suit


def block_columns(cards: int) -> int:
    """How many columns a short game has. It gets up to four rows, all full if possible."""
    rows = 2 if cards < 12 else 3 if cards in (12, 14, 18, 30, 42) else 4
    return (cards + rows - 1) // rows


class MemoryLayout(Layout):
    passes_lead = False
    has_look = True
    mismatch_ms = 1000
    numbered = False

    def columns(self, cards: int) -> int:
        raise NotImplementedError

    def scene(self, view: "MemoryView", names: "Sequence[str]", by_rank: bool = False) -> "Scene":
        scene = super().scene(view, names)
        scene.goal = self.goal(view)
        if not view.over:  # everyone sees the same cards, so the prompt is for whoever moves
            scene.status = self.prompt(view, names)
        return scene

    def goal(self, view: "MemoryView") -> "Message":
        deck = view.options["deck"]
        if not view.own_deck:
            goals = _SHAPE_GOALS if deck == "shapes" else _GOALS
            return ("pair-letter" if deck == "letters" else goals[view.level - 1],)
        return ("pair-own", GAMES.decks[deck].title) if deck in GAMES.decks else ("no-deck", deck)

    def zones(self, view: "MemoryView", by_rank: bool) -> "list[Zone]":
        grid = Zone("grid", GRID, view.faces[:])
        short = "pairs" in view.options or (view.own_deck and grid.count < 48)
        grid.columns = block_columns(grid.count) if short else self.columns(grid.count)
        grid.numbered = self.numbered
        grid.deck = view.options["deck"] if view.own_deck else ""
        grid.marks = bytearray([MATCHED] * grid.count)
        for position in view.unmatched:
            grid.faces[position - 1], grid.marks[position - 1] = None, PLAIN
        if view.open:
            grid.faces[view.open - 1], grid.marks[view.open - 1] = view.card(view.open), OPEN
        return [grid]

    def linger(self, scene: "Scene", view: "MemoryView") -> None:
        grid, (one, other) = scene.zones[0], latest(view, 2)
        for event in one, other:
            grid.faces[event.move - 1], grid.marks[event.move - 1] = event.card, MISSED
        scene.status = "no-match", one.card, other.card
        for seat, panel in enumerate(scene.panels):  # the turn passes when they are hidden again
            panel.to_move = seat == other.player

    def hidden_again(self, view: "MemoryView") -> "list[Transfer]":
        missed = [event.move for event in latest(view, 2) if event.move != view.open]
        return [Transfer(None, "grid", "grid", position - 1) for position in missed]

    def show_known(self, scene: "Scene", view: "MemoryView") -> None:
        grid = scene.zones[0]
        for position, card in view.seen.items():
            if position != view.open:
                grid.faces[position - 1], grid.marks[position - 1] = card, KNOWN

    def moves_at(self, view: "MemoryView", scene: "Scene", target: "Target") -> "list[int]":
        return [target[1] + 1]

    def target_of(self, view: "MemoryView", scene: "Scene", position: int) -> "Target":
        return "grid", position - 1

    def move_words(self, view: "MemoryView", position: int, names: "Sequence[str]") -> "Message":
        return ("card-number", position) if self.numbered else ("card-pointed",)

    def describe(self, view: "MemoryView", event: "Event", names: "Sequence[str]") -> "Message":
        """A card is named by its number. If it has none, it is named only once it is matched."""
        name = names[event.player]
        if view.own_deck and event.kind == "match":  # name both, to help them be learned
            one, other = event.card.pair()
            if one.shown() != other.shown():
                return "found-both", name, one, other
        if self.numbered:
            return event.kind, name, ("card-number", event.move)
        return (
            ("found", name, event.card)
            if event.kind == "match"
            else (event.kind, name, ("a-card",))
        )

    def look_ms(self, event: "Event") -> int:
        if event.kind != "miss":
            return 0
        return _READING_MS if event.card.deck else self.mismatch_ms
