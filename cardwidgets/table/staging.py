"""What a scene gains from being at a table: who the people are, and what has just happened."""

from ..engine.events import Transfer
from .dialogs import match_figure
from .scene import GRID, HAND, MISSED, NEW, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.cards import Card
    from ..engine.events import Event
    from ..engine.match import Match
    from ..engine.view import View
    from .layout import Layout
    from .scene import Scene

_MOST_RECENT = 12


def tell_of_others(scene: "Scene", layout: "Layout", view: "View", names: "Sequence[str]") -> None:
    """What each of the others did since the viewer last moved."""
    since: list[Event] = []
    for event in view.history[-_MOST_RECENT:]:
        since = [] if event.player == view.player else since + [event]
    scene.recent = [layout.describe(view, event, names) for event in since]
    for event in since:
        panel = scene.panels[event.player]
        if event.card or event.drawn or not panel.last:  # a draw says more than the pass after it
            panel.last = layout.in_brief(event)


def tell_of_match(scene: "Scene", match: "Match", number: int) -> None:
    scene.caption = "caption-" + match.style, number, match.to
    if match.style != "knockout":
        for seat, panel in enumerate(scene.panels):
            panel.figures.append(match_figure(match, seat))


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
