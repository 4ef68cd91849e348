"""A game or a view as a still scene, and that scene as plain text."""

from ..engine.match import Match
from ..engine.register import GAMES
from ..engine.view import View
from ..engine.words import say
from . import layout_for
from .layout import SUIT_NAMES, names_of
from .matches import tell_of_match
from .scene import BUTTONS, GRID, HAND, KNOWN, SIGN, count_cards
from .sitting import named_seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.playable import Playable
    from ..engine.words import Message
    from .scene import Scene, Zone


def still_of(shown: "Playable | View", names: "Sequence[str]" = ()) -> "Scene":
    """A game as the player to move sees it. A view also shows the cards that were seen before."""
    view = shown if isinstance(shown, View) else shown.view()
    layout = layout_for(view.name)
    scene = layout.scene(view, named_seating([None] * view.players, names).names)
    if view is shown:
        layout.show_known(scene, view)
    if isinstance(shown, Match):
        tell_of_match(scene, shown, shown.number)
    return scene


def as_text(shown: "Playable | View") -> str:
    """Cards are spelt as a program would play them."""

    def words(message: "Message | None") -> str:
        return say(message, typed=True) if message else ""

    scene, box = still_of(shown), GAMES.find(shown.name)
    title = box.title if box else shown.name
    lines = [title if isinstance(shown, View) else f"{title}, deal {shown.deal}"]
    lines.append(words(scene.caption))
    for panel in scene.panels:
        if not panel.out:
            lines.append(panel.name + ": " + ", ".join(map(words, panel.figures)))
    lines += [words(line) for line in team_lines(scene) + pile_lines(scene)]
    own = scene.own_zone()
    if own and own.kind == GRID:
        lines += _grid(own)
    elif own and own.faces:
        name = scene.panels[scene.viewer].name
        lines.append(words(("you-hold" if name == say(("you",)) else "hand", name, own.faces)))
    return "\n".join([line for line in lines + [words(scene.status)] if line])


def team_lines(scene: "Scene") -> "list[Message]":
    names, teams = [panel.name for panel in scene.panels], [panel.team for panel in scene.panels]
    return [
        ("partners", names_of([seat for seat, own in enumerate(teams) if own == team], names))
        for team in sorted({team for team in teams if team is not None})
    ]


def pile_lines(scene: "Scene") -> "list[Message]":
    """What lies in the middle of the table, and any other player's hand that is face up."""
    lines: list[Message] = []
    for zone in scene.zones:
        if zone.kind == HAND and zone.seat not in (None, scene.viewer) and any(zone.faces):
            lines.append(("hand", scene.panels[zone.seat or 0].name, zone.faces))
        elif zone.label and zone.kind not in (HAND, GRID, BUTTONS):
            lines.append(("pile-line", zone.label, _contents(scene, zone)))
    return lines


def _contents(scene: "Scene", zone: "Zone") -> object:
    """A value for a message."""
    if zone.kind == SIGN and (zone.suit or zone.number):
        return zone.number or SUIT_NAMES[str(zone.suit)]
    if not any(zone.faces):
        return count_cards(zone.count) if zone.count else ("none",)
    if zone.count > len(zone.faces):
        return "on-top-of", zone.faces, count_cards(zone.count - len(zone.faces))
    if zone.played_by:
        names = [scene.panels[seat].name for seat in zone.played_by]
        return [("card-from", face, name) for face, name in zip(zone.faces, names)]
    parts: list[object] = []
    backs = 0
    for face in zone.faces:
        if not face and backs:
            parts.pop()  # backs that lie together are counted together
        backs = 0 if face else backs + 1
        parts.append(face or ("face-down", backs))
    return parts


def _grid(grid: "Zone") -> "list[str]":
    cells = [
        (f"({face!r})" if mark == KNOWN else repr(face)) if face else f"[{index + 1}]"
        for index, (face, mark) in enumerate(zip(grid.faces, grid.marks))
    ]
    width = max(map(len, cells)) + 1
    return [
        "".join([" " * (width - len(cell)) + cell for cell in cells[at : at + grid.columns]])
        for at in range(0, len(cells), grid.columns)
    ]
