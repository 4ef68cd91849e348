"""Laying out a grid of cards, as in the memory games."""

from cardwidgets.old_table.scene import Scene
from cardwidgets.words import say

from ...art.looks import Look
from ...art.pen import Box, Type
from .cards import card_piece
from .furniture import FELT, WIDTH, Picture, label, panel, wrap

_GAP = 7
_WIDEST = 92


def lay_out_grid(picture: Picture, look: Look, scene: Scene) -> None:
    columns, rows = scene.columns, -(-len(scene.faces) // scene.columns)
    players = range(len(scene.panels))
    goal = say(scene.goal) if scene.goal else ""
    if rows > 4:  # height is short, so the panels go to the side
        room = Box(10, 6, 620, FELT.height - 12)
        panels = [
            Box(638, 14 + 170 * player, 148, 46 + 38 * len(scene.panels[player][2]))
            for player in players
        ]
        top = panels[-1].bottom + 14 if panels else 14
        lines = [
            (Box(638, top + 20 * row, 148, 20), line)
            for row, line in enumerate(wrap(goal, 15, 144, 4))
        ]
    else:
        room = Box(8, 80, WIDTH - 16, FELT.height - 108)
        lines = [(Box(8, FELT.bottom - 28, WIDTH - 16, 20), goal)]
        left = WIDTH / 2 - 160 * len(players)
        panels = [Box(left + 320 * player + 10, 14, 300, 58) for player in players]
    picture.pieces += [panel(look, box, scene, player) for player, box in enumerate(panels)]
    picture.pieces += [label(box, line, Type(15, look.on_felt, box.width)) for box, line in lines]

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
