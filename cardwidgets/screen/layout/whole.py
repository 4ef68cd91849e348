"""A whole scene as a picture."""

from collections.abc import Sequence

from cardwidgets.engine.words import say
from cardwidgets.table.scene import GRID, Scene

from ..art.cards import draw_cursor, draw_spotlight
from ..art.furniture import ground
from ..art.lettering import label
from ..art.looks import Look
from ..art.pen import Box, Piece, Type
from .dialog import add_docked, add_floating, docks, split_for_dock
from .grid import lay_out_grid
from .picture import Picture
from .seats import lay_out_seats
from .status import add_status, status_height

_HEADING = 30


def lay_out(scene: Scene, look: Look, room: Box, caption: str = "") -> Picture:
    picture = Picture(look, [ground(room, look.felt)])
    if scene.dialog and docks(scene.dialog):
        felt, dock = split_for_dock(look, scene.dialog, room)
        _add_cards(picture, scene, felt)
        add_docked(picture, scene.dialog, dock)
        return picture
    if not (scene.dialog and any(row.faces for row in scene.dialog.rows)):  # it has the cards
        _add_table(picture, scene, room, caption)
    if scene.dialog:
        add_floating(picture, scene.dialog, room)
    return picture


def lay_out_side_by_side(scenes: Sequence[tuple[str, Scene]], look: Look, room: Box) -> Picture:
    """Each scene under its heading. All have the same targets, and the last has the dialog."""
    whole, count = Picture(look), len(scenes)
    for at, (heading, scene) in enumerate(scenes):
        if room.width >= room.height:
            part = room._replace(x=room.x + at * room.width // count, width=room.width // count)
        else:
            part = room._replace(y=room.y + at * room.height // count, height=room.height // count)
        top, rest = part.split_down(_HEADING)
        picture = Picture(look, [ground(room if at == 0 else part, look.felt)])
        _add_table(picture, scene, rest, "")
        whole.pieces += [*picture.pieces, ground(top, look.bar)]
        whole.pieces.append(label(top, heading, Type(17, look.accent, top.width - 16, True)))
        if part.x > room.x:
            whole.pieces.append(ground(part._replace(x=part.x - 1, width=1), look.on_felt))
        whole.targets += picture.targets
    if dialog := scenes[-1][1].dialog:
        add_floating(whole, dialog, room)
    return whole


def _add_table(picture: Picture, scene: Scene, room: Box, caption: str) -> None:
    felt, bar = room.split_down(room.height - status_height(room))
    if scene.goal:
        felt, line = felt.split_down(felt.height - 18)
        style = Type(13, picture.look.on_felt, line.width - 16)
        picture.pieces.append(label(line.moved(0, -3), say(scene.goal), style))
    _add_cards(picture, scene, felt)
    add_status(picture, scene, bar, caption)


def _add_cards(picture: Picture, scene: Scene, felt: Box) -> None:
    picture.felt = felt
    if grid := next((zone for zone in scene.zones if zone.kind == GRID), None):
        lay_out_grid(picture, scene, grid, felt)
    else:
        lay_out_seats(picture, scene, felt)
    inset = -3 if grid else 0  # a grid's targets take in the gaps between its cards
    for target in scene.spotlight:
        if box := picture.showing_part(target):
            picture.pieces.append(Piece(draw_spotlight, box.grown(inset), (picture.look,), 14))
    if scene.cursor and not scene.dialog and (box := picture.showing_part(scene.cursor)):
        picture.pieces.append(Piece(draw_cursor, box.grown(inset), (picture.look,), 6))
