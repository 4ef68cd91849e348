"""A whole scene, laid out."""

from collections.abc import Sequence

from cardwidgets.engine.words import say
from cardwidgets.table.scene import GRID, Scene

from ..art.cards import draw_cursor, draw_spotlight
from ..art.furniture import ground
from ..art.lettering import label
from ..art.looks import Look
from ..art.pen import Piece, Rect, Type
from .dialog import add_docked, add_floating, docks, split_for_dock
from .grid import lay_out_grid
from .laid_out import LaidOut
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
    if scene.goal:
        felt, line = felt.split_down(felt.height - 18)
        style = Type(13, laid_out.look.on_felt, line.width - 16)
        laid_out.pieces.append(label(line.moved(0, -3), say(scene.goal), style))
    _add_cards(laid_out, scene, felt)
    add_status(laid_out, scene, bar, caption)


def _add_cards(laid_out: LaidOut, scene: Scene, felt: Rect) -> None:
    laid_out.felt = felt
    if grid := next((zone for zone in scene.zones if zone.kind == GRID), None):
        lay_out_grid(laid_out, scene, grid, felt)
    else:
        lay_out_seats(laid_out, scene, felt)
    inset = -3 if grid else 0  # a grid's targets take in the gaps between its cards
    for target in scene.spotlight:
        if box := laid_out.showing_part(target):
            laid_out.pieces.append(Piece(draw_spotlight, box.grown(inset), (laid_out.look,), 14))
    if scene.cursor and not scene.dialog and (box := laid_out.showing_part(scene.cursor)):
        laid_out.pieces.append(Piece(draw_cursor, box.grown(inset), (laid_out.look,), 6))
