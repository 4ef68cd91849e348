"""Laying out a grid of cards, as in the memory games."""

from cardwidgets.table.scene import Scene

from .cards import card_piece
from .furniture import FELT, WIDTH, Picture, panel
from .looks import Look
from .pen import Box

_GAP = 7
_WIDEST = 92


def lay_out_grid(picture: Picture, look: Look, scene: Scene) -> None:
    columns, rows = scene.columns, -(-len(scene.faces) // scene.columns)
    players = range(len(scene.panels))
    if rows > 4:  # height is short, so the panels go to the side
        room = Box(10, 6, 620, FELT.height - 12)
        panels = [
            Box(638, 14 + 170 * player, 148, 46 + 38 * len(scene.panels[player][2]))
            for player in players
        ]
    else:
        room = Box(8, 80, WIDTH - 16, FELT.height - 90)
        left = WIDTH / 2 - 160 * len(players)
        panels = [Box(left + 320 * player + 10, 14, 300, 58) for player in players]
    picture.pieces += [panel(look, box, scene, player) for player, box in enumerate(panels)]

    width = min(room.width // columns - _GAP, _WIDEST)
    height = min(room.height // rows - _GAP, round(width * 1.45))
    width = min(width, round(height * 0.82))
    x = round(room.x + (room.width - columns * (width + _GAP) + _GAP) / 2)
    y = round(room.y + (room.height - rows * (height + _GAP) + _GAP) / 2)
    for index, (card, mark) in enumerate(zip(scene.faces, scene.marks)):
        row, column = divmod(index, columns)
        box = Box(x + column * (width + _GAP), y + row * (height + _GAP), width, height)
        number = str(index + 1) if scene.numbered else ""
        picture.pieces.append(card_piece(look, box, card, mark, number))
        picture.targets.append((index, box))
