"""The scene at a table: who the people are, and what has just happened."""

from ..engine.events import Transfer
from ..engine.view import latest
from .cursor import settled
from .scene import GRID, HAND, MISSED, NEW, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.cards import Card
    from ..engine.events import Event
    from ..engine.game import Game
    from ..engine.match import Match
    from ..engine.seating import Seating
    from ..engine.view import View
    from ..engine.words import Message
    from .layout import Layout, Tone
    from .scene import Dialog, Scene, Target

SETTLING_MS = 700  # a dialog that came by itself waits this long for the presses to stop
_MOST_RECENT = 12
_REFUSAL = [(110.0, 90)]


class Stage:
    """What a screen reads. `Flow` decides what is on it."""

    match: "Match | None"
    deal: "Game"  # on the table; a finished one stays until its score sheet is put away
    seating: "Seating"
    viewer: int  # whose eyes the scene is for
    covered: bool  # nobody's cards show, since the screen is being passed on
    looking: bool  # the last move is still on show
    skipping: bool
    cursor: "Target | None"
    dialog: "Dialog | None"
    _scene: "Scene | None"
    _view: "View | None"
    _delay: "int | None"

    def __init__(self, layout: "Layout") -> None:
        self.layout = layout
        self.by_rank = False  # how hands are sorted: a screen may set it, and then call `changed`
        self._sounds: list[Tone] = []
        self._transfers: list[Transfer] = []

    def scene(self) -> "Scene":
        """The same object until something other than a cursor changes."""
        scene = self._scene = self._scene or self._stage()
        self.cursor = settled(scene, self.cursor)
        scene.cursor = None if self.deal.over or self.covered else self.cursor
        return scene

    def log(self, count: int) -> "list[tuple[int, Message]]":
        """The number and the words of the last few moves of the deal, newest first."""
        view, names = self.view(), self.seating.names
        lines = [self.layout.describe(view, event, names) for event in latest(view, count)]
        return list(zip(range(len(self.deal.history), 0, -1), reversed(lines)))

    def take_sounds(self) -> "list[Tone]":
        """Tones to play one after another, as (Hz, ms). 0 Hz is a rest."""
        sounds, self._sounds = self._sounds, []
        return sounds

    def take_transfers(self) -> "list[Transfer]":
        """How cards got to where the scene has them. A deal comes from "stock", shown or not."""
        transfers, self._transfers = self._transfers, []
        return transfers

    def take_delay(self) -> "int | None":
        """If not None, call `wake` after this many ms, in place of any earlier request."""
        delay, self._delay = self._delay, None
        return delay

    def changed(self) -> None:
        self._scene = self._view = None

    def view(self) -> "View":
        look = self.deal.onlookers_view if self.covered else self.deal.view
        self._view = self._view or look(self.viewer)
        return self._view

    def _stage(self) -> "Scene":
        view, seating = self.view(), self.seating
        scene = self.layout.scene(view, seating.names, self.by_rank)
        scene.note, scene.alert, scene.spotlight = self.note, self.alert, self.spotlight
        scene.dialog = self.dialog
        for seat, panel in enumerate(scene.panels):
            panel.person = not seating.computers[seat]
        if self.covered and not view.over:
            scene.status = "waiting", seating.names[view.turn]
        if self._computer_to_move():
            scene.status = "skipping" if self.skipping else "thinking", seating.names[view.turn]
        if self.looking:
            self.layout.linger(scene, view)
        if self.match:
            from .matches import tell_of_match

            ahead = self.match.game is not self.deal
            tell_of_match(scene, self.match, self.match.number - ahead)
        if any(view.hand_sizes):
            tell_of_others(scene, self.layout, view, seating.names)
            mark_new(scene, self.fresh)
        return scene

    def tell(self, note: "Message | None", alert: bool = False) -> None:
        self.note, self.alert = note, alert
        self.spotlight: Sequence[Target] = ()
        self.fresh: list[Card] = []  # the cards just drawn
        self._scene = None

    def refuse(self, reason: "Message") -> None:
        self.tell(reason, True)
        self._sounds = _REFUSAL[:]

    def ask(self, dialog: "Dialog", settling: bool = True) -> None:
        """A settling dialog takes no press that was meant for what came before it."""
        self.dialog, self._scene = dialog, None
        if settling:
            dialog.ready, self._delay = False, SETTLING_MS

    def _computer_to_move(self) -> "str | None":
        return None if self.deal.over else self.seating.computers[self.deal.turn]


def tell_of_others(scene: "Scene", layout: "Layout", view: "View", names: "Sequence[str]") -> None:
    """What each of the others did since the viewer last moved."""
    since: list[Event] = []
    for event in latest(view, _MOST_RECENT):
        since = [] if event.player == view.player else since + [event]
    scene.recent = [layout.describe(view, event, names) for event in since]
    for event in since:
        panel = scene.panels[event.player]
        if event.card or event.drawn or not panel.last:  # a draw says more than the pass after it
            panel.last = layout.in_brief(event)


def mark_new(scene: "Scene", cards: "Sequence[Card]") -> None:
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


def turned_back(before: "Scene", after: "Scene") -> "list[Transfer]":
    """The cards that were on show for a moment, and are now hidden again."""
    old, new = before.own_zone(), after.own_zone()
    if not (old and new and old.kind == GRID):
        return []
    hidden = [at for at, mark in enumerate(old.marks) if mark == MISSED and not new.faces[at]]
    return [Transfer(None, old.name, old.name, index) for index in hidden]
