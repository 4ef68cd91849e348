"""A whole scene as a picture."""

from cardwidgets.old_table.scene import Scene

from ...art.looks import Look
from ...art.pen import Box, Piece
from .cards import draw_cursor, draw_spotlight
from .furniture import FELT, Picture, add_dialog, felt, status_bar
from .grid import lay_out_grid
from .hand import lay_out_hands


def lay_out(scene: Scene, look: Look, caption: str = "") -> Picture:
    picture = Picture([felt(look)])
    (lay_out_grid if scene.columns else lay_out_hands)(picture, look, scene)
    for target in scene.spotlight:
        if box := showing_part(picture, target):
            picture.pieces.append(Piece(draw_spotlight, box, (look,), 14))
    cursor = None if scene.dialog else scene.cursor
    if cursor is not None and (box := showing_part(picture, cursor)):
        picture.pieces.append(Piece(draw_cursor, box, (look,), 6))
    picture.pieces.append(status_bar(look, scene, caption))
    if scene.dialog:
        # Over a hand that is face down, a lone choice leaves the piles in view.
        by_hands = 376 if len(scene.dialog.choices) == 1 else 186
        add_dialog(picture, look, scene.dialog, FELT.height / 2 if scene.columns else by_hands)
    return picture


def showing_part(picture: Picture, target: int) -> Box | None:
    """The part of a target that no later card in a hand covers."""
    boxes = dict(picture.targets)
    box = boxes.get(target)
    if box is None or target < 0:
        return box
    whole = box
    for later, other in picture.targets:
        if later > target and other.overlaps(whole):
            if other.y - whole.y > 30:  # it is in the next row
                box = box._replace(height=min(box.height, other.y - box.y))
            else:
                box = box._replace(width=min(box.width, other.x - box.x))
    return box._replace(height=min(box.height, FELT.bottom - 4 - box.y))
