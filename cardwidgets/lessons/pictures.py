"""A position to think about."""

from IPython.display import Image

from cardwidgets.classroom.walkthrough.tutor import tutor_for
from cardwidgets.engine.words import say
from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.screen.stills import picture_of
from cardwidgets.table.text import pile_lines, still_of


def picture(game: Matatu) -> Image:
    """A game of Matatu, without the marks and the count of points that would give answers away."""
    if not isinstance(game, Matatu):
        raise TypeError("picture needs a game of Matatu, such as cw.Matatu(deal=1).")
    others = "Opponent" if game.players == 2 else ""
    scene = still_of(game, ["You" if seat == game.turn else others for seat in range(game.players)])
    tutor_for(game).set_question(scene, game, "points", ())
    if not game.over:
        scene.status = "It is your turn."
    lines = [*pile_lines(scene), ("you-hold", "", game.hands[game.turn])]
    return Image(picture_of(scene, size=(560, 380)), width=480, alt=" ".join(map(say, lines)))
