"""A position to think about."""

from typing import Any

from IPython.display import Image

from cardwidgets.notebook.art.looks import LOOKS
from cardwidgets.notebook.old.art.layout import lay_out
from cardwidgets.notebook.old.stills import png_of
from cardwidgets.old_table.games import table_of
from cardwidgets.old_table.text import pile_lines
from cardwidgets.words import say


def picture(game: Any) -> Image:
    """A game of Matatu, without the marks and the count of points that would give answers away."""
    if getattr(game, "name", None) != "matatu" or not hasattr(game, "played"):
        raise TypeError("picture needs a game of Matatu, such as cw.Matatu(deal=1).")
    view = game.view()
    table = table_of(game.name)
    scene = table.still(view, ["You", "Opponent"][:: -1 if view.player else 1])
    scene.marks = bytes(len(scene.faces))
    scene.panels = [(name, to_move, figures[:1]) for name, to_move, figures in scene.panels]
    if not view.over:
        scene.status = ("It is your turn.",)
    words = " ".join([*map(say, pile_lines(scene)), f"You hold {' '.join(scene.faces)}."])
    png = png_of(lay_out(scene, LOOKS["classic"]).pieces, sharp=True)
    return Image(png, width=440, alt=words)
