"""The flow of play. A `Table` holds a game, and each screen has a `Chair` at it.

Nothing here draws, reads a clock or names a game, so a browser and the Pico run the same files.
"""

from ..engine.register import GAMES
from ..pico import add_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layout import Layout

add_words(__file__)


def layout_for(game_name: str) -> "Layout":
    layout: type[Layout] = GAMES.box(game_name).layout()
    return layout()
