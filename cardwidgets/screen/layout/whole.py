"""A whole scene, laid out."""

from collections.abc import Sequence

from cardwidgets.engine.words import say
from cardwidgets.table.scene import BUTTONS, GRID, PICKED, Scene, Zone

from ..art.cards import draw_cursor, draw_goal, draw_spotlight, draw_tick
from ..art.furniture import ground, tag
from ..art.lettering import label
from ..art.looks import Look
from ..art.pen import Piece, Rect, Type, around
from .buttons import add_button_row, width_wanted
from .dialog import add_docked, add_floating, docks, split_for_dock
from .grid import lay_out_grid
from .laid_out import WIDE, LaidOut
from .seats import lay_out_seats
from .status import add_status, status_height

_HEADING = 30


def lay_out(scene: Scene, look: Look, room: Rect, caption: str = "") -> LaidOut:
    laid_out = LaidOut(look, [ground(room, look.felt)])
    if scene.dialog and docks(scene.dialog):
        felt, dock = split_for_dock(look, scene.dialog, room)
        _add_cards(laid_out, scene, felt)
        add_docked(laid_out, scene.dialog, dock)
        return laid_out
    if not (scene.dialog and any(row.faces for row in scene.dialog.rows)):  # it has the cards
        _add_table(laid_out, scene, room, caption)
    if scene.dialog:
        add_floating(laid_out, scene.dialog, room)
    return laid_out


def lay_out_side_by_side(scenes: Sequence[tuple[str, Scene]], look: Look, room: Rect) -> LaidOut:
    """Each scene under its heading. All have the same targets, and the last has the dialog."""
    whole, count = LaidOut(look), len(scenes)
    for at, (heading, scene) in enumerate(scenes):
        if room.width >= room.height:
            part = room._replace(x=room.x + at * room.width // count, width=room.width // count)
        else:
            part = room._replace(y=room.y + at * room.height // count, height=room.height // count)
        top, rest = part.split_down(_HEADING)
        laid_out = LaidOut(look, [ground(room if at == 0 else part, look.felt)])
        _add_table(laid_out, scene, rest, "")
        whole.pieces += [*laid_out.pieces, ground(top, look.bar)]
        whole.pieces.append(label(top, heading, Type(17, look.accent, top.width - 16, True)))
        if part.x > room.x:
            whole.pieces.append(ground(part._replace(x=part.x - 1, width=1), look.on_felt))
        whole.targets += laid_out.targets
    if dialog := scenes[-1][1].dialog:
        add_floating(whole, dialog, room)
    return whole


def _add_table(laid_out: LaidOut, scene: Scene, room: Rect, caption: str) -> None:
    felt, bar = room.split_down(room.height - status_height(room))
    laid_out.pieces.append(ground(bar, laid_out.look.bar))
    buttons = scene.zone(BUTTONS)
    if buttons and room.width >= WIDE and (width := width_wanted(buttons)) <= bar.width / 2:
        bar, beside = bar.split_across(bar.width - width - 6)
        add_button_row(laid_out, buttons, beside._replace(width=width))
        buttons = None
    add_status(laid_out, scene, bar, caption, room.width >= WIDE)
    if scene.goal:
        felt, line = felt.split_down(felt.height - 18)
        style = Type(13, laid_out.look.on_felt, line.width - 16)
        laid_out.pieces.append(label(line.moved(0, -3), say(scene.goal), style))
    _add_cards(laid_out, scene, felt, buttons)


def _add_cards(laid_out: LaidOut, scene: Scene, felt: Rect, buttons: Zone | None = None) -> None:
    laid_out.felt, laid_out.pointed = felt, scene.cursor
    if grid := next((zone for zone in scene.zones if zone.kind == GRID), None):
        lay_out_grid(laid_out, scene, grid, felt)
    else:
        lay_out_seats(laid_out, scene, felt, buttons)
    for zone in scene.zones:
        _add_picks_and_goal(laid_out, zone)
    inset = -3 if grid else 0  # a grid's targets take in the gaps between its cards
    for target in scene.spotlight:
        if box := laid_out.showing_part(target):
            laid_out.pieces.append(Piece(draw_spotlight, box.grown(inset), (laid_out.look,), 14))
    if scene.cursor and not scene.dialog and (box := laid_out.showing_part(scene.cursor)):
        laid_out.pieces.append(Piece(draw_cursor, box.grown(inset), (laid_out.look,), 6))


def _add_picks_and_goal(laid_out: LaidOut, zone: Zone) -> None:
    """A tick on each picked card, and a ring round a place where those cards can go."""
    look, cards = laid_out.look, laid_out.cards.get(zone.name, [])
    for mark, (_, card) in zip(zone.marks, cards) if PICKED in zone.marks else ():
        if mark == PICKED:
            badge = Rect(card.box.x + 21, card.box.y - 5, 18, 18)
            laid_out.pieces.append(Piece(draw_tick, badge, (look,)))
    if zone.is_goal:
        box = around([card.box for _, card in cards] or [laid_out.places[zone.name]])
        here = tag(look, box.at(0.5, 0)[0] + 20, box.bottom - 8, "Here", look.face, 40)
        laid_out.pieces += [Piece(draw_goal, box, (look,), 6), here]
        target = zone.name, max(len(zone.faces) - 1, 0)
        laid_out.goals.append((target, box.grown(12)))
        if not laid_out.showing_part(target):  # it has no cards
            laid_out.targets.append((target, box))
