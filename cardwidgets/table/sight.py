"""What one chair sees and hears. It all comes from one view, so no hidden card can get in."""

from ..engine.events import Transfer, hand_name
from ..engine.view import latest
from . import layout_for
from .cast import add_cast, names_at
from .scene import DRAW, GRID, HAND, LOSS, NEW, PLAIN, WIN
from .table import LOOKING, SKIPPED, THINKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.cards import Card
    from ..engine.events import Event
    from ..engine.view import View
    from ..engine.words import Message
    from .layout import Layout, Tone
    from .scene import Scene, Target
    from .table import Table

_MOST_RECENT = 12

_DEAL = [(392.0, 30), (0.0, 30)] * 3
_WIN = [(0.0, 150), (523.0, 110), (659.0, 110), (784.0, 110), (1047.0, 260)]
_LOSS = [(0.0, 150), (392.0, 160), (330.0, 160), (262.0, 320)]
_REFUSAL = [(110.0, 90)]


class Sight:
    """It looks from the seat `viewer`. While it is `covered`, it sees what an onlooker would."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.layout = layout_for(table.game.name)
        self.by_rank = False  # how hands are sorted
        self.transfers: list[Transfer] = []  # the cards that the screen has yet to move
        self.sounds: list[Tone] = []  # and the tones that it has yet to play
        self._turn_called = table.current.turn
        self.look_from(0, covered=True)
        self.tell(None)

    def look_from(self, seat: int, covered: bool = False) -> None:
        self.viewer, self.covered = seat, covered
        self._view: View | None = None
        self.redraw()

    def tell(self, note: "Message | None", alert: bool = False) -> None:
        self.note, self.alert = note, alert
        self.spotlight: Sequence[Target] = ()  # what a hint points at
        self.just_drawn: list[Card] = []
        self.redraw()

    def refuse(self, reason: "Message") -> None:
        self.tell(reason, alert=True)
        self.sounds = _REFUSAL[:]

    def show_deal(self) -> None:
        self.transfers, self.sounds = deal_transfers(self.scene()), _DEAL[:]
        self._turn_called = self.table.current.turn

    def show_move(self, our_seats: "Sequence[int]") -> None:
        self.tell_last_move()
        self.transfers += self.view().transfers
        self.sounds = self.layout.sounds(latest(self.view(), 1)[0])
        if self.table.current.over:
            self.sounds += _WIN if self.outcome(our_seats) == WIN else _LOSS

    def outcome(self, our_seats: "Sequence[int]") -> str:
        """How the game ended for these seats. In the middle of a match, how the deal did."""
        game = self.table.game if self.table.game.over else self.table.current
        if any([seat in our_seats for seat in game.winners]):
            return WIN
        return LOSS if game.winners or game.players == 1 else DRAW

    def call_turn(self) -> None:
        if self._turn_called != self.table.current.turn:
            self._turn_called = self.table.current.turn
            self.sounds += self.layout.turn_sounds(self._turn_called)

    def tell_last_move(self) -> None:
        """Say what the last move was, as far as the viewer saw it, and which cards they drew."""
        view, lines = self.view(), self.log(1)
        self.tell(lines[0][1] if lines else None)
        arrived = [moved.card for moved in view.transfers if moved.target == hand_name(view.player)]
        self.just_drawn = [card for card in arrived if card in view.hand]
        if self.just_drawn:
            self.note = "got", self.note, self.just_drawn

    def redraw(self) -> None:
        self._scene: Scene | None = None

    def view(self) -> "View":
        if not self._view:
            game = self.table.current
            self._view = (game.onlookers_view if self.covered else game.view)(self.viewer)
        return self._view

    def log(self, count: int) -> "list[tuple[int, Message]]":
        """The number and the words of the last few moves of the deal, newest first."""
        view, names = self.view(), names_at(self.table.seating)
        lines = [self.layout.describe(view, event, names) for event in latest(view, count)]
        return list(zip(range(view.move_number, 0, -1), reversed(lines)))

    def scene(self) -> "Scene":
        """It is the same object until something changes, so a screen can skip laying it out."""
        self._scene = self._scene or self._make_scene()
        return self._scene

    def _make_scene(self) -> "Scene":
        table, view, names = self.table, self.view(), names_at(self.table.seating)
        scene = self.layout.scene(view, names, self.by_rank)
        scene.note, scene.alert, scene.spotlight = self.note, self.alert, self.spotlight
        add_cast(scene, table.seating)
        if table.phase == THINKING:
            scene.status = "thinking", names[view.turn]
            if table.last_change == SKIPPED:
                scene.status = ("skipping",)
        elif table.phase == LOOKING:
            self.layout.linger(scene, view)
        if table.match:
            from .matches import tell_of_match

            is_behind = table.match.game is not table.current
            tell_of_match(scene, table.match, table.match.number - is_behind)
        if any(view.hand_sizes):
            tell_of_others(scene, self.layout, view, names)
            _mark_new(scene, self.just_drawn)
        return scene


def tell_of_others(scene: "Scene", layout: "Layout", view: "View", names: "Sequence[str]") -> None:
    """Add what each of the others did since the viewer last moved."""
    since: list[Event] = []
    for event in latest(view, _MOST_RECENT):
        since = [] if event.player == view.player else since + [event]
    scene.recent = [layout.describe(view, event, names) for event in since]
    for event in since:
        panel = scene.panels[event.player]
        if event.card or event.drawn or not panel.last:  # a draw says more than the pass after it
            panel.last = layout.in_brief(event)


def _mark_new(scene: "Scene", cards: "Sequence[Card]") -> None:
    hand = scene.own_zone()
    for index, card in enumerate(hand.faces if hand and cards else ()):
        if hand and card in cards and hand.marks[index] == PLAIN:
            hand.marks[index] = NEW


def deal_transfers(scene: "Scene") -> "list[Transfer]":
    """A deal as it looks: a card at a time round the table, or one to each place of a grid."""
    zones = [zone for zone in scene.zones if zone.kind in (HAND, GRID)]
    return [
        Transfer(zone.faces[index], "stock", zone.name, index)
        for index in range(max([zone.count for zone in zones] + [0]))
        for zone in zones
        if index < zone.count
    ]
